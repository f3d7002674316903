import { unique } from "../../model/collections";
import { displayName, type Entity } from "../../model/entity";
import { code, counted, named, nounOf } from "../../model/phrases";
import type { Dependents } from "../paths/dependents";
import { hasWildcard } from "../patterns/wildcard";
import type { Entry, PrincipalImpact, Side } from "./entries";

type Party = { principals: Entity[]; entries: Entry[] };

function partyOn(impacts: PrincipalImpact[], side: Side): Party | undefined {
  const hit = impacts.filter(({ entries }) => entries.some((entry) => entry.side === side));
  if (hit.length === 0) return undefined;
  return {
    principals: unique(hit.flatMap(({ principals }) => principals.slice(-1))),
    entries: hit.flatMap(({ entries }) => entries.filter((entry) => entry.side === side)),
  };
}

function actionsIn({ entries }: Party): string {
  const lists = unique(entries.map(({ permit }) => permit.actions));
  const [first = "", ...others] = unique(lists.flat());
  if (first === "*" && others.length === 0) return "every action";
  if (others.length === 0) return hasWildcard(first) ? code(first) : `one action, ${code(first)}`;
  return [first, ...others].some(hasWildcard) ? "access" : counted(others.length + 1, "action");
}

/** A role that serves one workload is better known by it. */
function nameOf({ principals }: Party, dependents: Dependents): string {
  const workloads = principals.length === 1 ? dependents.workloadsOf(principals) : [];
  const [workload] = workloads;
  if (!workload || workloads.length > 1 || principals.includes(workload)) return named(principals);
  return `one ${nounOf(workload)}, ${displayName(workload)},`;
}

function clauseOf(party: Party, verb: string, dependents: Dependents): string {
  const isSure = party.entries.some(
    ({ certain, permit }) => certain && !permit.region.failsCondition,
  );
  const conjugated = isSure ? verb + (party.principals.length === 1 ? "s" : "") : `may ${verb}`;
  return `${nameOf(party, dependents)} ${conjugated} ${actionsIn(party)}`;
}

function gapClause({ principals }: Party): string {
  return `${named(principals)} ${principals.length === 1 ? "has" : "have"} a short gap during the apply`;
}

/** A name keeps its case, also at the start of a sentence. */
const sentence = (text: string) => `${text.replace(/^one /, "One ").replace(/,$/, "")}.`;

/** What happens to access, in a sentence. `undefined` if nothing does. */
export function headlineOf(impacts: PrincipalImpact[], dependents: Dependents): string | undefined {
  const [lost, gained, gap] = (["lost", "gained", "interrupted"] as const).map((side) =>
    partyOn(impacts, side),
  );
  const gains = gained && clauseOf(gained, "gain", dependents);
  if (lost)
    return sentence([clauseOf(lost, "lose", dependents), gains ?? []].flat().join(", and "));

  const unread = unique(impacts.flatMap(({ unreadPolicies }) => unreadPolicies));
  const rest =
    unread.length > 0
      ? `The inputs do not show what ${named(unread)} ${unread.length === 1 ? "allows" : "allow"}.`
      : `No permission is lost${gap ? `, but ${gapClause(gap)}` : ""}.`;
  if (gains) return `${sentence(gains)} ${rest}`;
  return gap || unread.length > 0 ? rest : undefined;
}
