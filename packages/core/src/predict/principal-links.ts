import type { Presence } from "@iam-radius/contract";
import { unique } from "../model/collections";
import type { Entity } from "../model/entity";
import { grantOf } from "../model/grant";
import type { DocumentOutcome, StalePrincipal } from "../model/prediction";
import type { World } from "../model/stack";
import type { Ledger } from "./ledger";
import { isBareId, namesPrincipals, nodesAllowed } from "./named-principals";
import { fateOf, standing, type Outcomes } from "./outcomes";
import { isEarlier } from "./presence";

/** AWS stores a principal by its id, so a policy keeps naming the old one until it is written again. */
function staleness(ledger: Ledger, outcomes: Outcomes, of: Entity, principal: Entity) {
  if (isBareId(principal.name ?? "")) return "bare-id";
  const { replaced, after, effects = [] } = outcomes.entities.get(principal) ?? {};
  if (effects.some(({ step }) => step.kind === "rename")) return undefined;
  if (after === "absent" && effects.length > 0) return "deleted";
  if (!replaced) return undefined;
  const making = effects.find(({ adds }) => adds);
  const isWrittenAfter = ledger.documents
    .get(of)
    ?.some(
      (write) =>
        write.adds &&
        write.happens !== "never" &&
        !(making && isEarlier(ledger.order, write, making)),
    );
  return isWrittenAfter ? undefined : "replaced";
}

function linksOf(world: World, ledger: Ledger, outcomes: Outcomes, document: DocumentOutcome) {
  const { of, before, after } = document;

  const old = nodesAllowed(world.directory, of, before);
  const shown = after === before ? old : nodesAllowed(world.directory, of, after);
  const hidesSome = after !== undefined && (after.state === "unknown" || !!after.hidesStatements);
  const [wasNamed, isNamed] = [new Set(old), new Set(hidesSome ? [...old, ...shown] : shown)];
  const stale: StalePrincipal[] = [];

  for (const principal of unique([...old, ...shown])) {
    const isEdited = before && after && wasNamed.has(principal) !== isNamed.has(principal);
    // Nearly every role trusts a service, which says nothing until it changes.
    if (principal.noun === "AWS service" && !isEdited) continue;
    const grant =
      of.kind === "role"
        ? grantOf("trust", principal, of)
        : grantOf("resource-policy", of, principal);
    const isKept = wasNamed.has(principal) && isNamed.has(principal);
    const why = isKept ? staleness(ledger, outcomes, of, principal) : undefined;
    const isCut = why === "deleted" || why === "replaced";
    const ends: Presence = isNamed.has(principal) && !isCut ? document.presence : "absent";
    const fate = fateOf(wasNamed.has(principal), ends);
    if (!fate) continue;
    if (why) stale.push({ link: grant, of, principal, why });
    if (!outcomes.entities.has(principal)) outcomes.entities.set(principal, standing(principal));
    const effects = isCut ? (outcomes.entities.get(principal)?.effects ?? []) : [];
    const cutBy = unique(effects.map(({ operation }) => operation.instance));
    outcomes.grants.set(grant.id, {
      grant,
      before: wasNamed.has(principal),
      after: ends,
      fate,
      flaps: false,
      certain: !hidesSome,
      effects,
      causes: isCut ? cutBy : fate === "kept" ? [] : document.causes,
      wantedBy: [],
      note: why && "stale",
    });
  }
  return stale;
}

/** Draws who each trust and resource policy names, and gives the links that go stale. */
export function addPrincipalLinks(world: World, ledger: Ledger, outcomes: Outcomes) {
  return [...outcomes.documents.values()]
    .filter(({ of }) => namesPrincipals(of))
    .flatMap((document) => linksOf(world, ledger, outcomes, document));
}
