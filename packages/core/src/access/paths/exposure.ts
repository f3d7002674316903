import { cached, oncePer } from "@iam-radius/common";
import { permissionsKey, type Permissions } from "@iam-radius/iam";
import type { AccessModel } from "../model";
import { adminStatement } from "../principals/admin";
import type { Scenario } from "../principals/attached-policies";
import type { Principal } from "../principals/principal";
import { principalsAllowed } from "../principals/shortlist";
import type { Link, Links } from "./links";
import { SelfPromotion, type Move } from "./self-promotion";
import { isDrivenByAws, takeoverLinks } from "./takeovers";
import { RISKY_ACTIONS } from "./techniques";

/** How far a principal can get, the furthest last. */
export const REACHES = ["more", "any-role", "admin"] as const;
export type Reach = (typeof REACHES)[number];

/** `move` is the first step of its shortest path. An administrator has none. */
export type Exposure = {
  reach: Reach;
  move?: Move;
  /** Every principal that the same step leads to, and that gets as far. */
  targets?: () => Principal[];
};

function moveAlong(link: Link, principal: Principal, target: Principal): Move {
  const certain = link.targets.get(target) ?? false;
  return {
    principal,
    target,
    technique: link.technique,
    statement: link.principals.get(principal),
    certain,
  };
}

/** Finds a target with more access. Principals that have the same permissions share one search of a link. */
function stepUpFinder({ comparer }: AccessModel, scenario: Scenario) {
  const searchOf = oncePer((link: Link) => {
    const targets = [...link.targets.keys()];
    const positions = new Map<string, number>();
    return (missing: Permissions): Principal | undefined => {
      const hasMore = (target: Principal) =>
        comparer.compare({ granted: [target[scenario]], missing }).length > 0;
      return targets[cached(positions, permissionsKey(missing), () => targets.findIndex(hasMore))];
    };
  });
  return (principal: Principal, links: Link[]): Move | undefined => {
    for (const link of links) {
      const target = searchOf(link)(principal[scenario]);
      if (target) return moveAlong(link, principal, target);
    }
    return undefined;
  };
}

/**
 * Walks back from the administrators, then from those who may pass any role. Each link is followed
 * once, so the time is linear. In the result, the target of a step comes before the principal that
 * takes it.
 */
export function findExposures(model: AccessModel, assumes: Links, scenario: Scenario) {
  const exposures = new Map<Principal, Exposure>();
  for (const principal of principalsAllowed(model, ["iam:*"])) {
    if (adminStatement(principal[scenario])) exposures.set(principal, { reach: "admin" });
  }
  const principals = principalsAllowed(model, RISKY_ACTIONS).filter(
    (principal) => !exposures.has(principal) && !isDrivenByAws(model, principal, scenario),
  );
  const takeovers = takeoverLinks(model, principals, scenario);
  const promotion = new SelfPromotion(model, scenario);
  const stepUp = stepUpFinder(model, scenario);
  const followed = new Set<Link>();

  const seed = (reach: Reach, moveOf: (principal: Principal) => Move | undefined) => {
    for (const principal of principals) {
      const move = exposures.has(principal) ? undefined : moveOf(principal);
      if (move) exposures.set(principal, { reach, move });
    }
  };
  const spread = () => {
    for (const [target, { reach }] of exposures) {
      for (const link of [...assumes.into(target), ...takeovers.into(target)]) {
        if (followed.has(link)) continue;
        followed.add(link);
        for (const principal of link.principals.keys()) {
          if (exposures.has(principal) || isDrivenByAws(model, principal, scenario)) continue;
          const targets = () =>
            [...assumes.from(principal), ...takeovers.from(principal)]
              .filter(({ technique }) => technique === link.technique)
              .flatMap((each) => [...each.targets.keys()])
              .filter((other) => other !== principal && exposures.get(other)?.reach === reach)
              .filter((other) => !exposures.get(other)?.move === !exposures.get(target)?.move);
          exposures.set(principal, { reach, move: moveAlong(link, principal, target), targets });
        }
      }
    }
  };

  seed("admin", (principal) =>
    promotion.toAdmin(principal, [...assumes.from(principal), ...takeovers.from(principal)]),
  );
  spread();
  seed("any-role", (principal) => promotion.toAnyRole(principal));
  spread();
  seed(
    "more",
    (principal) => stepUp(principal, takeovers.from(principal)) ?? promotion.toMore(principal),
  );
  return exposures;
}
