import { groupBy, isDefined } from "@iam-radius/common";
import type {
  AnalysisOptions,
  Guardrail,
  GuardrailResult,
  Report,
  ReportNode,
} from "@iam-radius/contract";
import { isAccountId, lastSegment } from "@iam-radius/iam";
import { analyze, reportOn } from "../analyze";
import { assemble } from "../assemble";
import { pagesByAccount } from "../assemble/merge/snapshots";
import { isChanging } from "../model/changes";
import type { Entity } from "../model/entity";
import type { Input } from "../model/input";
import type { World } from "../model/stack";
import { nameMatcher, type Name, type Wanted } from "./name-index";
import { ownStackTest } from "./own-stack";
import { ownedBy } from "./ownership";
import { sliceOf, usageOf, withoutUnanalysed } from "./slice";
import { accountsAmong, touchedBy } from "./touched";

/** A published stack, which is opened only if the change may concern it. */
export type PublishedInput = { nameIndex: Uint8Array; accounts?: string[]; open: () => Input };

export type Checked = {
  /** The parts of other stacks that the change touches. The report is made from these and the upload alone. */
  slice: Input[];
  report: Report;
};

/**
 * `named` are the entities that the inputs name. The analysis adds external principals, which must
 * stay visible. `touched` are the ids of the nodes that the change reaches or needs.
 */
type Examined = { world: World; named: Entity[]; report: Report; touched: Set<string> };

async function examine(inputs: Input[], options: AnalysisOptions): Promise<Examined> {
  const world = assemble(inputs, options);
  const named = [...world.directory.all];
  const report = await reportOn(world);
  return { world, named, report, touched: touchedBy(report, world) };
}

/** Analyses an upload against a workspace's stacks and guardrails. */
export async function checkAgainst(
  workspace: PublishedInput[],
  inputs: Input[],
  options: AnalysisOptions,
  binding: Guardrail[] = [],
): Promise<Checked> {
  const guardrails = [...binding, ...(options.guardrails ?? [])];
  if (guardrails.length === 0 || workspace.length + binding.length === 0)
    return checkByNames(workspace, inputs, options);

  // A path may lead through any stack, since a wildcard can match roles that nothing names.
  const all = [...inputs];
  const isOwn = ownStackTest(inputs, options);
  for (const stack of workspace) {
    const input = stack.open();
    if (!isOwn(input) && !isSecondSnapshot(input, all)) all.push(input);
  }
  const whole = await examine(all, { ...options, guardrails });
  const results = (whole.report.guardrails ?? []).map((result, place) =>
    forReviewers(result, place < binding.length ? "workspace" : "config"),
  );
  const checked: Input = {
    version: 2,
    label: "Guardrails",
    kind: "evidence",
    format: "results against the workspace",
    complete: true,
    published: true,
    guardrails: results,
    resources: [],
  };
  const alone = await analyze([...inputs, checked], options);
  const slice = [...sliceFor(all, alone, whole).slice, checked];
  return {
    slice,
    report: slice.length > 1 ? await analyze([...inputs, ...slice], options) : alone,
  };
}

/** Anyone with the link reads a review, so it names nothing of other stacks but what this change breaks. */
function forReviewers(result: GuardrailResult, source: GuardrailResult["source"]): GuardrailResult {
  const mistakes = source === "config" ? result.mistakes : [];
  if (result.introduced) return { ...result, source, mistakes };
  const reason =
    result.reason &&
    "The published stacks do not show all that could decide it. The Stacks page says what is missing.";
  return { ...result, source, mistakes, witnesses: [], reason };
}

function sliceFor(all: Input[], alone: Report, { world, named, report, touched }: Examined) {
  const needed = new Set(touched);
  for (const { id } of governedByChanges(world)) needed.add(id);
  const { slice, isWhole } = sliceOf(world, { named, needed, known: alsoIn(alone, report) });
  return {
    slice: [...slice, ...usageOf(all, world, needed)],
    isWhole: isWhole && !all.some(({ published, usage }) => published && usage),
  };
}

