import type { AnalysisOptions, Report, ReportNode } from "@iam-radius/contract";
import { analyze } from "../analyze";
import { assemble } from "../assemble";
import { isChanging } from "../model/changes";
import { groupBy } from "../model/collections";
import type { Input } from "../model/input";
import { nameMatcher, type Wanted } from "./name-index";
import { ownedBy } from "./ownership";
import { sliceOf } from "./slice";
import { touchedBy } from "./touched";

/** A published stack, which is opened only if the change may concern it. */
export type EstateStack = { nameIndex: Uint8Array; open: () => Input };

export type Checked = {
  /** What the change touches of the other stacks. With the upload, it is all that the report comes from. */
  slice: Input[];
  report: Report;
};

/** Analyses an upload against a workspace's stacks. */
export async function checkAgainst(
  estate: EstateStack[],
  inputs: Input[],
  options: AnalysisOptions,
): Promise<Checked> {
  const alone = await analyze(inputs, options);
  if (estate.length === 0) return { slice: [], report: alone };

  const owned = ownedByChanges(inputs, options);
  const unopened = new Set(estate);
  const all = [...inputs];
  let report = alone;
  // Each round may bring in roles of one stack, whose other policies lie in a further one.
  for (;;) {
    const matches = nameMatcher(wantedFor(report, owned));
    const concerned = [...unopened].filter(({ nameIndex }) => matches(nameIndex));
    if (concerned.length === 0) break;
    for (const stack of concerned) unopened.delete(stack);
    all.push(...concerned.map((stack) => stack.open()));
    report = await analyze(all, options);
  }
  if (report === alone) return { slice: [], report };

  const bounds = { needed: touchedBy(report).needed, known: alsoIn(alone, report) };
  const slice = sliceOf(assemble(all, options), bounds);
  return {
    slice,
    report: slice.length > 0 ? await analyze([...inputs, ...slice], options) : alone,
  };
}

function ownedByChanges(inputs: Input[], options: AnalysisOptions): Set<string | undefined> {
  const changing = assemble(inputs, options).stacks.flatMap(({ instances }) =>
    instances.filter(isChanging),
  );
  return new Set(changing.flatMap(ownedBy).map(({ name }) => name));
}

/** Hundreds of stacks may attach one policy. They matter only if the change can take it from them. */
function wantedFor(report: Report, owned: Set<string | undefined>): Wanted {
  const { reached, needed } = touchedBy(report);
  const reachesOthers = ({ id, kind, name, change }: ReportNode) =>
    kind === "policy"
      ? reached.has(id) && (change !== undefined || owned.has(name))
      : needed.has(id) && kind !== "principal" && kind !== "inline-policy";
  return {
    mentioned: report.nodes.filter(reachesOthers),
    managed: report.nodes.filter(({ id, kind }) => needed.has(id) && kind !== "inline-policy"),
  };
}

/** The other stacks may tell an account that the upload does not, which changes a node's id. */
function alsoIn(alone: Report, whole: Report): Set<string> {
  const keyOf = ({ kind, name, id }: ReportNode) => `${kind} ${name ?? id}`;
  const namesakes = groupBy(alone.nodes, keyOf);
  const isKnown = (node: ReportNode) =>
    namesakes
      .get(keyOf(node))
      ?.some(({ account }) => account === undefined || account === node.account);
  return new Set(whole.nodes.filter(isKnown).map(({ id }) => id));
}

/** The other stacks that declare a grant which this apply removes. Their next apply puts it back. */
export function stacksToApplyAgain({ edges }: Report): Set<string> {
  const removed = edges.filter(({ fate }) => fate === "lost" || fate === "raced");
  return new Set(
    removed.flatMap(({ declaredBy = [] }) => declaredBy.flatMap(({ stack }) => stack ?? [])),
  );
}
