import { groupBy } from "@iam-radius/common";
import { formatPart, splitTraversal, withoutKeys } from "../../model/address";
import type { Resource } from "../../model/input";

/** A `moved` block may lead to another, and invalid code may lead in a circle. */
const MOST_MOVES = 50;

/** Each start of an address at which a module or the resource ends, with its key and without. */
function startsOf(address: string): string[] {
  const starts: string[] = [];
  let text = "";
  for (const part of splitTraversal(address)) {
    starts.push(text + part.name, text + formatPart(part));
    text += `${formatPart(part)}.`;
  }
  return starts;
}

export function isAmong(address: string, starts: Set<string>): boolean {
  if (starts.size === 0) return false;
  return [...startsOf(address), ...startsOf(withoutKeys(address))].some((each) => starts.has(each));
}

/** Gives the address that each old one has after the `moved` blocks. */
export function mover(moves: [string, string][] = []): (address: string) => string {
  const targets = new Map(moves);
  const step = (address: string): string | undefined => {
    for (const start of startsOf(address).reverse()) {
      const [to, rest] = [targets.get(start), address.slice(start.length)];
      // With a key on either side, a block moves one instance. It does not move what is already there.
      if (to === undefined || (to.endsWith("]") && rest.startsWith("["))) continue;
      if (!`${address}.`.startsWith(`${to}.`)) return to + rest;
    }
    return undefined;
  };
  return (address) => {
    let current = address;
    for (let count = 0; count < MOST_MOVES && targets.size > 0; count++) {
      const next = step(current);
      if (next === undefined) break;
      current = next;
    }
    return current;
  };
}

/** By the address that it has in the new code, each object that was there before. */
export function matchAddresses(
  earlier: Resource[],
  later: Resource[],
  move: (address: string) => string,
): Map<string, Resource> {
  const [taken, wanted] = [earlier, later].map((side) => new Set(side.map((each) => each.address)));
  const matched = new Map<string, Resource>();
  for (const resource of earlier) {
    const moved = move(resource.address);
    const isBlocked = matched.has(moved) || (taken?.has(moved) && move(moved) === moved);
    matched.set(isBlocked ? resource.address : moved, resource);
  }

  const left = [...matched].filter(([address]) => !wanted?.has(address));
  const leftByBlock = groupBy(left, ([address]) => withoutKeys(address));
  const arriving = left.length > 0 ? later.filter(({ address }) => !matched.has(address)) : [];
  for (const [block, own] of groupBy(arriving, ({ address }) => withoutKeys(address))) {
    const leaving = leftByBlock.get(block) ?? [];
    const byAddress = new Map(leaving);
    for (const { address, written } of own) {
      // Terraform moves an object by itself when its block gains or loses `count`.
      const twin = address.endsWith("[0]") ? address.slice(0, -3) : `${address}[0]`;
      const [only] = leaving.length === 1 && own.length === 1 ? leaving : [];
      const mayBeIt = only && (written?.repeats ?? only[1].written?.repeats);
      const from = byAddress.has(twin) ? twin : mayBeIt && only[0];
      const resource = from === undefined ? undefined : matched.get(from);
      if (from === undefined || !resource) continue;
      matched.delete(from);
      matched.set(address, resource);
    }
  }
  return matched;
}
