import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../../server/test/server";

/** A git repository with these files on `main`, and a branch `work` checked out. */
export function repositoryWith(files) {
  const cwd = scratchFolder();
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], {
      cwd,
      env: { PATH: process.env.PATH },
    }).toString();
  function write(some) {
    for (const [path, text] of Object.entries(some)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
  }
  function commit(some) {
    write(some);
    git("add", ".");
    git("commit", "--quiet", "--message", "Edit");
  }
  git("init", "--quiet", "--initial-branch", "main");
  commit(files);
  git("switch", "--quiet", "--create", "work");
  return { cwd, git, write, commit };
}

/** A user with one of AWS's policies. `name` is an expression. */
export const userWith = (name) => `
  resource "aws_iam_user" "app" { name = "app" }
  resource "aws_iam_user_policy_attachment" "app" {
    user       = aws_iam_user.app.name
    policy_arn = "arn:aws:iam::aws:policy/\${${name}}"
  }`;
