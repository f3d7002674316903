// What a stack exports to other stacks, and imports from them.
import { isObject, objectOf, sortedUnique, unique } from "@iam-radius/common";
import type { Sharing } from "../../model/input";
import { fingerprintOf, leavesOf, normalised } from "../arguments/values";
import { Unresolved } from "../keep";
import type { Deployment } from "./deployment";
import { spelled } from "./intrinsics";

function importsIn(value: unknown, found: unknown[] = []): unknown[] {
  if (isObject(value) && "Fn::ImportValue" in value) found.push(value["Fn::ImportValue"]);
  if (typeof value === "object" && value !== null)
    for (const item of Object.values(value)) importsIn(item, found);
  return found;
}

function exportsOf(deployment: Deployment): [string, Sharing["exports"][string]][] {
  return Object.entries(objectOf(deployment.template.Outputs)).flatMap(([output, body]) => {
    const { Name } = objectOf(objectOf(body).Export);
    const value = Name === undefined ? undefined : deployment.output(output);
    if (value === undefined) return [];
    const reads = leavesOf(value).flatMap((leaf) =>
      leaf instanceof Unresolved ? leaf.unknown.$unknown.map(({ address }) => address) : [],
    );
    const { hash } = fingerprintOf("", normalised(value));
    return [[spelled(deployment.intrinsics.evaluate(Name)), { hash, reads: unique(reads) }]];
  });
}

/** `undefined` if the stack and those nested in it share nothing. */
export function sharingOf(family: Deployment[]): Sharing | undefined {
  const exports = family.flatMap(exportsOf);
  const imports = family
    .filter(({ file }) => file.text.includes("ImportValue"))
    .flatMap((each) =>
      importsIn(each.declared.filter(([, body]) => each.isOn(body))).map((name) =>
        spelled(each.intrinsics.evaluate(name)),
      ),
    );
  return exports.length + imports.length > 0
    ? { exports: Object.fromEntries(exports), imports: sortedUnique(imports) }
    : undefined;
}
