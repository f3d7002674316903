// Finds the old and the new version of each stack of Terraform code.
import { groupBy } from "@iam-radius/common";
import { stackKeysOf } from "../../model/code";
import type { MergedStack } from "../merge";
import { areSiblings, fileOf, likelyPairs, placeOf } from "./guess-pairs";
import { emptyVersion, type Versions } from "./plan-between";

/** A stack that is added has no `old`, and one that is removed has no `current`. */
type Pair = { old?: MergedStack; current?: MergedStack };

const codeOf = (stack: MergedStack) => fileOf(stack, "source")?.code;
const backendOf = (stack: MergedStack) => codeOf(stack)?.backend;
const environmentOf = (stack: MergedStack) => stackKeysOf(codeOf(stack))[1];
/** The environments of one folder often share a backend block. */
const backendAndNameOf = (stack: MergedStack) =>
  backendOf(stack) && `${backendOf(stack)} ${codeOf(stack)?.environment?.name}`;

function isEmpty({ input }: MergedStack): boolean {
  return (
    input.resources.length === 0 &&
    !input.problems?.length &&
    Object.keys(input.hashes ?? {}).length === 0
  );
}

function pairUp(olds: MergedStack[], currents: MergedStack[]): Pair[] {
  const pairs: Pair[] = [];
  const [freeOld, free] = [new Set(olds), new Set(currents)];
  const join = (old: MergedStack, current: MergedStack) => {
    if (!freeOld.has(old) || !free.has(current)) return;
    freeOld.delete(old);
    free.delete(current);
    pairs.push({ old, current });
  };
  const sources = () => [...freeOld].filter(({ input }) => input.kind === "source");
  // Two versions at one path, or with one backend, are one stack. Only the rest are guessed.
  for (const keyOf of [placeOf, environmentOf, backendAndNameOf, backendOf]) {
    const [a, b] = [groupBy(sources(), keyOf), groupBy(free, keyOf)];
    for (const [key, [old, ...others]] of a) {
      const [current, ...rivals] = b.get(key) ?? [];
      if (key && current && others.length + rivals.length === 0) join(old, current);
    }
  }
  for (const { old, current } of likelyPairs([...freeOld], [...free])) join(old, current);

  // A module that nothing calls in one version looks like a stack there, and is none.
  const calledIn = (stacks: MergedStack[]) =>
    new Set(stacks.flatMap((stack) => fileOf(stack, "source")?.code?.calls ?? []));
  const [calledBefore, called] = [calledIn(olds), calledIn(currents)];
  const comparesSource = olds.some(({ input }) => input.kind === "source");
  return [
    ...pairs,
    ...sources().flatMap((old) => (called.has(placeOf(old)) ? [] : { old })),
    ...[...free]
      .filter((current) => comparesSource && !calledBefore.has(placeOf(current)))
      .map((current) => ({ current })),
  ];
}

function changeOf({ old, current }: Pair): MergedStack | undefined {
  const lead = current ?? old;
  const source = lead && fileOf(lead, "source");
  if (!lead || !source) return undefined;
  const state = current && fileOf(current, "state");
  const older =
    state ?? (old && (fileOf(old, "state") ?? fileOf(old, "source"))) ?? emptyVersion(source);
  // An old copy in another folder of the same upload does not mean that the stack has moved.
  const isCopy = older.code && old && current && areSiblings(old, current);
  const earlier = isCopy ? { ...older, code: { ...older.code, place: placeOf(current) } } : older;
  const later = current ? source : emptyVersion(source);
  const note = "A plan or a state of this stack shows more.";
  const isPlanned = lead.input.kind === "plan";
  const olds = (old?.files ?? []).map((file) =>
    current && (isPlanned || state) ? { ...file, note, unused: true as const } : file,
  );
  const files = [...(current?.files ?? []), ...olds];
  if (isPlanned) return { ...lead, files };
  const name = lead.isNamed || placeOf(lead) === "." ? lead.name : placeOf(lead);
  const account = lead.account ?? old?.account;
  return withVersions({ ...lead, name, account, role: "subject", files }, { earlier, later });
}

/** Until the plan is derived, the stack's input has the resources of both versions, which show its accounts. */
export function withVersions(stack: MergedStack, versions: Versions): MergedStack {
  const { earlier, later } = versions;
  const resources = [
    ...earlier.resources.map((each) => (each.provider ? each : { ...each, provider: "aws" })),
    ...later.resources,
  ];
  const source = later.hashes || earlier.kind !== "source" ? later : earlier;
  return { ...stack, input: { ...source, kind: "plan", resources }, versions };
}

/** Gives `versions` to each stack whose code comes with its older code, or with a state that is marked as older. */
export function pairSources(stacks: MergedStack[]): MergedStack[] {
  const olds = stacks.filter(
    ({ role, input }) => role === "earlier" && (input.kind === "source" || input.kind === "state"),
  );
  const comparesSource = olds.some(({ input }) => input.kind === "source");
  const currents = stacks.filter(
    (stack) =>
      stack.role !== "earlier" &&
      (stack.input.kind === "source" || (comparesSource && fileOf(stack, "source"))),
  );
  if (olds.length === 0 || currents.length === 0) return stacks;

  const pairs = pairUp(olds, currents);
  const withContent = pairs.filter(({ old, current }) =>
    [old, current].some((each) => each && !isEmpty(each)),
  );
  const hasPlan = stacks.some(({ input }) => input.kind === "plan");
  const changes = (withContent.length > 0 || hasPlan ? withContent : pairs.slice(0, 1)).flatMap(
    (pair) => changeOf(pair) ?? [],
  );
  if (pairs.length === 0) return stacks;
  const paired = new Set(pairs.flatMap(({ old, current }) => [old, current]));
  const others = stacks.filter(
    (stack) => !paired.has(stack) && !(comparesSource && stack.input.kind === "source"),
  );
  return [
    ...changes,
    ...others.map((stack): MergedStack =>
      stack.role === "subject" && stack.input.kind !== "plan"
        ? { ...stack, role: "context" }
        : stack,
    ),
  ];
}
