// Each feature through each way that users call it, on a small and a large input.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { planJson, rawState } from "../generate/json-formats";
import { generateStack } from "../generate/stack";
import { CLI, floorOf, saved, sideBySide, type Command } from "../processes";
import { milliseconds, timed, times, type Row } from "../row";
import { accepted, createReview, ORIGIN, send, startServer } from "../server";

const SIZES = [50, 5000];
const QUESTION = { action: "sqs:SendMessage", resource: "*" };
const DESTROY = { action: "destroy", address: "aws_iam_policy.shared" };
const VIEWS = { summary: {}, graph: {}, accessDiff: {}, list: { tab: "principals" }, overview: {} };

type Files = { plan: string; state: string };

/** In milliseconds, by the name of the feature. */
type Timings = Map<string, number>;

function inCli({ plan, state }: Files): Timings {
  const run = (...args: string[]): Command => [process.execPath, CLI, ...args];
  const analyze = (...args: string[]) => run("analyze", ...args, "--fail-on", "never");
  const commands = {
    "`analyze`": analyze(plan),
    "`analyze --all`": analyze(plan, "--all"),
    "`analyze --format sarif`": analyze(plan, "--format", "sarif"),
    "`analyze --format html`": analyze(plan, "--format", "html"),
    "`analyze` of a state": analyze(state),
    "`who-can`": run("who-can", plan, "--action", QUESTION.action),
    "`fix`": run("fix", plan),
  };
  return costsOf(commands);
}

function inLibrary({ plan }: Files): Timings {
  const library = pathToFileURL("dist/library.js").href;
  const calling = (call: string): Command => [
    process.execPath,
    "--input-type=module",
    "-e",
    `import { readFileSync } from "node:fs";
    import * as radius from ${JSON.stringify(library)};
    const inputs = await radius.reduce([{ name: "plan.json", bytes: readFileSync(process.argv[1]) }]);
    ${call};`,
    plan,
  ];
  return costsOf({
    "Library: `reduce`": calling(""),
    "Library: `analyze` and `renderMarkdown`": calling(
      "radius.renderMarkdown(await radius.analyze(inputs))",
    ),
    "Library: `whoCan`": calling(`await radius.whoCan(inputs, {}, ${JSON.stringify(QUESTION)})`),
    "Library: `whatIf`": calling(`await radius.whatIf(inputs, {}, ${JSON.stringify(DESTROY)})`),
  });
}

function costsOf(commands: Record<string, Command>): Timings {
  const costs = sideBySide(1, ...Object.values(commands));
  return new Map(Object.keys(commands).map((name, at) => [name, costs[at]?.time ?? NaN]));
}

/** Each request is the first of its kind for the review, so none is answered from a cache. */
async function inApi(files: Files): Promise<Timings> {
  const timings: Timings = new Map();
  const [plan, state] = [readFileSync(files.plan, "utf8"), readFileSync(files.state, "utf8")];
  const start = performance.now();
  const { id, token } = await createReview(plan);
  timings.set("API: a new review", performance.now() - start);

  const get = async (name: string, path: string, query: Record<string, string> = {}) => {
    const url = `${ORIGIN}/api/reviews/${id}/revisions/1/${path}?${new URLSearchParams(query).toString()}`;
    const request = async () => {
      const response = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
      if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
      await response.arrayBuffer();
    };
    timings.set(`API: ${name}`, await timed(request));
  };
  await get("its report", "report");
  for (const [view, query] of Object.entries(VIEWS))
    await get(`the view \`${view}\``, `views/${view}`, { q: JSON.stringify(query) });
  await get("who-can", "who-can", QUESTION);
  await get("what-if", "views/summary", { q: "{}", whatIf: JSON.stringify(DESTROY) });
  await get("the export", "export");
  const publish = () => accepted(send("PUT", `/api/workspaces/bench/stacks/a`, new Blob([state])));
  timings.set("API: publishing a state", await timed(publish));
  return timings;
}

export async function* measureFeatures(folder: string): AsyncIterable<Row> {
  const runs: { floor: number; timings: Timings }[] = [];
  for (const roles of SIZES) {
    const items = generateStack({ roles, shape: "ordinary" });
    const files = {
      plan: saved(folder, "plan.json", planJson(items)),
      state: saved(folder, "terraform.tfstate", rawState(items)),
    };
    const [floor] = sideBySide(3, floorOf(files.plan));
    const local = [...inCli(files), ...inLibrary(files)];
    const stop = await startServer(folder);
    const remote = await inApi(files).finally(stop);
    runs.push({ floor: floor.time, timings: new Map([...local, ...remote]) });
  }
  for (const what of runs[0]?.timings.keys() ?? []) {
    const figures = runs.map(({ floor, timings }, at) => {
      const time = timings.get(what) ?? NaN;
      return `${SIZES[at]} roles: ${milliseconds(time)}, ${times(time / floor)} the floor`;
    });
    yield { what, figures: figures.join("; ") };
  }
}
