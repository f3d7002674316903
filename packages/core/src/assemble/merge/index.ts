import { groupBy, sortedBy } from "@iam-radius/common";
import type { AnalysisOptions } from "@iam-radius/contract";
import type { Input } from "../../model/input";
import { InputError } from "../../model/input-error";
import type { Stack } from "../../model/stack";
import { withSource } from "../../read/code/with-source";
import { withoutSymbols } from "../../read/code/without-symbols";
import type { Versions } from "../derive/plan-between";
import { Grouping, type File, type Group } from "./groups";
import { likeness, plansTheSame } from "./same-stack";
import { joinPages, pagesByAccount } from "./snapshots";
import { namesWithin, shortName } from "./stack-names";
import { withState } from "./with-state";

export type MergedStack = {
  name: string;
  role: Stack["role"];
  input: Input;
  account?: string;
  files: { input: Input; note?: string; unused?: true }[];
  /** The user gave its name. */
  isNamed?: boolean;
  /** The environments of its folder that it stands for. `isByKey`: the keys of a map showed them. */
  environments?: { folder: string; names: string[]; isByKey?: true };
  /** The two sides of a change whose plan is yet to be derived. */
  versions?: Versions;
};

type Merged = Omit<MergedStack, "role">;

/** Plan formats, the most informative first. */
const PLAN_FORMATS = ["binary plan", "plan JSON", "plan text"];

function unused({ input }: File, note: string): MergedStack["files"][number] {
  return { input, note, unused: true };
}

/** Terragrunt's units differ in their folders: "dev/db" and "prod/db". */
function withPathsAsNames(stacks: MergedStack[], files: File[]): MergedStack[] {
  const given = new Set(files.map(({ stack }) => stack));
  const plans = stacks.filter(({ input, name }) => input.kind === "plan" && !given.has(name));
  const names = namesWithin(plans.map(({ input }) => input.label));
  const nameOf = new Map(plans.length > 1 ? plans.map((plan, at) => [plan, names[at]]) : []);
  for (const stack of stacks) {
    const { place = "." } = stack.input.code ?? {};
    if (place !== "." && !stack.isNamed) nameOf.set(stack, place);
  }
  return stacks.map((stack) => ({ ...stack, name: nameOf.get(stack) ?? stack.name }));
}

/** Where two stacks have the same short name, each is named by its whole label. */
function withDistinctNames(stacks: MergedStack[], files: File[]): MergedStack[] {
  const given = new Set(files.filter(({ stack }) => stack).map(({ input }) => input));
  const namesakes = groupBy(stacks, ({ name }) => name);
  return stacks.map((stack) => {
    const isFree =
      namesakes.get(stack.name)?.length === 1 || stack.files.some(({ input }) => given.has(input));
    return isFree ? stack : { ...stack, name: stack.input.label };
  });
}

function merged(input: Input, used: File[], name = used.find((file) => file.stack)?.stack): Merged {
  const account = input.environment?.account ?? used.find((file) => file.account)?.account;
  return {
    name: name ?? shortName(input.label),
    isNamed: name !== undefined,
    input,
    account,
    files: used.map((file) => ({ input: file.input })),
  };
}

function richestFirst(plans: File[]): File[] {
  const rank = ({ input }: File) => PLAN_FORMATS.indexOf(input.format);
  const [plan, ...others] = plans.toSorted((a, b) => rank(a) - rank(b));
  const rival =
    plan && others.find(({ input }) => input.complete && !plansTheSame(plan.input, input));
  if (rival) {
    throw new InputError(
      "rival-plans",
      `${plan.input.label} and ${rival.input.label} are different plans of one stack. Give the one that will be applied, or read them as separate stacks.`,
    );
  }
  return plan ? [plan, ...others] : [];
}

/** The state that the plan started from, or else the newest. */
function bestFirst(states: File[], plan?: File): File[] {
  const fit = ({ input }: File) => (plan ? likeness(plan.input, input) : 0);
  return states.toSorted(
    (a, b) => fit(b) - fit(a) || (b.input.serial ?? 0) - (a.input.serial ?? 0),
  );
}

