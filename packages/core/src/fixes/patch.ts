import { groupBy, isDefined, orNothing, unique } from "@iam-radius/common";
import type { CodeEdit, Fix, FixStep, Patch } from "@iam-radius/contract";
import { moduleOf } from "../model/address";
import { COPY_MARK, type FileEdit, type Range } from "../model/copies";
import type { Span, Spans } from "../model/input";
import type { Instance, Stack } from "../model/stack";
import { editsOfDependents } from "./dependents";
import { indented } from "./hcl";
import { blocksOf } from "./site";

type Place = Spans & { file: string };

function placeOf(stack: Stack, block: string): Place | undefined {
  const { at, spans } =
    blocksOf(stack)
      .get(block)
      ?.find(({ resource }) => resource.spans)?.resource ?? {};
  return at && spans && { ...spans, file: at.file };
}

function blocksNamedBy(edit: CodeEdit | undefined): string[] {
  if (!edit || edit.kind === "add-blocks") return [];
  return edit.kind === "delete-blocks" ? edit.blocks : [edit.block];
}

type Moved = { text: string; copies?: Range[] };

/** Removes or replaces whole lines. The comments among them that no step moves stay where they were. */
function replace(
  place: Place,
  [start, end]: Span,
  moved: Range[],
  by: Moved = { text: "" },
): FileEdit {
  const { file, layout } = place;
  const isMoved = ([offset]: Span) =>
    moved.some((copy) => copy.file === file && copy.start <= offset && offset < copy.end);
  const staying = (layout?.comments ?? [])
    .filter((comment) => start <= comment[0] && comment[1] <= end && !isMoved(comment))
    .map((comment) => ({ start: comment[0], end: comment[1], file }));
  const margin = start === place.block[0] ? "" : "  ";
  const text = `${margin}${COPY_MARK}\n`.repeat(staying.length) + by.text;
  return { file, start, end, text, copies: orNothing([...staying, ...(by.copies ?? [])]) };
}

function setArgument(
  place: Place,
  name: string,
  hcl: Moved,
  moved: Range[],
): FileEdit[] | undefined {
  const text = `${indented(hcl.text)}\n`;
  const copies = hcl.copies?.map((copy) => ({
    ...copy,
    shift: copy.shift === undefined ? undefined : copy.shift + 2,
  }));
  const [first, ...others] = place.arguments[name] ?? [];
  if (!first)
    return [replace(place, [place.closing, place.closing], moved, { text: `\n${text}`, copies })];
  // Its other settings would be lost, and the source is not here to merge them.
  if (name === "lifecycle") return undefined;
  return [
    replace(place, first, moved, { text, copies }),
    ...others.map((span) => replace(place, span, moved)),
  ];
}

/** New blocks go after one that the fix is about, or else at the end of the module's main file. */
function addBlocks(
  stack: Stack,
  module: string,
  { text, copies }: Moved,
  touched: string[],
): FileEdit[] | undefined {
  const neighbour = touched.find((block) => moduleOf(block) === module);
  const place = neighbour === undefined ? undefined : placeOf(stack, neighbour);
  const end = place ? { file: place.file, offset: place.block[1] } : stack.input.fileEnds?.[module];
  return (
    end && [{ file: end.file, start: end.offset, end: end.offset, text: `\n${text}\n`, copies }]
  );
}

function editsOf(
  { edit, hcl, template }: FixStep,
  stack: Stack,
  touched: string[],
  moved: Range[],
): (FileEdit | undefined)[] | undefined {
  if (!edit) return hcl === undefined ? [] : undefined;
  const added = template ?? { text: hcl ?? "" };
  if (edit.kind === "add-blocks") return addBlocks(stack, edit.module, added, touched);
  if (edit.kind === "delete-blocks") {
    return edit.blocks
      .map((block) => placeOf(stack, block))
      .map((place) => place && replace(place, place.block, moved));
  }
  const place = placeOf(stack, edit.block);
  if (!place) return undefined;
  if (edit.kind === "set-argument") return setArgument(place, edit.argument, added, moved);
  return place.arguments[edit.argument]?.map((span) => replace(place, span, moved));
}

function patchOf(file: string, given: FileEdit[], stack: Stack): Patch | undefined {
  // Two calls of one module ask for the same edit.
  const distinct = new Map(
    given.map(({ start, end, text, copies }) => [
      `${start} ${end} ${text}`,
      { start, end, text, copies },
    ]),
  );
  const edits = [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end);
  const overlaps = edits.some(({ start }, index) => start < (edits[index - 1]?.end ?? 0));
  const hash = stack.input.hashes?.[file];
  return hash && !overlaps ? { file, hash, edits } : undefined;
}

/**
 * Adds the patches that make a fix's edits to the user's source. Half a fix can be an outage, so
 * there are none unless every edit has its place in one stack, and no step is left to the reader.
 * Nor is a value of this plan ever written into the code. `instances` are the finding's.
 */
export function withPatches(fix: Fix, instances: Instance[]): Fix {
  if (fix.patches || !instances.some(({ stack }) => stack.input.hashes)) return fix;
  if (fix.gap === "unproven" || fix.steps.some(({ hasPlanValues }) => hasPlanValues)) return fix;
  const touched = fix.steps.flatMap(({ edit }) => blocksNamedBy(edit));
  const [stack, ...rivals] = unique(instances.map((instance) => instance.stack)).filter(
    (candidate) => touched.every((block) => blocksOf(candidate).has(block)),
  );
  if (!stack || rivals.length > 0) return fix;

  const moved = fix.steps.flatMap(({ template }) => template?.copies ?? []);
  const edits = [
    ...fix.steps.flatMap((step) => editsOf(step, stack, touched, moved)),
    ...editsOfDependents(stack, fix.steps, instances),
  ];
  if (edits.length === 0 || !edits.every(isDefined)) return fix;
  const patches = Array.from(
    groupBy(edits, ({ file }) => file),
    ([file, own]) => patchOf(file, own, stack),
  );
  return patches.every(isDefined) ? { ...fix, patches } : fix;
}
