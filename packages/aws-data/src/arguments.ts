/** Why an argument, or a whole type, decides access. */
export type Concern =
  | "role"
  | "policy"
  | "principal"
  | "acl"
  | "share"
  | "authoriser"
  | "credential"
  | "key-state"
  | "runs"
  | "tag"
  /** These two matter only where something that is already in use changes. */
  | "encryption"
  | "shape";

export type DecidingArgument = {
  concern: Concern;
  /** The provider fills it in where the code leaves it out. */
  computed?: true;
  /** What AWS does where it is unset, if that is not "nothing". */
  usual?: string | number | boolean;
};

/** The arguments of a resource or of a nested block. Names that are in none of the four are unknown. */
export type ArgumentBlock = {
  /** With spaces between them. Their values are still searched for principals and policies. */
  inert?: string;
  /** The same for outputs and free text, whose values do not matter. */
  ignored?: string;
  deciding?: Record<string, DecidingArgument>;
  blocks?: Record<string, ArgumentBlock>;
};

export type TypeArguments = ArgumentBlock & {
  /** Set if making or deleting such a resource decides access, whatever its arguments. */
  whole?: Concern;
  /** The same for deleting alone. */
  onDelete?: Concern;
};

const CLOUD_CONTROL_TYPE = /^(?:awscc_([a-z0-9]+)_(\w+)|AWS::(\w+)::(\w+))$/;

/** Cloud Control's provider has CloudFormation's types and properties, in another spelling. */
export function isCloudControlType(type: string): boolean {
  return CLOUD_CONTROL_TYPE.test(type);
}

/** The one spelling of such a type's or property's name. */
export function plainName(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}

export function keyOfType(type: string): string {
  const parts = CLOUD_CONTROL_TYPE.exec(type)?.slice(1).filter(Boolean);
  return parts ? parts.map(plainName).join("::") : type;
}
