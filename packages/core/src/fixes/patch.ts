import { groupBy, isDefined, unique } from "@iam-radius/common";
import type { CodeEdit, Fix, FixStep, Patch } from "@iam-radius/contract";
import { moduleOf } from "../model/address";
import type { Span, Spans } from "../model/input";
import type { Instance, Stack } from "../model/stack";
import { blocksOf } from "./site";

type Edit = Patch["edits"][number] & { file: string };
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

function replace({ file }: Place, [start, end]: Span, text = ""): Edit {
  return { file, start, end, text };
}

function setArgument(place: Place, name: string, hcl: string): Edit[] | undefined {
  const text = `${hcl.replace(/^(?=.)/gm, "  ")}\n`;
  const [first, ...others] = place.arguments[name] ?? [];
  if (!first) return [replace(place, [place.closing, place.closing], `\n${text}`)];
  // Its other settings would be lost, and the source is not here to merge them.
  if (name === "lifecycle") return undefined;
  return [replace(place, first, text), ...others.map((span) => replace(place, span))];
}

/** New blocks go after one that the fix is about, or else at the end of the module's main file. */
function addBlocks(
  stack: Stack,
  module: string,
  hcl: string,
  touched: string[],
): Edit[] | undefined {
  const neighbour = touched.find((block) => moduleOf(block) === module);
  const place = neighbour === undefined ? undefined : placeOf(stack, neighbour);
  const end = place ? { file: place.file, offset: place.block[1] } : stack.input.fileEnds?.[module];
  return end && [{ file: end.file, start: end.offset, end: end.offset, text: `\n${hcl}\n` }];
}

function editsOf(
  { edit, hcl }: FixStep,
  stack: Stack,
  touched: string[],
): (Edit | undefined)[] | undefined {
  if (!edit) return hcl === undefined ? [] : undefined;
  if (edit.kind === "add-blocks") return addBlocks(stack, edit.module, hcl ?? "", touched);
  if (edit.kind === "delete-blocks") {
    return edit.blocks
      .map((block) => placeOf(stack, block))
      .map((place) => place && replace(place, place.block));
  }
  const place = placeOf(stack, edit.block);
  if (!place) return undefined;
  if (edit.kind === "set-argument") return setArgument(place, edit.argument, hcl ?? "");
  return place.arguments[edit.argument]?.map((span) => replace(place, span));
}

function patchOf(file: string, given: Edit[], stack: Stack): Patch | undefined {
  // Two calls of one module ask for the same edit.
  const distinct = new Map(
    given.map(({ start, end, text }) => [`${start} ${end} ${text}`, { start, end, text }]),
  );
  const edits = [...distinct.values()].sort((a, b) => a.start - b.start || a.end - b.end);
  const overlaps = edits.some(({ start }, index) => start < (edits[index - 1]?.end ?? 0));
  const hash = stack.input.hashes?.[file];
  return hash && !overlaps ? { file, hash, edits } : undefined;
}

/**
 * Adds the patches that make a fix's edits to the user's source. Half a fix can be an outage, so
 * there are none unless every edit has its place in one stack. `instances` are the finding's.
 */
export function withPatches(fix: Fix, instances: Instance[]): Fix {
  if (fix.patches || !instances.some(({ stack }) => stack.input.hashes)) return fix;
  const touched = fix.steps.flatMap(({ edit }) => blocksNamedBy(edit));
  const [stack, ...rivals] = unique(instances.map((instance) => instance.stack)).filter(
    (candidate) => touched.every((block) => blocksOf(candidate).has(block)),
  );
  if (!stack || rivals.length > 0) return fix;

  const edits = fix.steps.flatMap((step) => editsOf(step, stack, touched));
  if (edits.length === 0 || !edits.every(isDefined)) return fix;
  const patches = Array.from(
    groupBy(edits, ({ file }) => file),
    ([file, own]) => patchOf(file, own, stack),
  );
  return patches.every(isDefined) ? { ...fix, patches } : fix;
}
