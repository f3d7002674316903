import { noteInputGaps } from "../assemble/input-gaps";
import { BlindSpots } from "../model/blind-spots";
import type { Gap, Input, Resource } from "../model/input";
import type { Stack } from "../model/stack";
import { countActions } from "../report/planned";

/** What a state cannot tell, a plan that is made up from it cannot tell either. */
function gapsOfState(stack: Stack): Gap[] {
  if (stack.kind !== "state") return [];
  const spots = new BlindSpots();
  noteInputGaps([{ ...stack, input: { ...stack.input, gaps: [], sortsArguments: true } }], spots);
  return spots.all.map(({ kind, subjects }) => ({
    title: kind.title,
    message: kind.message([...subjects].join(", ")),
  }));
}

/** A stack's input as the plan of these resources. Of two gaps with one title, that of `more` is the closer. */
export function asPlan(stack: Stack, input: Input, resources: Resource[], more: Gap[] = []): Input {
  const carried = gapsOfState(stack).filter(
    ({ title }) => !more.some((gap) => gap.title === title),
  );
  return {
    ...input,
    kind: "plan",
    published: undefined,
    gaps: [...(input.gaps ?? []), ...carried, ...more],
    summary: countActions(resources),
    resources,
  };
}
