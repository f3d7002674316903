import { isDefined, sortedBy } from "../../model/collections";
import type { Entity } from "../../model/entity";
import type { GrantOutcome, Prediction } from "../../model/prediction";
import type { Clauses, Rights } from "../diff/clauses";
import { isUntouched, permissionsAt, presenceOf, type Moment } from "./holdings";
import type { Route, Routes } from "./routes";

/** Someone whose access is worked out. An Identity Center principal is one subject in each account. */
export type Subject = Record<Moment, Rights> & {
  entity: Entity;
  /** What it replaces under a new name. The two are compared as one. */
  predecessor?: Entity;
  /** Set for Identity Center's principals. */
  account?: string;
  routes: Route[];
  /** A grant or a document on one of its routes changes. */
  isTouched: boolean;
  /** A group or a permission set whose members are known, and speak for it. */
  isRepresented: boolean;
};

type Identity = Pick<Subject, "entity" | "predecessor" | "account">;
type Sources = { prediction: Prediction; routes: Routes; clauses: Clauses };

const HOLDER_KINDS = ["role", "user", "group", "permission-set"];

export function entitiesOf({ entity, predecessor }: Identity): Entity[] {
  return predecessor ? [predecessor, entity] : [entity];
}

export function entityAt({ entity, predecessor }: Identity, moment: Moment): Entity {
  return moment === "before" ? (predecessor ?? entity) : entity;
}

export function accountIdOf({ entity, account }: Identity): string | undefined {
  return account ?? entity.account?.id ?? entity.account?.key;
}

export function exists(prediction: Prediction, entity: Entity, moment: Moment): boolean {
  const outcome = prediction.entities.get(entity);
  if (!outcome) return true;
  return moment === "before" ? outcome.before : outcome.after !== "absent";
}

function subjectOf(sources: Sources, identity: Identity, routes: Route[]): Subject {
  const { prediction, clauses } = sources;
  const rightsAt = (moment: Moment) =>
    exists(prediction, entityAt(identity, moment), moment)
      ? routes.map((route) => permissionsAt(clauses, route, moment))
      : [];
  const isTouched = !routes.every((route) => route.every(isUntouched));
  const isRaced = routes.some((route) =>
    route.some(({ path, text }) => text.after.length > 1 || presenceOf(path, "after") === "either"),
  );
  const isLasting =
    exists(prediction, identity.entity, "before") && exists(prediction, identity.entity, "least");
  const before = rightsAt("before");
  const least = isTouched || !isLasting ? rightsAt("least") : before;
  const most = isRaced ? rightsAt("most") : least;
  const isRepresented = sources.routes.to(identity.entity, "membership", "assignment").length > 0;
  return {
    ...identity,
    routes,
    before,
    least,
    most,
    isTouched,
    isRepresented: isRepresented && identity.entity.kind !== "sso-group",
  };
}

/** One that outlives the apply, because its delete is refused, stands for itself. */
export function predecessorsIn(prediction: Prediction): Map<Entity, Entity> {
  const predecessors = new Map<Entity, Entity>();
  for (const { entity, successor, after } of prediction.entities.values()) {
    if (successor && after === "absent") predecessors.set(successor, entity);
  }
  return predecessors;
}

export function findSubjects(sources: Sources, entities: Iterable<Entity>): Subject[] {
  const { prediction, routes } = sources;
  const predecessors = predecessorsIn(prediction);
  const replaced = new Set(predecessors.values());

  const subjectsOf = (entity: Entity): Subject[] => {
    const identity = { entity, predecessor: predecessors.get(entity) };
    const both = entitiesOf(identity);
    if (HOLDER_KINDS.includes(entity.kind)) {
      return [subjectOf(sources, identity, [both.flatMap((each) => routes.ofHolder(each))])];
    }
    const byAccount = both.map((each) => routes.ofAssignee(each));
    const accounts = new Set(byAccount.flatMap((each) => [...each.keys()]));
    return [...accounts].sort().map((account) => {
      const own = byAccount.flatMap((each) => each.get(account) ?? []);
      return subjectOf(sources, { ...identity, account }, own);
    });
  };

  const principals = [...entities].filter(
    (entity) =>
      (HOLDER_KINDS.includes(entity.kind) || entity.kind.startsWith("sso-")) &&
      !replaced.has(entity),
  );
  return sortedBy(principals, ({ id }) => id).flatMap(subjectsOf);
}

/** Workloads that stay, and whose role is taken away or swapped for one that is not its successor. */
export function findMovedWorkloads(sources: Sources, entities: Iterable<Entity>): Subject[] {
  const { prediction, routes } = sources;
  const rolesAt = (ways: GrantOutcome[][], side: "before" | "after") => {
    const roles = ways
      .filter((way) => presenceOf(way, side) === "present")
      .map((way) => way.at(-1)?.grant.to)
      .filter(isDefined);
    return new Set(roles.map((role) => prediction.entities.get(role)?.successor ?? role));
  };
  const managed = [...entities].filter(({ kind, definedBy }) => kind === "workload" && definedBy);
  return sortedBy(managed, ({ id }) => id).flatMap((entity) => {
    if (!exists(prediction, entity, "before") || !exists(prediction, entity, "least")) return [];
    const ways = routes.waysToRoles(entity);
    const [before, after] = [rolesAt(ways, "before"), rolesAt(ways, "after")];
    if (before.size === after.size && [...before].every((role) => after.has(role))) return [];
    const own = ways.map((way) => routes.ofWay(way));
    return [subjectOf(sources, { entity }, own)];
  });
}
