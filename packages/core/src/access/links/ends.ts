// Finds the resource that an argument names, whether by a reference, an ARN or a name.
import {
  cached,
  groupBy,
  hasPlaceholder,
  knownParts,
  placeholdersIn,
  startsWithPlaceholder,
} from "@iam-radius/common";
import { lastSegment } from "@iam-radius/iam";
import { formatPart, withoutKeys } from "../../model/address";
import type { Entity } from "../../model/entity";
import type { Side } from "../../model/prediction";
import { instancesOf, type Instance, type Stack, type World } from "../../model/stack";
import { isUnknown, placeholder, type Value } from "../../model/value";
import { END_TYPES, endTypeOf, genericArn, literalArn } from "./end-types";

/** One end of a link. */
export type End = {
  service: string;
  /** Its ARN, with a wildcard for each part that is not known. */
  arn: string;
  /** Absent if no input has its resource. */
  instance?: Instance;
  /** The argument's value, with a placeholder for what is unknown. */
  text: string;
};

/** `undefined` for a value that may be made of several things. */
export function textOfValue(value: Value | undefined): string | undefined {
  if (!isUnknown(value)) return typeof value === "string" && value !== "" ? value : undefined;
  if (value.text !== undefined) return value.text;
  const [only, other] = value.$unknown;
  if (!only || other || value.opaque) return undefined;
  const { address, sameKey: key } = only;
  return placeholder({ ...only, address: formatPart({ name: address, key }) });
}

/** The workload, queue, role or the like that a resource defines. */
export function entityOf(instance: Instance | undefined, side: Side): Entity | undefined {
  return instance?.type?.defines && instance[side]?.self;
}

/** The same, or for a function the entity that its permissions are on. */
export function policyHolderOf(instance: Instance | undefined, side: Side): Entity | undefined {
  const values = instance?.[side];
  return (values && instance.type?.hosts?.entity(values)) ?? entityOf(instance, side);
}

function nameOf(instance: Instance, side: Side): string | undefined {
  const argument = END_TYPES[instance.resource.type]?.name;
  return argument === undefined ? undefined : instance[side]?.text(argument);
}

export class Ends {
  private readonly byAddress = new Map<Stack, Map<string, Instance[]>>();
  private readonly byName = new Map<Side, Map<string, Instance[]>>();

  constructor(private readonly world: World) {}

  /** The resource whose attribute the text starts with. */
  referredTo(text: string, from: Stack): Instance | undefined {
    if (!startsWithPlaceholder(text)) return undefined;
    const name = placeholdersIn(text)[0]?.replace(/^new /, "") ?? "";
    const addresses = [name, name.replace(/\.\w+$/, "")];
    const index = cached(this.byAddress, from, () => {
      const all = instancesOf(from.siblings ?? [from]);
      const current = all.filter(({ resource }) => !resource.deposed);
      return new Map([
        ...groupBy(current, ({ block }) => block),
        ...groupBy(current, ({ address }) => address),
      ]);
    });
    const found = [...addresses, ...addresses.map(withoutKeys)]
      .map((address) => index.get(address))
      .find((instances) => instances !== undefined);
    return found?.length === 1 ? found[0] : undefined;
  }

  /** `byName` is the service that a bare name belongs to. */
  find(given: string, from: Instance, side: Side, byName?: string): End | undefined {
    const text = /:lambda:path\/[^/]+\/functions\/(.+)\/invocations$/.exec(given)?.[1] ?? given;
    const referred = this.referredTo(text, from.stack);
    if (referred) return this.ofReference(referred, text, side);

    const arn = literalArn(text, byName);
    const service = arn?.split(":")[2];
    if (!arn || !service || hasPlaceholder(service)) return undefined;
    const instance =
      this.world.directory.find(text, from.stack)?.definedBy ??
      this.named(service, arn, from, side);
    const isOfService = instance && endTypeOf(instance)?.service === service;
    // A text that starts with an unknown may be a whole ARN, unless it is the name of a resource.
    if (startsWithPlaceholder(text) && !isOfService) return undefined;
    return { service, arn, text, instance: isOfService ? instance : undefined };
  }

  /** A resource as an end of its own link. */
  of(instance: Instance, side: Side): End | undefined {
    return this.ofReference(instance, placeholder({ address: instance.address }), side);
  }

  private ofReference(instance: Instance, text: string, side: Side): End | undefined {
    const type = endTypeOf(instance);
    // A version or an alias has a policy of its own.
    const isQualified =
      type?.service === "lambda" && (knownParts(text).join("") !== "" || /qualified/.test(text));
    if (!type || isQualified) return undefined;
    const known = entityOf(instance, side)?.arn;
    const isShown = known?.startsWith("arn:") && type.service !== "dynamodb";
    const arn = known && isShown ? known : genericArn(type, nameOf(instance, side));
    return { service: type.service, arn, instance, text };
  }

  /** The one resource of that name, in the stack or else in its account. */
  private named(service: string, arn: string, from: Instance, side: Side): Instance | undefined {
    const index = cached(this.byName, side, () => {
      const all = instancesOf(this.world.stacks);
      return groupBy(
        all.filter((instance) => nameOf(instance, side) !== undefined),
        (instance) => `${endTypeOf(instance)?.service} ${nameOf(instance, side)}`,
      );
    });
    const [, , , region = "", account = "", ...rest] = arn.split(":");
    const name = lastSegment(rest.join(":").replace(/^function:|^rule\/\*/, ""));
    const fits = (given: string, own: string | undefined) =>
      own === undefined || !/^[\w-]+$/.test(given) || given === own;
    const namesakes = (index.get(`${service} ${name}`) ?? []).filter(
      (each) => fits(account, each.account.id) && fits(region, each[side]?.text("region")),
    );
    const near = namesakes.filter(({ stack }) => stack === from.stack);
    const [only, other] =
      near.length > 0 ? near : namesakes.filter((each) => each.account === from.account);
    return other ? undefined : only;
  }
}
