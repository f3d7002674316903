import { isDefined } from "@iam-radius/common";
import { withoutKeys } from "../model/address";
import type { Resource } from "../model/input";
import { InputError } from "../model/input-error";
import { isAttributes, isUnknown, mapValues, type Unknown, type Value } from "../model/value";
import { reduce } from "../read/reduce";

export function cannotPreview(why: string): InputError {
  return new InputError(
    "unsupported",
    `This fix cannot be previewed: ${why}. Make it, and upload the new plan.`,
  );
}

export const inModule = (module: string, address: string) =>
  module ? `${module}.${address}` : address;

/** The resources that a fix's text declares, as the ordinary reader finds them, placed in one module of a plan. */
export async function declaredBy(
  hcl: string,
  module: string,
  plan: Resource[],
): Promise<Resource[]> {
  const byAddress = new Map(plan.map((resource) => [resource.address, resource]));
  const [source] = await reduce([{ name: "fix.tf", bytes: new TextEncoder().encode(hcl) }]);
  if (!source || /\bvar\./.test(hcl))
    throw cannotPreview("it reads a variable, whose value is not stored");

  return source.resources.map(({ address, type, before = {}, configured }) => {
    const dependsOn = new Set<string>();
    const resolved = (value: Value): Value => {
      if (Array.isArray(value)) return value.map(resolved);
      if (isAttributes(value)) return mapValues(value, resolved);
      if (!isUnknown(value)) return value;
      const unknown: Unknown = value;
      const references = unknown.$unknown.map((each) => ({
        ...each,
        address: inModule(module, each.address),
      }));
      for (const each of references) dependsOn.add(withoutKeys(each.address));
      const [known] = references
        .map(
          ({ address: at, attribute = "" }) =>
            (byAddress.get(at)?.after ?? byAddress.get(at)?.before)?.[attribute],
        )
        .filter(isDefined);
      const isWhole = references.length === 1 && unknown.text === undefined;
      return isWhole && typeof known === "string" ? known : { ...unknown, $unknown: references };
    };
    const after = mapValues(before, resolved);
    return {
      address: inModule(module, address),
      type,
      actions: ["create"],
      after,
      configured,
      dependsOn: [...dependsOn],
    };
  });
}
