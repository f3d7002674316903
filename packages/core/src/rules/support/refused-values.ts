// Values that AWS refuses outright, in calls that the predictor does not model.
import { cached, concatMap } from "@iam-radius/common";
import type { RefusedValue } from "@iam-radius/views/findings";
import { textOfValue, type Ends } from "../../access/links/ends";
import type { Entity } from "../../model/entity";
import type { Operation, Prediction } from "../../model/prediction";
import type { Instance } from "../../model/stack";
import { attributesAt, valuesAt } from "../../model/value";
import { TEMPLATE_WORKLOADS } from "../../resources/cloudformation-workloads";
import { bucketIn } from "../../resources/public-access";
import { WORKLOADS } from "../../resources/workload-table";

export type Refusal = { refused: RefusedValue; certain: boolean };
type Context = { prediction: Prediction; ends: Ends };
type Check = (operation: Operation, context: Context) => Refusal | undefined;

const valuesOf = ({ resource }: Instance, path: string, side: "before" | "after" = "after") =>
  valuesAt(attributesAt(resource, side), path);

/** The values that the operation sets. AWS has evidently accepted those that an update leaves as they are. */
function newTexts({ instance, kind }: Operation, path: string): string[] {
  const olds = kind === "update" ? valuesOf(instance, path, "before").map(textOfValue) : [];
  return valuesOf(instance, path)
    .flatMap((value) => textOfValue(value) ?? [])
    .filter((text) => !olds.includes(text));
}

const reservedGroup: Check = (operation) => {
  const groups = concatMap(["kubernetes_groups", "KubernetesGroups"], (path) =>
    operation.instance.resource.after?.[path] ? newTexts(operation, path) : undefined,
  );
  const value = groups.find((group) => group.startsWith("system:"));
  return value ? { refused: { reason: "reserved-group", value }, certain: true } : undefined;
};

/** A role's name passes only where a profile has the same name, as one that the console made does. */
const roleForProfile: Check = (operation, { ends, prediction }) => {
  const { instance } = operation;
  const { type } = instance.resource;
  const paths = (WORKLOADS[type] ?? TEMPLATE_WORKLOADS[type])?.profiles ?? [];
  for (const value of paths.flatMap((path) => newTexts(operation, path))) {
    const role = ends.referredTo(value, instance.stack);
    const isReference = role?.type?.defines?.kind === "role";
    const isArn =
      /^arn:[^:]*:iam::.*:role\//.test(value) || (isReference && /\.arn\W$/i.test(value));
    const isNewRolesName = isReference || namesOfNewRoles(prediction).has(value);
    if (isArn || (isNewRolesName && !profileNames(prediction).has(value)))
      return { refused: { reason: "role-for-profile", value }, certain: isArn };
  }
  return undefined;
};

const names = new WeakMap<Prediction, Map<Entity["kind"], Set<string | undefined>>>();

function namesOf(prediction: Prediction, kind: Entity["kind"], onlyNew: boolean) {
  const known = cached(names, prediction, () => new Map<Entity["kind"], Set<string | undefined>>());
  return cached(known, kind, () => {
    const found = [...prediction.entities.values()].filter(
      ({ entity, before }) => entity.kind === kind && entity.definedBy && !(onlyNew && before),
    );
    return new Set(found.map(({ entity }) => entity.name));
  });
}

const namesOfNewRoles = (prediction: Prediction) => namesOf(prediction, "role", true);
const profileNames = (prediction: Prediction) => namesOf(prediction, "instance-profile", false);

const ownerships = new WeakMap<Prediction, Map<Entity | undefined, Operation>>();

function ownershipOf(prediction: Prediction, bucket: Entity): Operation | undefined {
  const byBucket = cached(ownerships, prediction, () => {
    const own = prediction.operations.filter(
      ({ instance, kind }) =>
        instance.resource.type === "aws_s3_bucket_ownership_controls" && kind !== "destroy",
    );
    return new Map(own.map((each) => [each.instance.after && bucketIn(each.instance.after), each]));
  });
  return byBucket.get(bucket);
}

const ACLS_OFF: RefusedValue = { reason: "acls-off" };
const turnsAclsOn = (instance: Instance, path: string) =>
  valuesOf(instance, path).some((value) => value !== "BucketOwnerEnforced");

/** A new bucket has ACLs off until its ownership controls say otherwise. */
const aclResource: Check = (operation, { prediction }) => {
  const { instance, kind } = operation;
  const isAcl = instance.resource.type === "aws_s3_bucket_acl" && kind === "create";
  const bucket = isAcl && instance.after ? bucketIn(instance.after) : undefined;
  const isNew = bucket?.definedBy?.resource.actions.includes("create") && !bucket.unjoined;
  if (!bucket || !isNew || instance.isExcerpt) return undefined;
  const controls = ownershipOf(prediction, bucket);
  if (!controls || !turnsAclsOn(controls.instance, "rule.object_ownership"))
    return { refused: ACLS_OFF, certain: true };
  const mayWait = instance.resource.opaque ?? prediction.precedes(controls, operation);
  return mayWait ? undefined : { refused: { reason: "acl-before-ownership" }, certain: false };
};

/** A bucket's own ACL is sent when it is created. S3 then takes only those that give others nothing. */
const aclOfBucket: Check = (operation) => {
  const { instance, kind } = operation;
  if (kind !== "create" || instance.type?.defines?.type !== "bucket") return undefined;
  const acl = instance.after?.text("AccessControl") ?? instance.after?.text("acl");
  const isRefused =
    acl !== undefined &&
    !/^(?:private|bucket-?owner-?(?:full-?control|read))$/i.test(acl) &&
    !turnsAclsOn(instance, "OwnershipControls.Rules.ObjectOwnership");
  return isRefused ? { refused: ACLS_OFF, certain: true } : undefined;
};

const CHECKS = [reservedGroup, roleForProfile, aclResource, aclOfBucket];

export function refusalOf(operation: Operation, context: Context): Refusal | undefined {
  const { kind, instance } = operation;
  if (kind === "destroy" || !instance.type) return undefined;
  for (const check of CHECKS) {
    const refusal = check(operation, context);
    if (refusal) return refusal;
  }
  return undefined;
}
