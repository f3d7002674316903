import { concatMap, unique } from "@iam-radius/common";
import type { Presence } from "@iam-radius/contract";
import { namesPrincipals, policyTargetOf, type Entity } from "../model/entity";
import { traitsOf } from "../model/entity-types";
import { partEdgeOf } from "../model/grant";
import type { DocumentOutcome, GrantOutcome, StalePrincipal } from "../model/prediction";
import type { World } from "../model/stack";
import { namedIn } from "../resources/grants";
import type { Ledger } from "./ledger";
import { isBareId, nodesAllowed } from "./named-principals";
import { fateOf, untouched, type Outcomes } from "./outcomes";
import { isEarlier } from "./presence";

/** AWS stores a principal by its id, so a policy keeps naming the old one until it is written again. */
function staleness(ledger: Ledger, outcomes: Outcomes, of: Entity, principal: Entity) {
  if (isBareId(principal.name ?? "")) return "bare-id";
  const { replaced, after, effects = [] } = outcomes.entities.get(principal) ?? {};
  if (effects.some(({ step }) => step.kind === "rename")) return undefined;
  if (after === "absent" && effects.length > 0) return "deleted";
  // A provider is named by its ARN, which its replacement has too.
  if (
    !replaced ||
    principal.type === "identity-provider" ||
    traitsOf(policyTargetOf(of)).namesByText
  )
    return undefined;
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
  // Nearly every role trusts only a service, and keeps doing so.
  const isService = ({ type }: Entity) => type === "service";
  if (shown === old && !of.holder && old.every(isService)) return { links: [], stale: [] };
  const hidesSome = after !== undefined && (after.state === "unknown" || !!after.hidesStatements);
  const [wasNamed, isNamed] = [new Set(old), new Set(hidesSome ? [...old, ...shown] : shown)];
  // A statement's links come and go with the statement.
  const part = outcomes.grants.get(partEdgeOf(of)?.id ?? "");
  const causes = unique([...document.causes, ...(part?.causes ?? [])]);
  const stale: StalePrincipal[] = [];
  const links: GrantOutcome[] = [];

  for (const principal of unique([...old, ...shown])) {
    const isEdited = before && after && wasNamed.has(principal) !== isNamed.has(principal);
    // Nearly every role trusts a service, so that edge is shown only when it changes.
    if (principal.type === "service" && !isEdited && !of.holder) continue;
    const grant = namedIn(of, principal);
    const isKept = wasNamed.has(principal) && isNamed.has(principal);
    const why = isKept ? staleness(ledger, outcomes, of, principal) : undefined;
    const isCut = why === "deleted" || why === "replaced";
    const ends: Presence = isNamed.has(principal) && !isCut ? document.presence : "absent";
    const fate = fateOf(wasNamed.has(principal), ends, part?.fate === "interrupted");
    if (!fate) continue;
    if (why) stale.push({ link: grant, of, principal, why });

    const effects = isCut ? (outcomes.entities.get(principal)?.effects ?? []) : [];
    const cutBy = unique(effects.map(({ operation }) => operation.instance));
    links.push({
      ...untouched(grant),
      before: wasNamed.has(principal),
      after: ends,
      fate,

      certain: !hidesSome,
      effects,
      causes: isCut ? cutBy : fate === "kept" ? [] : causes,
      wantedBy: isNamed.has(principal) && !isCut ? (part?.wantedBy ?? []) : [],

      note: why && "stale",
    });
  }
  return { links, stale };
}

/** The edges to those whom each trust and resource policy names, and which of them go stale. */
export function principalLinks(world: World, ledger: Ledger, outcomes: Outcomes) {
  const found = [...outcomes.documents.values()]
    .filter(({ of }) => namesPrincipals(of))
    .map((document) => linksOf(world, ledger, outcomes, document));
  return {
    links: concatMap(found, ({ links }) => links),
    stalePrincipals: concatMap(found, ({ stale }) => stale),
  };
}
