import type { Entity } from "../model/entity";
import { GRANT_KINDS, type Grant } from "../model/grant";
import type { Instance, Stack, World } from "../model/stack";
import { meansTheSame } from "../policy/meaning";
import { findHoldings, type Holdings } from "./holdings";
import { standing, type Outcomes } from "./outcomes";

/** Whether two files are one stack, or one account, at two times. */
function areTwins(a: Stack, b: Stack): boolean {
  if (a.kind !== b.kind) return false;
  if (a.input.lineage && b.input.lineage) return a.input.lineage === b.input.lineage;
  const addresses = new Set(a.instances.map(({ address, account }) => `${account.key} ${address}`));
  return b.instances.some(({ address, account }) => addresses.has(`${account.key} ${address}`));
}

function twinned(stacks: Stack[], others: Stack[]): Set<Stack> {
  const isOnlyPair = stacks.length === 1 && others.length === 1;
  return new Set(
    stacks.filter((stack) =>
      others.some((other) => (isOnlyPair ? stack.kind === other.kind : areTwins(stack, other))),
    ),
  );
}

function markLost(outcomes: Outcomes, grant: Grant, wantedBy: Instance[], certain = true): void {
  for (const end of [grant.from, grant.to]) {
    if (!outcomes.entities.has(end)) outcomes.entities.set(end, standing(end));
  }
  outcomes.grants.set(grant.id, {
    grant,
    before: true,
    after: "absent",
    fate: "lost",
    flaps: false,
    certain,
    effects: [],
    causes: [],
    wantedBy,
  });
}

function compareGrants(
  [earlier, now]: [Holdings, Holdings],
  paired: Set<Stack>,
  outcomes: Outcomes,
  wanted: Map<string, Instance[]>,
): void {
  const wouldShow = (side: Holdings, { from }: Grant) =>
    from.account !== undefined && side.snapshots.has(from.account);
  for (const [id, { grant, witness, isDeclared }] of earlier.grants) {
    const still = now.grants.get(id);
    // A role's list in a state was read before the apply that removed the attachment.
    const isOnlyListed = isDeclared && still && !still.isDeclared && still.witness.kind === "state";
    const isGone =
      !still && (paired.has(witness) || (wouldShow(now, grant) && GRANT_KINDS.has(grant.kind)));
    if (isGone || isOnlyListed) markLost(outcomes, grant, wanted.get(id) ?? [], isGone);
  }
  for (const [id, { grant, witness }] of now.grants) {
    const outcome = outcomes.grants.get(id);
    const isCovered =
      paired.has(witness) || (wouldShow(earlier, grant) && GRANT_KINDS.has(grant.kind));
    if (outcome && isCovered && !earlier.grants.has(id)) {
      Object.assign(outcome, { before: false, fate: "gained" });
    }
  }
}

function compareEntities(
  [earlier, now]: [Holdings, Holdings],
  paired: Set<Stack>,
  outcomes: Outcomes,
) {
  const isPaired = ({ definedBy }: Entity) =>
    definedBy !== undefined && paired.has(definedBy.stack);
  for (const entity of new Set([...earlier.entities, ...now.entities])) {
    if (!isPaired(entity)) continue;
    const after = now.entities.has(entity) ? "present" : "absent";
    outcomes.entities.set(entity, {
      ...standing(entity),
      before: earlier.entities.has(entity),
      after,
    });
  }
  for (const of of new Set([...earlier.documents.keys(), ...now.documents.keys()])) {
    const exists = outcomes.entities.get(of);
    if (!exists) continue;
    const [old, current] = [earlier.documents.get(of), now.documents.get(of)];
    const before = exists.before ? (old ?? current) : undefined;
    const after = exists.after === "present" ? (current ?? old) : undefined;
    const changed = !meansTheSame(before, after);
    const presence = after ? "present" : "absent";
    const unwritten = { effects: [], alternatives: [], causes: [] };
    outcomes.documents.set(of, { of, before, after, presence, changed, ...unwritten });
  }
}

/** With no plan, what changed shows between an earlier and a later file, or between states and a snapshot. */
export function compareHoldings(
  world: World,
  now: Holdings,
  outcomes: Outcomes,
  wanted: Map<string, Instance[]>,
): void {
  for (const grant of now.gone) markLost(outcomes, grant, wanted.get(grant.id) ?? []);
  const earlierStacks = world.stacks.filter(({ role }) => role === "earlier");
  if (earlierStacks.length === 0) return;
  const laterStacks = world.stacks.filter(({ role }) => role !== "earlier");
  const paired = new Set([
    ...twinned(earlierStacks, laterStacks),
    ...twinned(laterStacks, earlierStacks),
  ]);
  const sides: [Holdings, Holdings] = [findHoldings(earlierStacks), now];
  compareGrants(sides, paired, outcomes, wanted);
  compareEntities(sides, paired, outcomes);
}
