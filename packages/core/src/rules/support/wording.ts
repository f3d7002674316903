import { code, listed, unique, verb } from "@iam-radius/common";
import { named } from "../../model/entity";
import type { Grant } from "../../model/grant";
import type { Ownership } from "../../model/prediction";
import type { Instance } from "../../model/stack";

export const holdersIn = (grants: Grant[]) => named(grants.map(({ from }) => from));
export const targetsIn = (grants: Grant[]) => named(grants.map(({ to }) => to));

/** "30 roles lose", "billing loses". */
export function holdersDo(grants: Grant[], plural: string, singular?: string): string {
  return `${holdersIn(grants)} ${verb(unique(grants.map(({ from }) => from)), plural, singular)}`;
}

export function addressesOf(instances: Instance[]): string {
  const label = ({ address, stack }: Instance) =>
    stack.role === "context" ? `${code(address)} in ${stack.name}` : code(address);
  return listed(instances.map(label), 2);
}

/** "every holder of logs", "every managed policy of pods". */
export function scopeInWords({ claim: { scope } }: Ownership): string {
  const member =
    scope.side === "to"
      ? ({ membership: "member" }[String(scope.kind)] ?? "holder")
      : ({ inline: "inline policy" }[String(scope.kind)] ?? "managed policy");
  return `every ${member} of ${named([scope.anchor])}`;
}

/** The resource, or for a role the argument, that owns a scope. */
export function ownerInWords({ instance, claim }: Ownership): string {
  const address = addressesOf([instance]);
  return instance.type?.defines ? `${code(claim.argument)} on ${address}` : address;
}
