import { cached, objectOf, oncePer, type JsonObject } from "@iam-radius/common";
import type { Location } from "@iam-radius/contract";
import { blocksOf, expressionOf, isNull, literalOf, type Value } from "@iam-radius/hcl";
import { formatPart } from "../../model/address";
import type { Written } from "../../model/code";
import { shortHashOf } from "../../model/hash";
import type { Resource } from "../../model/input";
import type { ArgumentClassifier } from "../arguments/classifier";
import { variablesOf } from "../code/outline";
import { resourceTarget } from "../code/targets";
import { plainOf, secretsIn } from "../hcl/plain";
import { keepListed, listedArguments, Unresolved } from "../keep";
import { PROVISIONER } from "../plan/changes";
import { argumentsOf, ignoredArguments } from "./arguments";
import { fingerprintOf } from "./fingerprint";
import type { Declaration } from "./module-code";
import type { ModuleInstance } from "./module-instance";
import type { ModuleNode } from "./module-tree";
import { referrersOf } from "./referrers";
import type { Repeat } from "./repetition";
import { providerOf } from "./source-providers";
import { spansOf } from "./spans";
import { fingerprintsOf, writtenOf } from "./written";

const COMPUTED = new Unresolved({ $unknown: [] });

/** Attributes that AWS computes are unknown if the code leaves them out. Any other that it leaves out is unset. */
const READ_FROM_AWS =
  /^(?:arn|id|unique_id|policy_id|key_id|json|policy|attachment_count|managed_policy_arns|inline_policy|path)$/;

const META_ARGUMENTS = new Set([
  "count",
  "for_each",
  "provider",
  "depends_on",
  "lifecycle",
  "provisioner",
  "connection",
]);

function withDefaults(type: string, plain: JsonObject): JsonObject {
  const whole = Object.fromEntries(Object.entries(plain).filter(([, value]) => value !== null));
  if (type.startsWith("data.")) return whole;
  for (const name of listedArguments(type)) {
    if (!(name in whole) && !READ_FROM_AWS.test(name))
      whole[name] = name === "name" ? COMPUTED : null;
  }
  return whole;
}

type Description = Pick<Resource, "settings" | "target" | "before"> & {
  fingerprints: Pick<Written, "rest" | "fixed">;
};

const descriptionsOf = oncePer<Declaration, Map<string, Description>>(() => new Map());

/**
 * What follows from the values of a block's arguments alone. Most blocks have the same values in
 * both versions of a stack, and many in each environment and instance, so equal values share it.
 */
function describe(
  type: string,
  block: Declaration,
  values: Map<string, Value>,
  classifier: ArgumentClassifier,
): Description {
  const plain = objectOf(plainOf(values));
  return cached(descriptionsOf(block), JSON.stringify(plain), () => ({
    settings: classifier.ofStanding(type, plain),
    target: resourceTarget(type, { region: plain.region ?? null }),
    before: keepListed(type, withDefaults(type, plain)),
    fingerprints: fingerprintsOf(type, values),
  }));
}

/** A module from elsewhere cannot be edited, so its resources are placed at the call. */
function placeOf(node: ModuleNode, block: Declaration): Location | undefined {
  if (!node.outline.isLocal && node.caller) return placeOf(node.caller.node, node.caller.call);
  return block.line === undefined ? undefined : { file: block.file, line: block.line };
}

/** One instance as the code declares it, with its values in `before`. Sensitive texts are added to `secrets`. */
export function declaredResource(
  module: ModuleInstance,
  name: string,
  block: Declaration,
  repeat: Repeat,
  classifier: ArgumentClassifier,
  secrets: Set<string>,
): Resource {
  const { node, context, prefix } = module;
  const { key, names } = repeat;
  const type = name.slice(0, name.lastIndexOf("."));
  const resource: Resource = {
    address: prefix + formatPart({ name, key }),
    type,
    provider: providerOf(node, block),
    actions: ["no-op"],
    dependsOn: [],
    at: placeOf(node, block),
  };
  const [lifecycle] = blocksOf(block, "lifecycle");
  if (literalOf(expressionOf(lifecycle, "create_before_destroy")) === true)
    resource.createBeforeDestroy = true;
  const listed = listedArguments(type);
  // A plan already tells which resources change.
  const matters = (argument: string) =>
    listed.includes(argument) ||
    !(META_ARGUMENTS.has(argument) || (context.planned && classifier.ignores(type, argument)));
  const values = argumentsOf(block, names, context.evaluator, matters);
  const { settings, target, before, fingerprints } = describe(type, block, values, classifier);
  // Later steps add to a resource's settings and values, so each resource gets its own copy.
  resource.settings = settings && [...settings];
  resource.target = target;
  const provisioners = blocksOf(block, "provisioner");
  if (provisioners.length > 0) {
    const commands = provisioners.map((each) => argumentsOf(each, names, context.evaluator));
    (resource.settings ??= []).push({ ...PROVISIONER, hash: shortHashOf(fingerprintOf(commands)) });
  }
  if (!context.planned) resource.written = writtenOf(module, block, repeat, values, fingerprints);
  if (listed.length === 0) return resource;

  resource.before = before && { ...before };
  resource.configured = listed.filter((argument) => !isNull(values.get(argument) ?? null));
  for (const secret of secretsIn(listed.map((argument) => values.get(argument) ?? null)))
    secrets.add(secret);
  const outlined = node.outline.resources.get(name);
  resource.variables = outlined && variablesOf(outlined, node.outline, listed);
  const named = ignoredArguments(lifecycle);
  const ignored = listed.filter((argument) => named.includes(argument) || named.includes("all"));
  if (ignored.length > 0) resource.ignored = ignored;
  const spans = node.outline.isLocal ? spansOf(block) : undefined;
  const referrers = spans && referrersOf(node.code, name);
  if (spans) resource.spans = referrers ? { ...spans, referrers } : spans;
  return resource;
}
