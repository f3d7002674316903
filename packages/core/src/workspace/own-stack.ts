import type { AnalysisOptions } from "@iam-radius/contract";
import { fileOf } from "../assemble/derive/guess-pairs";
import { pairSources } from "../assemble/derive/pair";
import { mergeInputs } from "../assemble/merge";
import { blocksOf, shareDeclared } from "../assemble/merge/groups";
import { likeness } from "../assemble/merge/same-stack";
import type { Input } from "../model/input";

/**
 * A test for the published state of a stack that the upload has too. It is left out, or both would seem
 * to own the same resources. Only a whole state can be tested: a part of another stack may look alike.
 */
export function ownStackTest(upload: Input[], options: AnalysisOptions) {
  const given = upload.filter(({ unchanged }) => !unchanged);
  const merged = mergeInputs(given, options);
  const stacks = pairSources(merged).filter(({ role }) => role !== "earlier");
  const named = stacks.filter((stack) => stack.isNamed === true || fileOf(stack, "source"));
  const names = new Set(named.map(({ name }) => name));
  const plansAndStates = merged.filter(
    ({ role, input }) => role !== "earlier" && (input.kind === "plan" || input.kind === "state"),
  );
  return (published: Input): boolean =>
    published.kind === "state" &&
    (names.has(published.stack ?? "") ||
      plansAndStates.some(({ input }) => likeness(input, published) > 0) ||
      stacks.some(
        ({ versions }) => versions && shareDeclared(versions.earlier, blocksOf(published)) >= 0.5,
      ));
}
