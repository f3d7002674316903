import { renderMarkdown } from "@iam-radius/views/render/markdown";
import { appendFileSync } from "node:fs";
import { Failure } from "../failure";
import { checkCheckout, currentBase } from "../github/checkout";
import { keepComment } from "../github/keep-comment";
import { isInPublicRepository, PullRequest } from "../github/pull-request";
import { loadInputs, stackIn, type InputFlags } from "../inputs/load";
import { exitStatusOf, reportOnChange, type ExitFlags } from "../judge";
import { closePullRequest } from "./reviews";
import { asOfThisRun, upload } from "./share";

export type CommentFlags = InputFlags &
  ExitFlags & {
    server?: string;
    workspace?: string;
    closeOnly?: boolean;
  };

/** What the GitHub Action runs, once for each stack. */
export async function runGithubComment(paths: string[], given: CommentFlags): Promise<void> {
  const pull = PullRequest.ofThisJob();
  const { server, closeOnly } = given;
  if (closeOnly && !(pull?.closed && server))
    throw new Failure(
      "`close-only` needs a server, and a job that runs when a pull request is closed.",
    );
  // A merged pull request is still analysed, since the job may go on to apply it.
  const isAbandoned = server && pull?.closed?.merged === false;
  if (!closeOnly && !isAbandoned) await analyseAndComment(pull, paths, given);
  if (server && pull?.closed)
    await closePullRequest({ ...given, server, key: keyOf(pull), ...pull.closed });
}

function keyOf({ repository, number }: PullRequest): string {
  return `${repository}#${number}`;
}

async function analyseAndComment(
  pull: PullRequest | undefined,
  paths: string[],
  given: CommentFlags,
): Promise<void> {
  if (pull) checkCheckout(pull.commits, paths, given);
  const readFromBase = pull?.commits.base && pull.readFromBase;
  const flags = pull ? { ...given, base: currentBase(pull.commits, given), readFromBase } : given;
  const { server } = flags;
  const stack = stackIn(flags);
  const origin = pull && keyOf(pull);
  const title = [origin, stack].filter(Boolean).join(" ") || undefined;
  const shared = server
    ? await upload(paths, {
        ...flags,
        server,
        key: origin,
        title,
        pullRequestTitle: pull?.title,
        author: pull?.author,
      })
    : undefined;

  const report = shared?.report ?? (await reportOnChange(await loadInputs(paths, flags), flags));
  const link = shared && linkForReaders(shared.url);
  const markdown = renderMarkdown(report, {
    title: stack,
    link,
    touchedStacks: shared?.revision.touchedStacks,
    checked: shared?.checked,
    approval: asOfThisRun(shared?.approval),
  });
  appendTo("GITHUB_STEP_SUMMARY", markdown);
  appendTo("GITHUB_OUTPUT", `verdict=${report.verdict}\nurl=${link ?? ""}\n`);
  console.log(`Verdict: ${report.verdict}`);

  const section = {
    stack: stack ?? (paths.join(" ") || "all stacks"),
    markdown,
    isSafe: report.verdict === "safe",
  };
  if (pull) await keepComment(pull, section).catch(warn);
  process.exitCode = exitStatusOf(report, flags);
}

/** A review holds parts of other stacks. Without the token in its fragment, its link opens only for members. */
function linkForReaders(url: string): string {
  return isInPublicRepository() ? url.replace(/#.*/, "") : url;
}

/** Only the verdict decides the exit status, so a failure to write the comment is a warning. */
function warn(error: unknown): void {
  if (!(error instanceof Failure)) throw error;
  const message = `The comment was not updated, so an earlier one may be out of date. The report is in the job summary. ${error.message}`;
  console.log(`::warning title=iam-radius::${message}`);
}

function appendTo(variable: string, text: string): void {
  const file = process.env[variable];
  if (file) appendFileSync(file, text);
}
