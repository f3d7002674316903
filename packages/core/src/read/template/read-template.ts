import { code, listed, unique } from "@iam-radius/common";
import { knotsOf } from "../../model/cycles";
import type { Gap, Input, Resource } from "../../model/input";
import { isObject, objectOf, type JsonObject } from "../../model/json";
import { resourceType } from "../../resources";
import { ArgumentSorter } from "../arguments/sorter";
import { keepListed, listedArguments } from "../keep";
import { Intrinsics } from "./intrinsics";
import { linksOf } from "./links";
import { parseTemplate } from "./parse";
import { withoutProse } from "./prose";
import { macrosOf, settingsOfResource } from "./settings";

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

function untypedGap(template: JsonObject, typed: Set<string>): Gap[] {
  const untyped = Object.keys(objectOf(template.Resources)).filter(
    (id) => !typed.has(id) && !id.startsWith("Fn::"),
  );
  if (untyped.length === 0 && isObject(template.Resources)) return [];
  const message = `${listed(untyped.map(code)) || "`Resources`"} has no \`Type\`, or is not a map, so it is left out. Give the whole template.`;
  return [{ title: "Some of the template is not valid", message, blocks: true }];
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
  const text = withoutProse(asYamlTakesIt(saved));
  const { template, lineOf } = await parseTemplate(text);
  const declared = Object.entries(objectOf(template.Resources)).filter(
    (entry): entry is [string, JsonObject] =>
      isObject(entry[1]) && typeof entry[1].Type === "string",
  );
  const ids = new Set(declared.map(([id]) => id));
  const intrinsics = new Intrinsics(template, ids);
  const links = declared.map(([id, body]) => linksOf(id, body, ids));
  const sorter = await ArgumentSorter.for(declared.map(([, body]) => String(body.Type)));
  const off: string[] = [];

  const resources = declared.map(([address, body], index): Resource => {
    const type = String(body.Type);
    const isOn = typeof body.Condition !== "string" || intrinsics.holds(body.Condition);
    const name = resourceType(type)?.defines?.name;
    const kept = listedArguments(type).filter((argument) => isOn || argument === name);
    if (!isOn && resourceType(type)) off.push(address);
    const properties = objectOf(body.Properties);
    const evaluated = objectOf(intrinsics.evaluate(properties));
    const values = Object.fromEntries(kept.map((each) => [each, evaluated[each] ?? null]));
    return {
      address,
      type,
      actions: ["no-op"],
      before: keepListed(type, values),
      dependsOn: unique(links[index]?.map(({ to }) => to) ?? []).sort(),
      retained: String(body.DeletionPolicy).startsWith("Retain") || undefined,
      settings: settingsOfResource(template, body, evaluated, sorter),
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
    sortsArguments: true,
    complete: true,
    tool: { name: "cloudformation" },
    gaps: [
      ...transformGap(template, resources),
      ...conditionGaps(intrinsics, off),
      ...untypedGap(template, ids),
    ],
    looseSettings: macrosOf(template),
    cycles,
    resources,
  };
}
