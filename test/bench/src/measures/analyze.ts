import { statSync } from "node:fs";
import { AWKWARD } from "../generate/awkward";
import { planJson, rawState, snapshot } from "../generate/json-formats";
import { binaryPlan, planText, source, template } from "../generate/other-formats";
import { generateStack, SHAPES, type Item, type Shape } from "../generate/stack";
import { analyzing, floorOf, inWords, saved, sideBySide, type Cost } from "../processes";
import { times, type Row } from "../row";

const ROUNDS = 3;
const MOST_TIMES_THE_FLOOR: Record<string, number | undefined> = { ordinary: 2, first: 8 };

function ratios(cost: Cost, base: Cost) {
  const [time, memory] = [cost.time / base.time, cost.megabytes / base.megabytes];
  return {
    time,
    memory,
    figures: `${inWords(cost)} against ${inWords(base)}: ${times(time)}, ${times(memory)}`,
  };
}

export function* measureStart(folder: string): Iterable<Row> {
  const fifty = saved(
    folder,
    "plan.json",
    planJson(generateStack({ roles: 50, shape: "ordinary" })),
  );
  const plans = { "a small plan": "test/recordings/new-service/plan.json", "50 roles": fifty };
  for (const [name, path] of Object.entries(plans)) {
    const { time, figures } = ratios(
      ...sideBySide(15, analyzing(path), [process.execPath, "-e", "0"]),
    );
    const judged = path === fifty ? {} : { target: "2.5× `node -e 0`", isMet: time <= 2.5 };
    yield { what: `\`analyze\`, ${name}`, figures, ...judged };
  }
}

function againstTheFloor(what: string, path: string, most: number, format = "json"): Row {
  const { time, memory, figures } = ratios(
    ...sideBySide(ROUNDS, analyzing(path, format), floorOf(path)),
  );
  const size = (statSync(path).size / 1e6).toFixed(1);
  return {
    what: `${what} (${size} MB), as ${format}`,
    figures,
    target: `${most}×, 2× the floor`,
    isMet: time <= most && memory <= 2,
  };
}

export function* measureShapes(folder: string): Iterable<Row> {
  for (const [shape, words] of Object.entries(SHAPES)) {
    const plan = planJson(generateStack({ roles: 5000, shape: shape as Shape }));
    const [path, most] = [saved(folder, "plan.json", plan), MOST_TIMES_THE_FLOOR[shape] ?? 3];
    for (const format of ["markdown", "json"])
      yield againstTheFloor(`5,000 roles, ${words}`, path, most, format);
  }
  yield againstTheFloor(
    "A template of 500 resources",
    saved(folder, "template.json", template(500)),
    4,
  );
}

export function* measureFormats(folder: string): Iterable<Row> {
  const of = (write: (items: Item[]) => string | Uint8Array) => (roles: number) =>
    write(generateStack({ roles, shape: "ordinary" }));
  const formats = {
    "plan JSON": of(planJson),
    "binary plan": of(binaryPlan),
    "plan text": of(planText),
    state: of((items) => rawState(items)),
    snapshot: of(snapshot),
    source: of(source),
    template,
  };
  for (const [name, write] of Object.entries(formats)) {
    const file = (count: number) =>
      saved(folder, `${count}${name === "source" ? ".tf" : ""}`, write(count));
    const { time, memory, figures } = ratios(
      ...sideBySide(ROUNDS, analyzing(file(5000)), analyzing(file(500))),
    );
    yield {
      what: `Ten times the input, ${name}`,
      figures,
      target: "12×, 12×",
      isMet: time <= 12 && memory <= 12,
    };
  }
}

export function* measureGrowth(folder: string): Iterable<Row> {
  for (const { what, size, make } of Object.values(AWKWARD)) {
    const sized = (count: number) => analyzing(saved(folder, `${count}.json`, make(count)));
    const [ten, one] = sideBySide(ROUNDS, sized(size * 10), sized(size));
    const { time, figures } = ratios(ten, one);
    yield {
      what: `${(size * 10).toLocaleString("en-US")} ${what}, against ${size}`,
      figures: `${figures}; report ${times(ten.bytes / one.bytes)}`,
      target: "12× the time",
      isMet: time <= 12,
    };
  }
}
