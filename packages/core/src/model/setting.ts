import type { Concern } from "@iam-radius/common";

/** An argument that decides access and is not analysed. Its value is never kept. */
export type UnanalysedArgument = {
  /** A dot reaches into a block or names a tag. "" stands for the resource as a whole. */
  name: string;
  concern: Concern;
  /** Tells two values apart. */
  hash: string;
  /**
   * The value is not known. `referenced`: the hash covers the expression. `unshown`: nothing does.
   * `maybe-default`: the provider chooses it, unless the code, which the input lacks, sets it.
   * `likely-default`: the same, and the input has no sign that the code does.
   */
  unknown?: "referenced" | "unshown" | "maybe-default" | "likely-default";
};

export function mayBeDefault({ unknown }: Pick<UnanalysedArgument, "unknown">): boolean {
  return unknown === "maybe-default" || unknown === "likely-default";
}

/** An unanalysed argument that belongs to no resource, such as an action or a macro. */
export type UnanalysedEdit = UnanalysedArgument & {
  address: string;
  /** What the reference check found it to depend on, as a phrase. */
  dependsOn?: string;
};

export type Lifecycle = "create" | "update" | "replace" | "delete";

export function lifecycleOf(actions: string[]): Lifecycle | undefined {
  if (actions.includes("delete")) return actions.includes("create") ? "replace" : "delete";
  return actions.includes("create") ? "create" : actions.includes("update") ? "update" : undefined;
}

/** Whether the setting matters for this action. Encryption, names and limits do only on update or replace. */
export function mattersOn(
  lifecycle: Lifecycle,
  { name, concern }: Omit<UnanalysedArgument, "hash">,
): boolean {
  if (name === "")
    return concern === "key-state" ? /replace|delete/.test(lifecycle) : lifecycle !== "update";
  if (concern !== "encryption" && concern !== "shape" && concern !== "choice") return true;
  return lifecycle === "update" || lifecycle === "replace";
}

/** The settings that differ between a resource in two states or templates, where no plan gives a diff. */
export function settingsBetween(
  lifecycle: Lifecycle,
  before: UnanalysedArgument[] = [],
  after: UnanalysedArgument[] = [],
): UnanalysedArgument[] {
  const keyOf = ({ name, hash }: UnanalysedArgument) => `${name} ${hash}`;
  const [old, names] = [new Set(before.map(keyOf)), new Set(after.map(({ name }) => name))];
  const dropped = before.filter(({ name }) => !names.has(name));
  return [
    ...after.filter((setting) => setting.name === "" || !old.has(keyOf(setting))),
    ...dropped.map((each) => (lifecycle === "delete" ? each : { ...each, hash: "" })),
  ].filter((setting) => mattersOn(lifecycle, setting));
}

/** The same for the settings of no resource. */
export function looseSettingsBetween(before: UnanalysedEdit[] = [], after: UnanalysedEdit[] = []) {
  const keyOf = ({ address, name }: UnanalysedEdit) => `${address} ${name}`;
  const hashes = (side: UnanalysedEdit[]) => new Map(side.map((each) => [keyOf(each), each.hash]));
  const [old, current] = [hashes(before), hashes(after)];
  return [
    ...after.filter((each) => old.get(keyOf(each)) !== each.hash),
    ...before.filter((each) => !current.has(keyOf(each))),
  ];
}
