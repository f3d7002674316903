// Reads a resource's links from its arguments.
import { cached, concatMap } from "@iam-radius/common";
import type { Entity } from "../../model/entity";
import type { Side } from "../../model/prediction";
import { instancesOf, type Instance, type World } from "../../model/stack";
import { attributesAt, isUnknown, valuesAt, type Value } from "../../model/value";
import { KEY_ARGUMENTS, linkTypesOf } from "../../resources/links";
import type { LinkType } from "../../resources/links/table";
import { Ends, entityOf, textOfValue, type End } from "./ends";

/** One resource's use of another, on one side of the change. */
export type Link = {
  type: LinkType;
  instance: Instance;
  side: Side;
  /** What stops working without the permission, where the inputs show it. */
  subject?: End;
  target: End;
  actions: string[];
  /** The resource whose key `target` is, where the link is about that key. */
  encrypted?: End;
  /** The role that the link is given. `unknown`: the inputs do not show which. */
  role?: Entity | "unknown";
};

/** The target of a link that is to no one resource. */
const NETWORK: End = { service: "ec2", arn: "*", text: "*" };

/** The services whose callers need the key themselves. */
const ENCRYPTING = ["sqs", "sns", "secretsmanager", "s3"];

function isSet(value: Value): boolean {
  if (isUnknown(value)) return value.$unknown.length > 0 || value.opaque === true;
  return Boolean(value) && value !== "false";
}

const isOff = (value: Value) => value === false || value === "false" || value === "DISABLED";

export class LinkFinder {
  readonly ends: Ends;
  private readonly bucketKeys = new Map<Side, Map<Instance | undefined, Instance>>();

  constructor(private readonly world: World) {
    this.ends = new Ends(world);
  }

  of(instance: Instance, side: Side): Link[] {
    const attributes = attributesAt(instance.resource, side);
    return concatMap(linkTypesOf(instance.resource.type) ?? [], (type) => {
      if (type.enabled && valuesAt(attributes, type.enabled).some(isOff)) return [];
      const blocks = type.block ? valuesAt(attributes, type.block) : [attributes];
      return concatMap(blocks, (block) => this.inBlock(type, instance, side, block));
    });
  }

  private inBlock(type: LinkType, instance: Instance, side: Side, block?: Value): Link[] {
    if (type.when && !valuesAt(block, type.when).some(isSet)) return [];
    const targets = type.target
      ? valuesAt(block, type.target).flatMap(
          (value) => this.endOf(value, instance, side, type.byName) ?? [],
        )
      : [NETWORK];
    if (targets.length === 0) return [];

    const attributes = attributesAt(instance.resource, side);
    const subject = type.subject
      ? this.endOf(valuesAt(attributes, type.subject[0])[0], instance, side, type.subject[1])
      : this.ends.of(instance, side);
    const given = type.role ? valuesAt(block, type.role).find(isSet) : undefined;
    const role = given === undefined ? undefined : this.roleOf(given, instance, side);
    return targets.flatMap((target) => {
      const { actions, keyActions } = type.need;
      const own = actions[target.service];
      if (!own) return [];
      const link: Link = { type, instance, side, subject, target, actions: own, role };
      const key = keyActions && this.keyOf(target, side);
      return key ? [link, { ...link, target: key, actions: keyActions, encrypted: target }] : link;
    });
  }

  private endOf(value: Value | undefined, from: Instance, side: Side, byName?: string) {
    const text = textOfValue(value);
    return text === undefined ? undefined : this.ends.find(text, from, side, byName);
  }

  private roleOf(value: Value, from: Instance, side: Side): Entity | "unknown" {
    const text = textOfValue(value) ?? "";
    const role =
      entityOf(this.ends.referredTo(text, from.stack), side) ??
      this.world.directory.find(text, from.stack);
    return role?.kind === "role" ? role : "unknown";
  }

  private keyOf({ instance, service }: End, side: Side): End | undefined {
    if (!instance || !ENCRYPTING.includes(service)) return undefined;
    const holder = this.encryptionOfBuckets(side).get(instance) ?? instance;
    const path = KEY_ARGUMENTS[holder.resource.type]?.key;
    const [value] = path ? valuesAt(attributesAt(holder.resource, side), path) : [];
    const key = this.endOf(value, holder, side, "kms");
    return key?.service === "kms" ? key : undefined;
  }

  /** In Terraform, a bucket's encryption is a resource of its own. */
  private encryptionOfBuckets(side: Side) {
    return cached(this.bucketKeys, side, () => {
      const byBucket = new Map<Instance | undefined, Instance>();
      for (const instance of instancesOf(this.world.stacks)) {
        const path = KEY_ARGUMENTS[instance.resource.type]?.bucket;
        if (!path) continue;
        const [bucket] = valuesAt(attributesAt(instance.resource, side), path);
        byBucket.set(this.endOf(bucket, instance, side, "s3")?.instance, instance);
      }
      return byBucket;
    });
  }
}
