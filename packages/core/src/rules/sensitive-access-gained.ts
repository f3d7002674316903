import {
  concatMap,
  groupBy,
  isDefined,
  SENSITIVE_ACTIONS,
  SEVERITIES,
  unique,
  type SensitiveAction,
} from "@iam-radius/common";
import type { Severity } from "@iam-radius/contract";
import type { AccessModel } from "../access/model";
import { trustOf } from "../access/paths/assume";
import { findExposed, type Exposed } from "../access/paths/exposed";
import { evidenceFor } from "../access/principals/attached-policies";
import { Principal } from "../access/principals/principal";
import type { Citation } from "../access/principals/texts";
import { sensitiveIn } from "../access/sensitive";
import { namesPrincipals } from "../model/entity";
import type { Instance } from "../model/stack";
import type { Analysis, Draft, Rule } from "./rule";

type Gain = {
  principal: Principal;
  actions: SensitiveAction[];
  citation?: Citation;
  certain: boolean;
  causes: Instance[];
  exposed?: Exposed;
  /** The role had the access already. What is new is that outsiders can assume it. */
  isByEntryRole?: true;
};

/** The names of AWS's general-purpose policies. Its other policies are each written for one service's role. */
const GENERAL_POLICY =
  /(Full|ReadOnly|ReadWrite|PowerUser|Administrator|Admin)(Access)?(_?V\d)?$|^(DataScientist|Billing|SupportUser)$/i;

function isMeantForIt(model: AccessModel, { principal, citation }: Gain): boolean {
  const policy = citation?.text.owner;
  const trusted = trustOf(model, principal, "most")?.statements.flatMap(
    ({ principals }) => principals?.values ?? [],
  );
  const isOfService =
    trusted?.every(
      ({ type, value }) =>
        type === "Service" || (type === "Federated" && !value.includes(":saml-provider/")),
    ) ?? principal.entity.kind === "role";
  return policy?.account?.id === "aws" && !GENERAL_POLICY.test(policy.name ?? "") && isOfService;
}

function severityOf(model: AccessModel, gain: Gain): Severity {
  return gain.exposed ? "high" : isMeantForIt(model, gain) ? "low" : "medium";
}

function gainsOf({ access }: Analysis, exposed: Map<Principal, Exposed>): Gain[] {
  const { model, principalImpacts, administrators } = access;
  // A new administrator has a finding of its own, and an old one could have had all this anyway.
  const admins = new Set(
    administrators.flatMap(({ principal, cluster }) => (cluster ? [] : principal)),
  );
  const all = groupBy(model.principals, ({ entity }) => entity);
  return concatMap(principalImpacts, ({ principals, account, entries, causes }) => {
    const principal = principals
      .flatMap((entity) => all.get(entity) ?? [])
      .find((each) => each.account === account);
    if (!principal || admins.has(principal)) return [];
    return concatMap(entries, ({ side, permit, citations: [citation], certain }): Gain[] => {
      const isOwn = side === "gained" && !(citation && namesPrincipals(citation.text.owner));
      const actions = isOwn ? sensitiveIn(permit) : [];
      return actions.length > 0
        ? [{ principal, actions, citation, certain, causes, exposed: exposed.get(principal) }]
        : [];
    });
  });
}

/** What outsiders gain by a new way into a role that has the access already. */
function gainsByEntryRole(
  { access: { model }, prediction }: Analysis,
  exposed: Map<Principal, Exposed>,
  reported: Set<Principal>,
): Gain[] {
  const about = model.statementTable.about(
    SENSITIVE_ACTIONS.flatMap(({ actions }) => actions),
    ["*"],
  );
  return [...exposed].flatMap(([principal, by]) => {
    if (!by.isNew || reported.has(principal) || !principal.exists("before")) return [];
    const causes = prediction.documents.get(by.entryRole)?.causes ?? [];
    return model.comparer
      .compare({ granted: [principal.most], missing: [], about })
      .flatMap((permit): Gain[] => {
        const [actions, statement] = [sensitiveIn(permit), permit.scope.allowedBy[0]];
        const citation =
          statement && evidenceFor(model.statementTable, principal.policies, statement, "after")[0];
        return actions.length > 0
          ? [
              {
                principal,
                actions,
                citation,
                certain: true,
                causes,
                exposed: by,
                isByEntryRole: true,
              },
            ]
          : [];
      });
  });
}

function draftOf(
  cause: string,
  severity: Severity,
  gains: [Gain, ...Gain[]],
): Draft<"sensitive-access-gained"> {
  const [{ exposed, isByEntryRole }] = gains;
  const citations = gains.flatMap(({ citation }) => citation ?? []);
  const principals = unique(gains.map(({ principal }) => principal));
  return {
    cause,
    severity,
    introduced: true,
    certain: gains.some(({ certain }) => certain),
    data: {
      principals: principals.map(({ entity }) => entity),
      actions: unique(concatMap(gains, ({ actions }) => actions)),
      citations,
      awsPolicies: citations
        .map(({ text }) => text.owner)
        .filter(({ account }) => account?.id === "aws"),
      exposed,
      isByEntryRole,
    },
    instances: unique(concatMap(gains, ({ causes }) => causes)),
    entities: unique(
      gains.flatMap(({ principal, citation }) =>
        [principal.entity, citation?.text.owner].filter(isDefined),
      ),
    ),
  };
}

export const sensitiveAccessGained: Rule<"sensitive-access-gained"> = {
  id: "sensitive-access-gained",
  leadsHeadline: true,
  *check(analysis) {
    const { model } = analysis.access;
    if (analysis.world.mode === "audit") return;
    const exposed = findExposed(model);
    const own = gainsOf(analysis, exposed);
    const gains = [
      ...own,
      ...gainsByEntryRole(analysis, exposed, new Set(own.map(({ principal }) => principal))),
    ];
    // Principals that gain the same classes are one finding.
    const byPrincipal = groupBy(gains, ({ principal }) => principal);
    const leads = Array.from(byPrincipal.values(), (all) => {
      const severity =
        SEVERITIES.find((each) => all.some((gain) => severityOf(model, gain) === each)) ?? "medium";
      const worst = all.filter((gain) => severityOf(model, gain) === severity);
      const kinds = unique(
        worst.flatMap(({ actions }) => actions.map(({ kind }) => kind.does)),
      ).sort();
      return {
        severity,
        worst,
        cause: [severity, all[0].exposed?.who, all[0].isByEntryRole, ...kinds].join(" "),
      };
    });
    for (const [cause, alike] of groupBy(leads, (lead) => lead.cause)) {
      const [first, ...rest] = concatMap(alike, ({ worst }) => worst);
      if (first) yield draftOf(cause, alike[0].severity, [first, ...rest]);
    }
  },
};
