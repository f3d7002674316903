import { unique } from "../../model/collections";
import { knotsOf } from "../../model/cycles";
import type { Gap, Input, Resource } from "../../model/input";
import { isObject, objectOf, type JsonObject } from "../../model/json";
import { code, listed } from "../../model/phrases";
import { resourceType } from "../../resources";
import { isGoverningType } from "../../resources/unanalysed";
import { keepListed, listedArguments } from "../keep";
import { fingerprintOf } from "../unanalysed";
import { Intrinsics } from "./intrinsics";
import { linksOf } from "./links";
import { parseTemplate } from "./parse";
import { variantsOf } from "./variants";

function transformGap(template: JsonObject, resources: Resource[]): Gap[] {
  const expanded = resources.filter(({ type }) =>
    /^AWS::(Serverless::|CloudFormation::Stack$)/.test(type),
  );
  const hasConnectors = Object.values(objectOf(template.Resources)).some(
    (each) => objectOf(each).Connectors,
  );
  if (!template.Transform && expanded.length === 0 && !hasConnectors) return [];
  const where =
    expanded.length > 0 ? ` for ${listed(expanded.map(({ address }) => code(address)))}` : "";
  const message = `A transform such as SAM, or a nested stack, adds roles and policies${where} that this template does not show. Give the processed template: \`aws cloudformation get-template --template-stage Processed\`.`;
  return [{ title: "Roles that a transform adds", message }];
}

function conditionGaps({ undecided }: Intrinsics, off: string[]): Gap[] {
  const gaps = [
    off.length > 0 && {
      title: "Resources that a condition switches off",
      message: `With the parameters' defaults, ${listed(off.map(code))} is not made, so what it grants is not drawn.`,
    },
    undecided.size > 0 && {
      title: "Conditions that the defaults do not decide",
      message: `${listed([...undecided].map(code))} turns on a value that the template does not give, and is taken to be true.`,
    },
  ];
  return gaps.filter((gap) => gap !== false);
}

/** A transform makes the role of a SAM function from its `Policies`, which are not analysed. */
function governsAccess(type: string, properties: JsonObject): boolean {
  if (resourceType(type)) return type.startsWith("AWS::Serverless::") && !properties.Role;
  const isDocument = (key: string) =>
    /Polic(y|ies)(Document|Text)?$/.test(key) && objectOf(properties[key]).Statement;
  return isGoverningType(type) || Object.keys(properties).some(isDocument);
}

/** Without lone carriage returns and the fences of a paste. Its length stays, so a patch still fits. */
function asYamlTakesIt(text: string): string {
  return text.replace(/\r(?!\n)/g, "\n").replace(/^```\w*/gm, (fence) => " ".repeat(fence.length));
}

/** Reads a CloudFormation template, in YAML or JSON. What it declares merely stands. */
export async function readTemplate(
  label: string,
  saved: string,
  hash: () => string,
): Promise<Input> {
  const text = asYamlTakesIt(saved);
  const { template, lineOf } = await parseTemplate(text);
  const declared = Object.entries(objectOf(template.Resources)).filter(
    (entry): entry is [string, JsonObject] =>
      isObject(entry[1]) && typeof entry[1].Type === "string",
  );
  const ids = new Set(declared.map(([id]) => id));
  const intrinsics = new Intrinsics(template, ids);
  const links = declared.map(([id, body]) => linksOf(id, body, ids));
  const off: string[] = [];

  const resources = declared.map(([address, body], index): Resource => {
    const type = String(body.Type);
    const isOn = typeof body.Condition !== "string" || intrinsics.holds(body.Condition);
    const name = resourceType(type)?.defines?.name;
    const kept = listedArguments(type).filter((argument) => isOn || argument === name);
    if (!isOn && resourceType(type)) off.push(address);
    const properties = objectOf(body.Properties);
    const values = Object.fromEntries(
      kept.map((each) => [each, intrinsics.evaluate(properties[each]) ?? null]),
    );
    const governs = governsAccess(type, properties);
    const granted = governs && fingerprintOf(intrinsics.evaluate(properties));
    const deciding = listedArguments(type).map((argument) => properties[argument]);
    const variants =
      (governs || deciding.length > 0) && variantsOf(template, body.Condition, deciding);
    return {
      address,
      type,
      actions: ["no-op"],
      before: keepListed(type, values),
      dependsOn: unique(links[index]?.map(({ to }) => to) ?? []).sort(),
      retained: String(body.DeletionPolicy).startsWith("Retain") || undefined,
      governsAccess: governs || undefined,
      fingerprint: [granted, variants].filter(Boolean).join(" ") || undefined,
      at: { file: label, line: lineOf(address) },
    };
  });

  const knots = knotsOf(links.flat());
  const cycles =
    knots.length > 0
      ? (await import("./describe-cycles")).describeCycles(
          { label, text, hash: hash(), template },
          knots,
        )
      : undefined;
  return {
    version: 1,
    label,
    kind: "template",
    format: "CloudFormation template",
    complete: true,
    tool: { name: "cloudformation" },
    gaps: [...transformGap(template, resources), ...conditionGaps(intrinsics, off)],
    cycles,
    resources,
  };
}
