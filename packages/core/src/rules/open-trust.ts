import { cached, capitalised, code, groupBy, isDefined, unique } from "@iam-radius/common";
import type { AccessModel } from "../access/model";
import { trustOf } from "../access/paths/assume";
import { covers } from "../access/patterns/wildcard";
import { hidesAction } from "../access/trust/oidc";
import { openingKey, openingsOf, type Opening } from "../access/trust/openings";
import { statementName } from "../access/wording";
import { cure } from "../fixes/cures";
import { named, type Entity } from "../model/entity";
import type { PolicyDocument } from "../model/policy-document";
import type { World } from "../model/stack";
import { hasPlaceholder, sensitiveMark } from "../model/value";
import type { Draft, Rule } from "./rule";

type OpenRole = { role: Entity; opening: Opening; introduced: boolean };

/** The accounts that the inputs describe, and those that the config vouches for. */
function ownAccounts({ stacks, options }: World): Set<string> {
  const accounts = stacks.flatMap(({ instances, input }) => [
    ...unique(instances.map(({ account }) => account.id)),
    ...Object.values(input.providers ?? {}).map(({ account }) => account),
  ]);
  const trusted = options.trustedAccounts ?? [];
  return new Set([...accounts.filter(isDefined), ...trusted, ...trusted.map(sensitiveMark)]);
}

/** An issuer's URL is unknown while its cluster is replaced, and that opens nothing new. */
function isAsWide(old: Opening, opening: Opening): boolean {
  if (openingKey(old) === openingKey(opening)) return true;
  if (old.kind === "anyone") return opening.kind === "account";
  if (!("provider" in old && "provider" in opening)) return false;
  const isSameProvider = old.provider === opening.provider || hasPlaceholder(opening.provider);
  if (!isSameProvider || old.kind === "any-subject") return isSameProvider;
  return opening.kind === "any-owner" && covers(old.subject, opening.subject);
}

function openRoles(model: AccessModel): OpenRole[] {
  const own = ownAccounts(model.world);
  const known = new Map<PolicyDocument | undefined, Opening[]>();
  const openingsIn = (role: Entity, trust?: PolicyDocument) =>
    cached(known, trust, () => openingsOf(model, role, trust));
  // What AWS refuses for its form is as open once that is mended.
  const refused = new Map(
    model.prediction.failures.flatMap(({ error, step }) =>
      error === "MalformedPolicy" && step.kind === "write" && step.of.kind === "role"
        ? [[step.of, step.document]]
        : [],
    ),
  );
  return model.subjects.flatMap((subject) =>
    openingsIn(subject.entity, refused.get(subject.entity) ?? trustOf(model, subject, "most"))
      .filter((opening) => opening.kind !== "account" || !own.has(opening.account))
      .map((opening) => ({
        role: subject.entity,
        opening,
        introduced: !openingsIn(subject.entity, trustOf(model, subject, "before")).some((old) =>
          isAsWide(old, opening),
        ),
      })),
  );
}

function wordsFor(opening: Opening): { who: string; why: string } {
  const provider =
    "provider" in opening && !hasPlaceholder(opening.provider)
      ? opening.provider
      : "the OIDC provider";
  switch (opening.kind) {
    case "anyone":
      return {
        who: "Any AWS account",
        why: "trusts everyone, with no condition on the caller's organisation, account or ARN. An external id is no secret, and does not count.",
      };
    case "any-subject":
      return {
        who: `Anyone with a token from ${provider}`,
        why: "has no condition on the token's subject. Every repository, project or service account that the provider serves gets such a token.",
      };
    case "any-owner":
      return {
        who: `Anyone whose subject matches ${code(opening.subject)}`,
        why: `has a wildcard in the part of the subject that names the owner or the namespace, so strangers can make a subject at ${provider} that fits.`,
      };
    case "account":
      return {
        who: `Account ${opening.account}`,
        why: `names ${opening.account}, which is neither in the inputs nor among the config's \`trustedAccounts\`.`,
      };
  }
}

function draftOf(model: AccessModel, cause: string, first: OpenRole, group: OpenRole[]): Draft {
  const { opening, introduced } = first;
  const roles = unique(group.map(({ role }) => role));
  const { who, why } = wordsFor(opening);
  const links = group.flatMap(({ role, opening: { statement } }) => {
    const { nodes } = model.gates.audienceOf(role, statement);
    return model.routes.to(role, "trust").filter(({ grant }) => nodes.has(grant.from));
  });
  // While a role's own account is unknown, the account that it names may be just that.
  const isOwnAccountUnknown =
    opening.kind === "account" && roles.every(({ account }) => !account?.id);
  const isOpenInPart = opening.statement.conditions.some(({ key }) => hasPlaceholder(key));
  return {
    cause,
    severity: opening.kind === "account" ? "medium" : "high",
    introduced,
    certain: !hidesAction(opening.statement) && !isOpenInPart && !isOwnAccountUnknown,
    title: `${who} can ${introduced ? "now " : ""}assume ${named(roles)}.`,
    explanation: [
      `${capitalised(statementName(opening.statement))} of the trust policy ${why}`,
      "Whoever assumes a role has all of its permissions.",
    ],
    instances: roles.map(({ definedBy }) => definedBy).filter(isDefined),
    grants: unique(links.map(({ grant }) => grant)),
    entities: roles,
    fixes: [cure("narrowTrust", opening)],
  };
}

export const openTrust: Rule = {
  id: "open-trust",

  *check({ access: { model } }) {
    const causeOf = ({ opening, introduced }: OpenRole) =>
      `${introduced ? "opened" : "open"} ${openingKey(opening)}`;
    for (const [cause, group] of groupBy(openRoles(model), causeOf)) {
      yield draftOf(model, cause, group[0], group);
    }
  },
};
