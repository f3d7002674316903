import { concatMap, isDefined, unique } from "./collections";
import { covers, hasWildcard } from "./wildcard";

/** Actions that do harm when they are allowed on every resource. The weightiest class comes first. */
export const SENSITIVE_ACTIONS = [
  {
    does: "manage the organisation",
    reason: "Its policies and its tree decide what every account may do.",
    actions: {
      organizations:
        "AttachPolicy DetachPolicy UpdatePolicy DisablePolicyType MoveAccount LeaveOrganization RemoveAccountFromOrganization CloseAccount RegisterDelegatedAdministrator",
      sso: "CreateAccountAssignment PutInlinePolicyToPermissionSet AttachManagedPolicyToPermissionSet",
    },
  },
  {
    does: "manage permissions",
    reason: "Whoever writes a policy can let themselves, or an outsider, in.",
    actions: {
      iam: "AttachRolePolicy AttachUserPolicy AttachGroupPolicy PutRolePolicy PutUserPolicy PutGroupPolicy CreatePolicyVersion UpdateAssumeRolePolicy AddUserToGroup",
      s3: "PutBucketPolicy PutBucketAcl PutBucketPublicAccessBlock PutAccountPublicAccessBlock",
      kms: "PutKeyPolicy CreateGrant",
      lambda: "AddPermission",
      eks: "AssociateAccessPolicy",
    },
  },
  {
    does: "make credentials",
    reason: "A key or a password outlives the session that made it.",
    actions: {
      iam: "CreateAccessKey CreateLoginProfile UpdateLoginProfile CreateServiceSpecificCredential UploadSSHPublicKey",
      sts: "AssumeRoot",
      redshift: "GetClusterCredentials",
    },
  },
  {
    does: "read secrets",
    reason: "Secrets open other systems, which IAM does not guard.",
    actions: {
      secretsmanager: "GetSecretValue",
      ssm: "GetParameter GetParameters GetParametersByPath GetParameterHistory",
      kms: "Decrypt",
    },
  },
  {
    does: "blind the audit trail",
    reason: "What follows would leave no record.",
    actions: {
      cloudtrail: "StopLogging DeleteTrail UpdateTrail PutEventSelectors DeleteEventDataStore",
      config: "StopConfigurationRecorder DeleteConfigurationRecorder",
      guardduty: "DeleteDetector UpdateDetector",
      securityhub: "DisableSecurityHub",
    },
  },
  {
    does: "read stored data",
    reason: "That takes in backups, state files and whatever is stored later.",
    actions: {
      s3: "GetObject GetObjectVersion",
      dynamodb: "GetItem BatchGetItem Query Scan PartiQLSelect ExportTableToPointInTime",
      "rds-data": "ExecuteStatement",
      rds: "StartExportTask ModifyDBSnapshotAttribute",
      ebs: "GetSnapshotBlock",
      ec2: "ModifySnapshotAttribute",
    },
  },
].map(({ actions, ...rest }) => ({
  ...rest,
  actions: Object.entries<string | undefined>(actions).flatMap(([service, names = ""]) =>
    names.split(" ").map((name) => `${service}:${name}`),
  ),
}));

export type SensitiveClass = (typeof SENSITIVE_ACTIONS)[number];

export type SensitiveAction = { kind: SensitiveClass; action: string };

/** By their names in lower case. */
const ALL = new Map(
  SENSITIVE_ACTIONS.flatMap((kind) =>
    kind.actions.map((action): [string, SensitiveAction] => [
      action.toLowerCase(),
      { kind, action },
    ]),
  ),
);
const RANKS = new Map(Array.from(ALL.values(), (each, rank) => [each, rank]));

/** The sensitive actions that these patterns match, the most dangerous first. */
export function sensitiveAmong(patterns: string[]): SensitiveAction[] {
  const matches = concatMap(patterns, (pattern) => {
    const key = pattern.toLowerCase();
    if (!hasWildcard(key)) return [ALL.get(key)].filter(isDefined);
    return [...ALL].filter(([name]) => covers(key, name)).map(([, match]) => match);
  });
  return unique(matches).sort((a, b) => (RANKS.get(a) ?? 0) - (RANKS.get(b) ?? 0));
}
