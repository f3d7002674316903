import type { NodeKind } from "@iam-radius/contract";
import type { Instance } from "./stack";

export type Account = {
  /** Tells accounts apart, also while the id is unknown. */
  key: string;
  /** Twelve digits, or `aws` for the owner of AWS managed policies. */
  id?: string;
  partition: string;
  /** An ARN shows the partition. Otherwise it is taken to be `aws`. */
  showsPartition?: true;
};

/** One thing in AWS. There is one object for each, so entities compare with `===`. */
export type Entity = {
  readonly id: string;
  readonly kind: NodeKind;
  /** Absent for what no single account holds: Identity Center's objects, services, "anyone". */
  readonly account?: Account;
  /** Absent while only the apply can tell it. */
  readonly name?: string;
  /** The principal that an inline policy is part of. */
  readonly holder?: Entity;
  label?: string;
  noun?: string;
  /** As AWS has it or will make it. It may hold a `placeholder`. */
  arn?: string;
  /** The resource that manages it, else one that reads it. */
  definedBy?: Instance;
  /** It stands in for an end that could not be joined to anything. */
  unjoined?: true;
};

/** What to call an entity in a sentence. */
export function displayName({ kind, label, name, definedBy }: Entity): string {
  if (label === undefined && name !== undefined && kind.startsWith("sso-")) {
    // Identity Center's ids are long, and differ at the end.
    return `${kind === "sso-group" ? "Group" : "User"} …${name.slice(-8)}`;
  }
  return label ?? name ?? definedBy?.address ?? "unknown";
}
