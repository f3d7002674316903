import { build } from "esbuild";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test, vi } from "vitest";
import { clientOf, ROOT } from "../../test/client";
import { scratchFolder } from "../../test/server";

const stateOf = (pid) => {
  try {
    return /\) (\w)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"))[1];
  } catch {
    return "gone";
  }
};
const isOver = (pid) => ["gone", "Z"].includes(stateOf(pid));

async function serverWithOneWorker() {
  const args = [join(ROOT, "bin/iam-radius.js"), "serve", "--port", "0", "--data", scratchFolder()];
  const env = { PATH: process.env.PATH, IAM_RADIUS_WORKERS: "1" };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await once(createInterface(child.stdout), "line");
  const client = clientOf(line.split(" ").at(-1));
  const workers = () =>
    readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8")
      .trim()
      .split(" ")
      .map(Number)
      .filter((pid) => readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("analysis-worker"));
  await client.review();
  const [worker] = workers();
  onTestFinished(() => {
    child.kill("SIGKILL");
    if (!isOver(worker)) process.kill(worker, "SIGKILL");
  });
  return { child, client, worker, workers };
}

test.runIf(process.platform === "linux")(
  "a small upload is answered while the only worker is held up",
  async () => {
    const { client, worker, workers } = await serverWithOneWorker();
    process.kill(worker, "SIGSTOP");
    const held = client.review();
    await vi.waitFor(() => expect(workers()).toHaveLength(2), 30_000);
    expect((await client.review()).revision.verdict).toBe("unsafe");
    process.kill(worker, "SIGCONT");
    expect((await held).revision.verdict).toBe("unsafe");
  },
);

test.runIf(process.platform === "linux")(
  "a worker that never returns to its loop ends with its parent",
  async () => {
    const program = join(scratchFolder(), "worker.mjs");
    const source = join(ROOT, "apps/server/src/work/serve-tasks.ts");
    const contents = `import { serveTasks } from ${JSON.stringify(source)};
    serveTasks(() => { writeSync(1, process.pid + "\\n"); for (;;); });
    import { writeSync } from "node:fs";`;
    await build({
      stdin: { contents, resolveDir: ROOT },
      outfile: program,
      bundle: true,
      platform: "node",
      format: "esm",
    });
    const forking = 'require("child_process").fork(process.argv[1], { execArgv: [] }).send({})';
    const parent = spawn(process.execPath, ["-e", forking, program], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const worker = Number((await once(createInterface(parent.stdout), "line"))[0]);
    onTestFinished(() => void (isOver(worker) || process.kill(worker, "SIGKILL")));
    parent.kill("SIGKILL");
    await vi.waitFor(() => expect(isOver(worker)).toBe(true), 30_000);
  },
);
