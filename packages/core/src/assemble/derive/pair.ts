import { groupBy } from "@iam-radius/common";
import type { Input } from "../../model/input";
import type { MergedStack } from "../merge";
import { agreementOf, blocksOf, shareDeclared } from "../merge/groups";

type Pair = { old?: MergedStack; current?: MergedStack };

const fileOf = ({ files }: MergedStack, kind: Input["kind"]) =>
  files.find(({ input, unused }) => input.kind === kind && !unused)?.input;
const placeOf = (stack: MergedStack) => fileOf(stack, "source")?.code?.place ?? ".";
const backendOf = (stack: MergedStack) => fileOf(stack, "source")?.code?.backend;

function isEmpty({ input }: MergedStack): boolean {
  return (
    input.resources.length === 0 &&
    !input.gaps?.length &&
    Object.keys(input.hashes ?? {}).length === 0
  );
}

/** The folder or archive that a stack came in, if it lies further in. */
function parcelOf(stack: MergedStack): string | undefined {
  const [label, place] = [fileOf(stack, "source")?.label, placeOf(stack)];
  return label?.endsWith(`/${place}`) ? label.slice(0, -place.length) : undefined;
}

/** Two folders side by side, of which one is marked as the older. */
function areSiblings(old: MergedStack, current: MergedStack): boolean {
  return parcelOf(old) !== undefined && parcelOf(old) === parcelOf(current);
}

/** One of two folders may have been given from further out than the other. */
function likeness(old: MergedStack, current: MergedStack, areAlone: boolean): number {
  const [a, b] = [placeOf(old), placeOf(current)].map((place) => `/${place}`.replace(/^\/\./, ""));
  const isNested = a?.endsWith(b ?? "") || b?.endsWith(a ?? "");
  const source = fileOf(current, "source");
  if (!(isNested || (areAlone && areSiblings(old, current))) || !source) return 0;
  const share = shareDeclared(source, blocksOf(old.input));
  return areAlone || share >= 0.5 ? 1 + share + agreementOf(source, [old.input]) : 0;
}

function pairUp(olds: MergedStack[], currents: MergedStack[]): Pair[] {
  const pairs: Pair[] = [];
  const [freeOld, free] = [new Set(olds), new Set(currents)];
  const join = (old: MergedStack, current: MergedStack) => {
    if (freeOld.has(old) && free.delete(current)) pairs.push({ old, current });
    if (pairs.at(-1)?.old === old) freeOld.delete(old);
  };
  const sources = () => [...freeOld].filter(({ input }) => input.kind === "source");
  for (const keyOf of [placeOf, backendOf]) {
    const [a, b] = [groupBy(sources(), keyOf), groupBy(free, keyOf)];
    for (const [key, [old, ...others]] of a) {
      const [current, ...rivals] = b.get(key) ?? [];
      if (key && current && others.length + rivals.length === 0) join(old, current);
    }
  }
  const areAlone = freeOld.size === 1 && free.size === 1;
  const scored = [...freeOld]
    .flatMap((old) =>
      [...free].map((current) => ({ old, current, score: likeness(old, current, areAlone) })),
    )
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  for (const { old, current } of scored) join(old, current);

  // A module that loses its last caller, or gains its first, is no stack.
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

function nothingLike(input: Input): Input {
  const { version, label, kind, format } = input;
  const code = { place: input.code?.place ?? "." };
  return {
    version,
    label,
    kind,
    format,
    complete: true,
    sortsArguments: true,
    resources: [],
    code,
  };
}

function changeOf({ old, current }: Pair): MergedStack | undefined {
  const lead = current ?? old;
  const source = lead && fileOf(lead, "source");
  if (!lead || !source) return undefined;
  const state = current && fileOf(current, "state");
  const older =
    state ?? (old && (fileOf(old, "state") ?? fileOf(old, "source"))) ?? nothingLike(source);
  // A copy beside the code is no move of the stack.
  const isCopy = older.code && old && current && areSiblings(old, current);
  const earlier = isCopy ? { ...older, code: { ...older.code, place: placeOf(current) } } : older;
  const later = current ? source : nothingLike(source);
  const note = "A plan or a state of this stack shows more.";
  const isPlanned = lead.input.kind === "plan";
  const olds = (old?.files ?? []).map((file) =>
    current && (isPlanned || state) ? { ...file, note, unused: true as const } : file,
  );
  const files = [...(current?.files ?? []), ...olds];
  if (isPlanned) return { ...lead, files };
  // Until the plan is derived, the resources of both sides show which account it is for.
  const resources = [
    ...earlier.resources.map((each) => (each.provider ? each : { ...each, provider: "aws" })),
    ...later.resources,
  ];
  return {
    ...lead,
    name: lead.isNamed || placeOf(lead) === "." ? lead.name : placeOf(lead),
    account: lead.account ?? old?.account,
    role: "subject",
    files,
    input: { ...source, kind: "plan", resources },
    versions: { earlier, later },
  };
}

/** Each stack whose source comes with its older source, or with its state as the older side, is a change. */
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
  const telling = pairs.filter(({ old, current }) =>
    [old, current].some((each) => each && !isEmpty(each)),
  );
  const hasPlan = stacks.some(({ input }) => input.kind === "plan");
  const changes = (telling.length > 0 || hasPlan ? telling : pairs.slice(0, 1)).flatMap(
    (pair) => changeOf(pair) ?? [],
  );
  if (pairs.length === 0) return stacks;
  const paired = new Set(pairs.flatMap(({ old, current }) => [old, current]));
  // What was published of one of these stacks would otherwise conflict with it.
  const isOwnState = ({ name, input }: MergedStack) =>
    input.published &&
    input.kind === "state" &&
    changes.some(
      ({ name: own, versions }) =>
        own === name || (versions && shareDeclared(versions.earlier, blocksOf(input)) >= 0.5),
    );
  const others = stacks.filter(
    (stack) =>
      !paired.has(stack) &&
      !isOwnState(stack) &&
      !(comparesSource && stack.input.kind === "source"),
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
