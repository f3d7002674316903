import type { KeyboardEvent } from "react";

const buttonsIn = (row: Element | null) => [...(row?.querySelectorAll("button") ?? [])];
const leftOf = (element: Element) => element.getBoundingClientRect().left;

/** Tab goes from row to row. The arrow keys go to the nearest button of a table that way. */
export function moveByArrow(event: KeyboardEvent): void {
  const from = event.target instanceof Element ? event.target.closest("button") : null;
  const row = from?.closest("tr");
  if (!from || !row) return;
  const beside = (step: number) => buttonsIn(row)[buttonsIn(row).indexOf(from) + step];
  const distance = (button: Element) => Math.abs(leftOf(button) - leftOf(from));
  const nearestIn = (other: Element | null) =>
    buttonsIn(other).sort((a, b) => distance(a) - distance(b))[0];
  const moves: Partial<Record<string, () => HTMLElement | undefined>> = {
    ArrowLeft: () => beside(-1),
    ArrowRight: () => beside(1),
    ArrowUp: () => nearestIn(row.previousElementSibling),
    ArrowDown: () => nearestIn(row.nextElementSibling),
  };
  const to = moves[event.key]?.();
  if (!to) return;
  event.preventDefault();
  to.focus();
}
