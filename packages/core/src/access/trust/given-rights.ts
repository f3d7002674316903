import { endsOf } from "@iam-radius/common";
import type { Clause, Rights } from "../diff/clauses";
import { limitsOnNamed } from "../layers";
import type { AccessModel } from "../model";
import { ANY_RESOURCE } from "../patterns/resource";
import { presenceOf } from "../principals/held-policies";
import type { Subject } from "../principals/subjects";
import { callerOf, requestsTo } from "./callers";
import { accountOf } from "./gates";

/** Beyond this, listing each target as an exception to a loss would hide the loss. */
const MOST_TARGETS = 20;

/** What roles, keys and other resources of its account give a subject by name, whatever its own policies allow. */
export function rightsGivenTo(
  model: AccessModel,
  subject: Subject,
  scenario: "before" | "least",
): Rights {
  const { routes, texts, gates, clauses } = model;
  const caller = callerOf(subject, scenario);
  const side = scenario === "before" ? "before" : "after";
  const links = [
    ...routes.from(caller.entity, "trust"),
    ...routes.to(caller.entity, "resource-policy"),
  ];
  if (links.length === 0 || links.length > MOST_TARGETS) return [];

  return links.flatMap((link) => {
    const target = endsOf(link.grant).source;
    if (!target.arn || accountOf(target) !== caller.account) return [];
    if (presenceOf([link], side) !== "present") return [];
    const text = texts.of(target);
    const { direct, denies } = gates.admit(
      target,
      side === "before" ? text.before : text.after[0],
      caller,
    );
    // In a resource's own policy, `*` is that resource.
    const own = requestsTo(model, target).resources.map((pattern) => pattern.text);
    const bind = (clause: Clause) =>
      clause.resources.includes(ANY_RESOURCE) ? clauses.withResources(clause, own) : clause;
    return subject[scenario].map((way) => ({
      allows: direct.map(bind),
      denies: [...way.denies, ...denies.map(bind)],
      limits: limitsOnNamed(caller.entity, way.limits),
    }));
  });
}
