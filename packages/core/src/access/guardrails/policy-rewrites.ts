// Whoever may rewrite a resource's policy can give themselves access to that resource.
import { code, covers, unique } from "@iam-radius/common";
import type { NormalizedStatement, Permissions, Permit, PolicySet } from "@iam-radius/iam";
import { actionName, isOfOrganization, isWholeService } from "@iam-radius/iam";
import type { AccessModel } from "../model";
import type { Scenario } from "../principals/attached-policies";
import type { Principal } from "../principals/principal";
import { AccessQuery } from "../who-can/query";
import { NEXT_STEPS } from "./next-steps";
import { isSpeculative, sourcesOf, unbounded, type Source } from "./sources";
import { permissionsOf } from "./violation";

/** By service, the actions that write a resource's policy or add to it. */
const WRITING: Record<string, string[]> = {
  s3: ["PutBucketPolicy"],
  kms: ["PutKeyPolicy", "CreateGrant"],
  secretsmanager: ["PutResourcePolicy"],
  sqs: ["SetQueueAttributes", "AddPermission"],
  sns: ["SetTopicAttributes", "AddPermission"],
  ecr: ["SetRepositoryPolicy"],
  lambda: ["AddPermission"],
  dynamodb: ["PutResourcePolicy"],
  kinesis: ["PutResourcePolicy"],
  events: ["PutPermission"],
  backup: ["PutBackupVaultAccessPolicy"],
  elasticfilesystem: ["PutFileSystemPolicy"],
  es: ["UpdateDomainConfig", "UpdateElasticsearchDomainConfig"],
  glacier: ["SetVaultAccessPolicy"],
  codeartifact: ["PutRepositoryPermissionsPolicy", "PutDomainPermissionsPolicy"],
};

/** Deleting a policy removes its Denies, and leaves the caller with what its own policies allow. */
const DELETING: Record<string, string[] | undefined> = {
  s3: ["DeleteBucketPolicy"],
  secretsmanager: ["DeleteResourcePolicy"],
  ecr: ["DeleteRepositoryPolicy"],
  dynamodb: ["DeleteResourcePolicy"],
};

const NO_POLICIES: PolicySet = { allows: [], denies: [], limits: [] };

/** The resource whose policy covers an ARN: an object's bucket, or an index's table. */
function policyHolderOf(arn: string): string {
  return /^arn:[^:]*:(?:s3:::[^/]+|dynamodb:.*?:table\/[^/]+)/.exec(arn)?.[0] ?? arn;
}

/** A resource policy can allow only the actions that take a resource. */
function canBeGranted(
  { data }: AccessModel,
  { actions, resources }: NormalizedStatement,
  service: string,
) {
  const names = actions.byService.get(service) ?? [];
  const takesResource = (name: (typeof names)[number]) =>
    isWholeService(name) || data.catalogue.expand(name).some(({ families }) => families.length > 0);
  return (
    actions.shareOf(service) !== "none" &&
    resources.some(({ fields: [, pattern = ""] }) => covers(pattern, service)) &&
    (names.length === 0 || names.some(takesResource))
  );
}

/** The actions that change the policies of the resources in the question. */
export function rewritingActions(model: AccessModel, about: NormalizedStatement): string[] {
  return Object.entries(WRITING)
    .filter(([service]) => canBeGranted(model, about, service))
    .flatMap(([service, names]) =>
      [...names, ...(DELETING[service] ?? [])].map((name) => `${service}:${name}`),
    );
}

/** What a caller can do once it has used `action`. Its own Denies and the organisation's policies still apply. */
function permissionsAfter(
  model: AccessModel,
  action: string,
  rewrites: Permit[],
  own: Permissions,
): Permissions {
  const [service = "", name = ""] = action.split(":");
  const isDeleting = DELETING[service]?.includes(name);
  const opened = rewrites.map((permit) => ({
    ...permit,
    actions: [`${service}:*`],
    resources: permit.resources.flatMap((arn) => (arn === "*" ? arn : [arn, `${arn}/*`])),
    scope: { ...permit.scope, within: [] },
  }));
  return permissionsOf(model, opened).flatMap((path) =>
    own.map(({ allows, denies, limits }): PolicySet => ({
      allows: path.allows,
      denies: [...path.denies, ...denies],
      limits: isDeleting
        ? [...limits, { layer: "identity", allows }]
        : limits.filter(isOfOrganization),
    })),
  );
}

/** Those who can make the requests of `about` after they change a resource's policy. */
export function policyRewriters(
  model: AccessModel,
  about: NormalizedStatement,
  scenario: Scenario,
  matters: (principal: Principal) => boolean,
): Source[] {
  const actions = rewritingActions(model, about);
  if (actions.length === 0) return [];
  const holders = unique(about.resources.map(({ text }) => policyHolderOf(text)));
  const query = new AccessQuery(model, model.statementTable.about(actions, holders));

  return sourcesOf(query, scenario, matters).flatMap((source) => {
    const current = source.requester.principal?.[scenario] ?? [NO_POLICIES];
    const own = source.promotion ? unbounded(model, current) : current;
    for (const action of actions) {
      const { key } = actionName(action);
      const rewrites = source.permits.filter((permit) =>
        permit.actions.some((pattern) => covers(pattern.toLowerCase(), key)),
      );
      const permissions = permissionsAfter(model, action, rewrites, own);
      const permits = model.comparer.compare({ granted: [permissions], missing: [], about });
      if (permits.length === 0) continue;
      const doubt = rewrites.every(isSpeculative)
        ? `Only the apply can tell on which resources ${code(action)} is allowed. ${NEXT_STEPS.unknownValue}`
        : undefined;
      const rewrite = { action, phrase: `change the resource's policy with ${code(action)}` };
      return { ...source, permits, rewrite, doubt };
    }
    return [];
  });
}
