import type { Presence } from "@iam-radius/contract";
import type { Effect } from "../model/prediction";
import type { Order } from "./order";

/** One call of the apply. */
export type CallPlace = Pick<Effect, "operation" | "position">;

export function isEarlier(order: Pick<Order, "precedes">, a: CallPlace, b: CallPlace): boolean {
  return a.operation === b.operation
    ? a.position < b.position
    : order.precedes(a.operation, b.operation);
}

/** The possible end states. An add or a removal can be last unless its opposite is certain to follow it. */
function presenceAfter(order: Order, initially: boolean, all: Effect[], sure: Effect[]): Presence {
  const canEndAs = (present: boolean) => {
    const undoing = sure.filter(({ adds }) => adds !== present);
    if (initially === present && undoing.length === 0) return true;
    return all.some(
      (effect) =>
        effect.adds === present && !undoing.some((later) => isEarlier(order, effect, later)),
    );
  };
  if (!canEndAs(true)) return "absent";
  return canEndAs(false) ? "either" : "present";
}

export function presenceAtTheEnd(order: Order, initially: boolean, effects: Effect[]): Presence {
  if (effects.length === 0) return initially ? "present" : "absent";
  const all = effects.filter(({ happens }) => happens !== "never");
  const sure = all.filter(({ happens }) => happens === "always");
  return presenceAfter(order, initially, all, sure);
}

/**
 * Whether something exists when a call is made. If the call runs, all that it waits for succeeded.
 * A call that `retries` also sees the result of removals that run in parallel with it.
 */
export function presenceAt(
  order: Order,
  initially: boolean,
  effects: Effect[],
  moment: CallPlace & { retries?: boolean },
): Presence {
  const isOver = (effect: Effect) =>
    effect.operation === moment.operation
      ? effect.position >= moment.position
      : order.precedes(moment.operation, effect.operation);
  const all = effects.filter((effect) => effect.happens !== "never" && !isOver(effect));
  const sure = all.filter(
    (effect) =>
      isEarlier(order, effect, moment) ||
      (moment.retries && !effect.adds && effect.happens === "always"),
  );
  return presenceAfter(order, initially, all, sure);
}
