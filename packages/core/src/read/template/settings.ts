import { objectOf, orNothing, sortedUnique, type JsonObject } from "@iam-radius/common";
import type { UnanalysedArgument, UnanalysedEdit } from "../../model/setting";
import { isOwnArgument } from "../../resources";
import type { ArgumentClassifier } from "../arguments/classifier";
import { fingerprintOf } from "../arguments/values";
import { listedArguments } from "../keep";
import { variantsOf } from "./variants";

const SAM = "AWS::Serverless-2016-10-31";
/** The effect of these transforms is known. Any other macro may rewrite the whole template. */
const KNOWN_TRANSFORMS = [SAM, "AWS::LanguageExtensions", "AWS::SecretsManager-2020-07-23"];

/** What decides access in one resource of a template, and is not analysed. */
export function settingsOfResource(
  template: JsonObject,
  body: JsonObject,
  evaluated: JsonObject,
  classifier: ArgumentClassifier,
): UnanalysedArgument[] | undefined {
  const [type, properties] = [String(body.Type), objectOf(body.Properties)];
  const settings = classifier.ofStanding(type, { ...evaluated, Connectors: body.Connectors }) ?? [];

  // With other parameters, a property that the defaults leave unset may be set.
  const choosable = classifier.ofStanding(type, properties) ?? [];
  const names = [
    ...listedArguments(type).filter((name) => isOwnArgument(type, name)),
    ...choosable.map(({ name }) => name.split(".")[0] ?? ""),
  ];
  const deciding = sortedUnique(names.filter((name) => !/^tags$/i.test(name)));
  const variants =
    deciding.length > 0 &&
    variantsOf(
      template,
      body.Condition,
      deciding.map((name) => properties[name]),
    );
  if (variants) settings.push({ name: "Condition", concern: "choice", hash: variants });
  // In a template, an unknown is named by its expression.
  return orNothing(settings.map((setting) => ({ ...setting, unknown: undefined })));
}

/** CloudFormation puts the stack's tags on each resource, unless that has its own tag with the same key. */
export function withStackTags(
  own: UnanalysedArgument[] = [],
  tags: JsonObject,
): UnanalysedArgument[] | undefined {
  const inherited = Object.entries(tags)
    .map(([key, value]): UnanalysedArgument => {
      const name = `tags.${key}`;
      return { name, concern: "tag", hash: fingerprintOf(name, value).hash };
    })
    .filter(({ name }) => !own.some((setting) => setting.name === name));
  return orNothing([...own, ...inherited]);
}

/** Outputs whose value the parameters choose. The stacks that read them see only the defaults' choice. */
export function choicesAmongOutputs(template: JsonObject): UnanalysedEdit[] {
  return Object.entries(objectOf(template.Outputs)).flatMap(([name, output]) => {
    const { Condition, Value } = objectOf(output);
    const hash = variantsOf(template, Condition, [Value]);
    return hash ? { address: `Outputs.${name}`, name: "", concern: "choice", hash } : [];
  });
}

/** The parts of a template that CloudFormation rewrites before it deploys. */
export function macrosOf(template: JsonObject): UnanalysedEdit[] {
  const transforms = [template.Transform ?? []].flat();
  const rewritesAll =
    transforms.some((name) => !KNOWN_TRANSFORMS.some((known) => known === name)) ||
    JSON.stringify(template).includes('"Fn::Transform"');
  const loops = Object.entries(objectOf(template.Resources)).filter(([id]) =>
    id.startsWith("Fn::"),
  );
  const globals = Object.entries(objectOf(template.Globals)).flatMap(([kind, shared]) =>
    Object.entries(objectOf(shared))
      .filter(
        ([name, value]) =>
          objectOf(value).Role !== undefined ||
          /Auth|Role|Polic|Permissions|Url|Definition|Kms|KMS/.test(name),
      )
      .map(([name, value]) => [`Globals.${kind}.${name}`, value] as const),
  );
  const parts = [
    ...(rewritesAll ? [["Transform", template] as const] : []),
    // A loop's list is often a parameter or a mapping.
    ...loops.map(([id, loop]) => [id, [loop, template.Parameters, template.Mappings]] as const),
    ...globals,
  ];
  return parts.map(([address, value]) => ({
    address,
    name: "",
    concern: "macro",
    hash: fingerprintOf("", value).hash,
  }));
}