function mergeGroup(group: Group): Merged[] {
  const [plan, ...otherPlans] = richestFirst(group.plans);
  const [state, ...alike] = bestFirst(group.states, plan);
  const isRival = ({ input, stack }: File) =>
    !stack && !!input.lineage && !!state?.input.lineage && input.lineage !== state.input.lineage;
  const otherStates = alike.filter((file) => !isRival(file));
  const used = [plan, state, ...group.sources].filter((file) => file !== undefined);
  const [lead] = used;
  if (!lead) return [];

  let input = plan && state ? withState(plan.input, state.input) : lead.input;
  for (const source of group.sources)
    if (source !== lead) input = withSource(input, withoutSymbols(source.input));

  const stack = merged(input, used, group.name);
  stack.files.push(
    ...otherPlans.map((file) => unused(file, `It is the same plan as ${lead.input.label}.`)),
    ...otherStates.map((file) =>
      unused(
        file,
        `${state?.input.label} is a state of the same stack, and is used instead. To compare two states, mark the older one (\`--before\`, or Files on the page).`,
      ),
    ),
  );
  return [stack, ...new Grouping(alike.filter(isRival)).groups.flatMap(mergeGroup)];
}

function mergeFiles(files: File[]): Merged[] {
  const ofKind = (kind: Input["kind"]) => files.filter(({ input }) => input.kind === kind);
  const uploaded = new Grouping(files.filter(({ input }) => !input.published)).groups.flatMap(
    mergeGroup,
  );
  const published = ofKind("state").filter(({ input }) => input.published);
  return [
    ...uploaded,
    ...published.map((file) => merged(file.input, [file])),
    ...ofKind("template").map((file) => merged(file.input, [file])),
    ...pagesByAccount(ofKind("snapshot")).flatMap((pages) => {
      const [first, ...others] = pages.map(({ input }) => input);
      return first ? [merged(joinPages(first, others), pages)] : [];
    }),
  ];
}

/** Picks the inputs under review: plans, else other stack files, else snapshots. Published ones come last. */
function rankOf({ input }: Merged): number {
  if (input.kind === "plan") return 0;
  return (input.kind === "snapshot" ? 2 : 1) + (input.published ? 2 : 0);
}

/** Tells the stacks apart and makes one input of each, whatever the order of the files. */
export function mergeInputs(inputs: Input[], options: AnalysisOptions): MergedStack[] {
  const files = sortedBy(inputs, ({ label }) => label).map((input): File => {
    const said = options.files?.[input.label];
    return { ...said, stack: said?.stack ?? input.stack, input };
  });
  const skipped = files.filter(({ input }) => input.skipped);
  const ofStacks = files.filter(({ input }) => !input.skipped && input.kind !== "evidence");
  const current = mergeFiles(ofStacks.filter((file) => !file.before));
  current[0]?.files.push(...skipped.map((file) => unused(file, file.input.skipped ?? "")));
  const earlier = mergeFiles(ofStacks.filter((file) => file.before));
  const subject = Math.min(...current.map(rankOf));
  // Evidence belongs to no stack, and is listed with the one under review.
  const evidence = files.filter(({ input }) => input.kind === "evidence" && !input.guardrails);
  const reviewed = current.find((stack) => rankOf(stack) === subject);
  if (!reviewed && evidence.some(({ input }) => !input.published)) {
    throw new InputError(
      "wrong-file",
      "Evidence of use says nothing alone. Give a plan, a state or an account snapshot with it.",
    );
  }
  reviewed?.files.push(...evidence.map(({ input }) => ({ input })));
  const stacks = [
    ...current.map((stack): MergedStack => ({
      ...stack,
      role: rankOf(stack) === subject ? "subject" : "context",
    })),
    ...earlier.map((stack): MergedStack => ({ ...stack, role: "earlier" })),
  ];
  return withDistinctNames(withPathsAsNames(stacks, files), files);
}