/** Opens only the stacks that mention what the change touches. */
async function checkByNames(
  workspace: PublishedInput[],
  inputs: Input[],
  options: AnalysisOptions,
): Promise<Checked> {
  let whole = await examine(inputs, options);
  const alone = whole.report;
  if (workspace.length === 0) return { slice: [], report: alone };

  const governed = governedByChanges(whole.world);
  const isOwn = ownStackTest(inputs, options);
  const unopened = new Set(workspace);
  const all = [...inputs];
  // Each round may bring in roles of one stack, whose other policies lie in a further one.
  while (unopened.size > 0) {
    const matches = nameMatcher(wantedFor(whole, governed));
    const hit = accountsHit(whole.report);
    const concerned = [...unopened].filter(
      ({ nameIndex, accounts }) => matches(nameIndex) || accounts?.some((id) => hit.has(id)),
    );
    const count = all.length;
    for (const stack of concerned) {
      unopened.delete(stack);
      const input = stack.open();
      if (!isOwn(input) && !isSecondSnapshot(input, all)) all.push(withoutUnanalysed(input));
    }
    if (all.length === count) break;
    whole = await examine(all, options);
  }
  if (whole.report === alone) return { slice: [], report: alone };

  const { slice, isWhole } = sliceFor(all, alone, whole);
  // A change that reaches all of the stacks that were opened, as an SCP may, has been analysed already.
  if (isWhole) return { slice: all.slice(inputs.length), report: whole.report };
  return {
    slice,
    report: slice.length > 0 ? await analyze([...inputs, ...slice], options) : alone,
  };
}

/** An uploaded snapshot of an account wins over the published one. */
function isSecondSnapshot(input: Input, others: Input[]): boolean {
  const accountsIn = (inputs: Input[]) =>
    pagesByAccount(
      inputs.filter(({ kind }) => kind === "snapshot").map((page) => ({ input: page })),
    ).length;
  return input.kind === "snapshot" && accountsIn([...others, input]) === accountsIn(others);
}

/**
 * The entities that the changes define or manage exclusively. The report lacks them while it knows
 * no grant of theirs.
 */
function governedByChanges({ stacks }: World): Entity[] {
  const changing = stacks.flatMap(({ instances }) => instances.filter(isChanging));
  return changing.flatMap((instance) => {
    const { type, before, after } = instance;
    const own = [before, after]
      .filter(isDefined)
      .flatMap((values) => [type?.defines && values.self, type?.hosts?.entity(values)]);
    return [...ownedBy(instance), ...own.filter(isDefined)];
  });
}

/** Hundreds of stacks may attach one policy. They matter only if a change governs that policy. */
function wantedFor({ report, touched: ids }: Examined, governed: Entity[]): Wanted {
  const needed = report.nodes.filter(({ id, kind }) => ids.has(id) && kind !== "inline-policy");
  const holders = needed.filter(({ kind }) => kind !== "policy" && kind !== "principal");
  // Whichever stack holds the organisation limits these accounts.
  const accounts = accountsAmong(needed).map((name): Name => ({ kind: "account", name }));
  return {
    mentioned: [...governed, ...holders, ...accounts, ...nextInChains(report, ids)],
    managed: needed,
  };
}

/** The next hop of assume-role chains: principals that a touched role trusts, and roles in gained access. */
function nextInChains({ nodes, edges, impact }: Report, touched: Set<string>): Name[] {
  const trusted = new Set(
    edges.filter(({ kind, to }) => kind === "trust" && touched.has(to)).map(({ from }) => from),
  );
  const gainedOn = impact.flatMap(({ gained }) => gained.flatMap(({ resources }) => resources));
  return [
    ...nodes.filter(({ id, kind }) => trusted.has(id) && kind !== "principal"),
    ...gainedOn
      .filter((arn) => arn.includes(":role/"))
      .map((arn): Name => ({ kind: "role", name: lastSegment(arn) })),
  ];
}

/** Where an account as a whole loses or gains, so may any principal of any of its stacks. */
function accountsHit({ nodes, impact }: Report): Set<string> {
  const hit = new Set(impact.flatMap(({ principals }) => principals));
  return new Set(
    nodes.flatMap(({ id, name = "" }) => (hit.has(id) && isAccountId(name) ? name : [])),
  );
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
