import { objectOf, orNothing, sortedUnique, textOf, type JsonObject } from "@iam-radius/common";
import type { Cycle } from "../../model/cycle";
import { cyclesOf } from "../../model/cycles";
import type { Input, InputProblem, Resource } from "../../model/input";
import type { UnanalysedArgument } from "../../model/setting";
import { resourceType } from "../../resources";
import { argumentsThatReplace } from "../../resources/replacing";
import { ArgumentClassifier } from "../arguments/classifier";
import { fingerprintOf, normalised } from "../arguments/values";
import { isKeptWhole, keepListed, listedArguments } from "../keep";
import type { Deployment } from "./deployment";
import { showsItsValue } from "./intrinsics";
import { linksOf, type PathLink } from "./links";
import { problemsOf } from "./problems";
import { choicesAmongOutputs, macrosOf, settingsOfResource, withStackTags } from "./settings";
import { sharingOf } from "./sharing";

/** It tells AWS which constructs are in use, and changes with each release of the CDK. */
const CDK_METADATA = "AWS::CDK::Metadata";

type Reading = {
  classifier: ArgumentClassifier;
  describeCycles(deployment: Deployment, cycles: PathLink[][]): Promise<Cycle[]>;
  /** Where the template's own metadata is switched off. */
  constructPathOf?: (logicalId: string) => string | undefined;
  /** The tags that the stack is deployed with. */
  stackTags?: JsonObject;
};

/** What a nested stack's resources inherit from the resource that nests it. */
type Parent = { isOn: boolean; isRetained: boolean; dependsOn: string[] };

type Part = { resources: Resource[]; problems: InputProblem[]; cycles: Cycle[] };

/** Once a nested stack's template is read, its address and the values passed to it are analysed. */
function notInNested(
  settings: UnanalysedArgument[] = [],
  body: JsonObject,
  { template }: Deployment,
) {
  const passed = Object.keys(objectOf(objectOf(body.Properties).Parameters));
  const isShown = passed.every((name) => showsItsValue(objectOf(template.Parameters)[name]));
  const analysed = ["", "TemplateURL", ...(isShown ? ["Parameters"] : [])];
  return orNothing(settings.filter(({ name }) => !analysed.includes(name.split(".")[0] ?? "")));
}

/** A hash of each property that forces a replacement and is not kept as a value. */
function replacingValuesOf(type: string, evaluated: JsonObject): Resource["written"] {
  const names = argumentsThatReplace(type).filter((name) => !isKeptWhole(type, name));
  if (names.length === 0) return undefined;
  const hashes = names.flatMap((name): [string, string][] => {
    const value = normalised(evaluated[name]);
    return value === undefined ? [] : [[name, fingerprintOf(name, value).hash]];
  });
  return { fixed: Object.fromEntries(hashes) };
}

function readResource(
  deployment: Deployment,
  [id, body]: [string, JsonObject],
  { isOn, isRetained, dependsOn }: Parent,
  { classifier, constructPathOf, stackTags }: Reading,
): Resource {
  const { template, intrinsics, prefix, file, nested } = deployment;
  const type = String(body.Type);
  const name = resourceType(type)?.defines?.name;
  const kept = listedArguments(type).filter((argument) => isOn || argument === name);
  const evaluated = objectOf(intrinsics.evaluate(objectOf(body.Properties)));
  const values = Object.fromEntries(kept.map((each) => [each, evaluated[each] ?? null]));
  const own = settingsOfResource(template, body, evaluated, classifier);
  const settings = stackTags ? withStackTags(own, stackTags) : own;
  const path = textOf(objectOf(body.Metadata)["aws:cdk:path"]) ?? constructPathOf?.(id);
  const child = nested.get(id);
  return {
    address: prefix + id,
    constructPath: path?.replace(/(?:\/(?:Resource|Default))+$/, ""),
    type,
    actions: ["no-op"],
    before: keepListed(type, values),
    dependsOn,
    retained: isRetained || undefined,
    written: isOn ? replacingValuesOf(type, evaluated) : undefined,
    settings: child ? notInNested(settings, body, child) : settings,
    at: { file: file.label, line: file.lineOf(id) },
  };
}

async function readParts(
  deployment: Deployment,
  parent: Parent,
  reading: Reading,
): Promise<Part[]> {
  const { prefix, ids, nested } = deployment;
  const declared = deployment.declared.filter(([, { Type }]) => Type !== CDK_METADATA);
  const links = declared.map(([id, body]) => linksOf(id, body, ids));
  const [resources, below, off]: [Resource[], Part[], string[]] = [[], [], []];

  for (const [index, [id, body]] of declared.entries()) {
    const waitsFor = (links[index] ?? []).map(({ to }) => prefix + to);
    const own: Parent = {
      isOn: parent.isOn && deployment.isOn(body),
      isRetained: parent.isRetained || String(body.DeletionPolicy).startsWith("Retain"),
      dependsOn: sortedUnique([...parent.dependsOn, ...waitsFor]),
    };
    const resource = readResource(deployment, [id, body], own, reading);
    resources.push(resource);
    if (!own.isOn && resourceType(resource.type)) off.push(resource.address);
    const child = nested.get(id);
    if (!child) continue;
    below.push(...(await readParts(child, own, reading)));
    // A nested stack is done when all that is in it is.
    resource.dependsOn = [
      ...own.dependsOn,
      ...Array.from(child.ids, (each) => child.prefix + each),
    ];
  }

  const components = cyclesOf(links.flat());
  const cycles = components.length > 0 ? await reading.describeCycles(deployment, components) : [];
  return [{ resources, problems: problemsOf(deployment, off), cycles }, ...below];
}

/** One stack with its nested stacks. Its resources have no planned actions. */
export async function readStack(
  root: Deployment,
  reading: Omit<Reading, "classifier">,
): Promise<Input> {
  const { family } = root;
  const types = family.flatMap(({ declared }) => declared.map(([, body]) => String(body.Type)));
  const classifier = await ArgumentClassifier.for(types);
  const top = { isOn: true, isRetained: false, dependsOn: [] };
  const parts = await readParts(root, top, { ...reading, classifier });
  return {
    version: 2,
    label: root.file.label,
    kind: "template",
    format: "CloudFormation template",
    complete: true,
    tool: { name: "cloudformation" },
    stamp: fingerprintOf(
      "",
      family.map(({ template }) => template),
    ).hash,
    problems: parts.flatMap(({ problems }) => problems),
    looseSettings: orNothing(
      family.flatMap(({ template, prefix }) =>
        [...macrosOf(template), ...(prefix ? choicesAmongOutputs(template) : [])].map((each) => ({
          ...each,
          address: prefix + each.address,
        })),
      ),
    ),
    sharing: sharingOf(family),
    cycles: orNothing(parts.flatMap(({ cycles }) => cycles)),
    resources: parts.flatMap(({ resources }) => resources),
  };
}
