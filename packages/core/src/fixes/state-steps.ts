import { groupBy, unique } from "@iam-radius/common";
import type { FixStep } from "@iam-radius/contract";
import { hclString, moduleOf, withoutKeys } from "../model/address";
import type { Instance } from "../model/stack";
import type { Dialect, Forms } from "./dialect";
import { argumentLines, block, relativeTo } from "./hcl";
import { command, isUsable } from "./shell";
import { addBlocks, siblingsOf, siteOf } from "./site";

export type Move = { from: string; to: string };

export function stateCommands({ binary }: Dialect, what: string, calls: string[][]): FixStep {
  const lines = calls.map((words) => command(binary, ...words));
  return {
    text: `Back up the state, then ${what}. The backup holds secrets: keep it out of git.`,
    shell: [`${binary} state pull > before-fix.tfstate.backup`, ...lines].join("\n"),
  };
}

export function importIdOf({ type, after }: Instance): string | undefined {
  const id = after && type?.importId?.(after);
  return isUsable(id) ? id : undefined;
}

export function importBlock(instance: Instance): string | undefined {
  const id = importIdOf(instance);
  return (
    id &&
    block(
      "import",
      argumentLines([
        ["to", instance.address],
        ["id", hclString(id)],
      ]),
    )
  );
}

export function importCall(instance: Instance): string[][] {
  const id = importIdOf(instance);
  return id ? [["import", instance.address, id]] : [];
}

export function movedBlock({ from, to }: Move): string {
  return block(
    "moved",
    argumentLines([
      ["from", from],
      ["to", to],
    ]),
  );
}

function removedBlock(site: string, address: string): string {
  return block(
    "removed",
    `from = ${relativeTo(site, address)}`,
    block("lifecycle", "destroy = false"),
  );
}

export function isInState({ resource }: Instance): boolean {
  return resource.before !== undefined || resource.stored !== undefined;
}

/** Whether its block is gone from the code. `-destroy`, `count` and `for_each` can destroy without that. */
function hasLeftTheCode({ after, resource: { configured, at, reason = "" } }: Instance): boolean {
  return !after && !configured && !at && !/count_index|each_key|wrong_repetition/.test(reason);
}

/** Attaching twice is harmless, but AWS refuses a second assignment, membership or entity. */
function needsImport({ resource, type }: Instance): boolean {
  return type?.defines !== undefined || /^aws_(ssoadmin|identitystore)_/.test(resource.type);
}

/**
 * Takes resources out of the state with no call to AWS, and brings in those that take over.
 * `removed` has no instance key, so it serves only where a whole block leaves the code.
 */
export function forget(
  dialect: Dialect,
  leaving: Instance[],
  arriving: Instance[],
  leavesCode = false,
): Forms {
  const forgotten = new Set(leaving);
  const byBlock = groupBy(leaving, ({ block }) => block);
  const isWhole = unique(leaving.map(siblingsOf))
    .flat()
    .every(
      (sibling) =>
        (forgotten.has(sibling) || !isInState(sibling)) && (leavesCode || hasLeftTheCode(sibling)),
    );
  // An import block can stand only in the root, so a module that many stacks call goes without.
  const imported = arriving.filter((each) => needsImport(each) || siteOf(each) === "");
  const placed = [
    ...[...byBlock].map(([address, [first]]) => {
      const site = siteOf(first);
      return { site, hcl: removedBlock(site, address) };
    }),
    ...imported.flatMap((each) => importBlock(each) ?? []).map((hcl) => ({ site: "", hcl })),
  ];
  const steps = [...groupBy(placed, ({ site }) => site)].map(([site, own]) =>
    addBlocks(
      site,
      own.map(({ hcl }) => hcl),
    ),
  );
  const held = unique(leaving.filter(isInState).map(({ address }) => address));
  const calls = [
    ...held.map((address) => ["state", "rm", address]),
    ...arriving.filter(needsImport).flatMap(importCall),
  ];
  return {
    blocks: isWhole ? { needs: "removed", steps } : undefined,
    commands: [
      stateCommands(dialect, "take the old entries out of it, which changes nothing in AWS", calls),
    ],
  };
}

/** Orders moves so that each goes to a free address, parking what stands in the way. */
export function orderMoves(moves: Move[], occupied: string[]): Move[] {
  const pending = new Map(moves.map(({ from, to }) => [from, to]));
  const held = new Set([...occupied, ...pending.keys()]);
  const ordered: Move[] = [];
  let parked = 0;
  const park = (from: string): string => {
    const module = moduleOf(from);
    const to = `${module && `${module}.`}${withoutKeys(relativeTo(module, from))}_parked[${parked++}]`;
    ordered.push({ from, to });
    held.delete(from);
    return to;
  };
  for (const first of moves.map(({ from }) => from)) {
    const chain: Move[] = [];
    for (
      let from = first, to = pending.get(from);
      to !== undefined;
      from = to, to = pending.get(from)
    ) {
      pending.delete(from);
      chain.push({ from, to });
    }
    const [head, last] = [chain[0], chain.at(-1)];
    if (!head || !last) continue;
    if (last.to === head.from) head.from = park(head.from);
    else if (held.has(last.to)) park(last.to);
    for (const move of chain.reverse()) {
      ordered.push(move);
      held.delete(move.from);
      held.add(move.to);
    }
  }
  return ordered;
}
