import { orNothing, unique } from "@iam-radius/common";
import { moduleOf, parseAddress, withoutKeys } from "../../model/address";
import { isManaged, type Input, type Resource } from "../../model/input";
import { mayBeDefault, type UnanalysedArgument } from "../../model/setting";
import {
  fieldOf,
  isAttributes,
  isHidden,
  isUnknown,
  unknownsIn,
  type Attributes,
  type Reference,
  type Unknown,
  type Value,
} from "../../model/value";
import { PROVISIONER, withProvisioner } from "../plan/changes";

/** Translates a reference from the source's instance of a block to the plan's instance. */
type Carry = (reference: Reference) => Reference;

function carrier(from: string, to: string): Carry {
  const [ownModule, module] = [moduleOf(from), moduleOf(to)];
  const { modules, resource } = parseAddress(to);
  const sameKey = resource.key ?? modules.findLast(({ key }) => key !== undefined)?.key;
  return ({ address, attribute }) => {
    const isNeighbour = ownModule !== "" && address.startsWith(`${ownModule}.`);
    const carried = isNeighbour
      ? module + withoutKeys(address.slice(ownModule.length))
      : withoutKeys(address);
    return { address: carried, attribute, sameKey };
  };
}

function blocksReadBy(unknowns: Unknown[]): string[] {
  return unknowns.flatMap(({ $unknown }) => $unknown.map(({ address }) => withoutKeys(address)));
}

/** The source was read with its variables' defaults, so it must not contradict the plan. */
function explain(planned: Unknown, written: Value, carry?: Carry): Value {
  // The provider plans an empty list as unknown.
  if (Array.isArray(written) && written.length === 0 && planned.$unknown.length === 0)
    return written;
  const unknowns = unknownsIn(written);
  const blocks = blocksReadBy(unknowns);
  if (blocks.length === 0) return planned;
  if (!planned.opaque) {
    const allowed = new Set(blocksReadBy([planned]));
    const isSharper =
      !carry &&
      !unknowns.some(({ opaque }) => opaque) &&
      blocks.every((block) => allowed.has(block));
    return isSharper ? written : planned;
  }
  return carry
    ? { $unknown: unknowns.flatMap(({ $unknown }) => $unknown.map(carry)), opaque: true }
    : written;
}

function explainAll(planned: Value, written: Value | undefined, carry?: Carry): Value {
  if (written === undefined || isHidden(planned)) return planned;
  if (isUnknown(planned)) return explain(planned, written, carry);
  if (Array.isArray(planned)) return explainList(planned, written, carry);
  if (!isAttributes(planned) || !isAttributes(written)) return planned;
  return Object.fromEntries(
    Object.entries(planned).map(([name, value]) => [
      name,
      explainAll(value, fieldOf(written, name), carry),
    ]),
  );
}

/** A set has no order, so an element is matched by its name or by being the only one. */
function explainList(planned: Value[], written: Value, carry?: Carry): Value {
  if (unknownsIn(planned).length === 0) return planned;
  const open = [written].flat().filter((item) => unknownsIn(item).length > 0);
  const whole: Unknown = { $unknown: unknownsIn(open).flatMap(({ $unknown }) => $unknown) };
  return planned.map((item, index) => {
    if (!isAttributes(item)) return explainAll(item, open.length === 1 ? open[0] : whole, carry);
    const name = fieldOf(item, "name");
    const namesake = open.find((other) => name !== undefined && fieldOf(other, "name") === name);
    const sameLength = Array.isArray(written) && written.length === planned.length;
    return explainAll(item, namesake ?? (sameLength ? written[index] : undefined), carry);
  });
}

function explainAttributes(planned: Attributes, declared: Resource, carry?: Carry): Attributes {
  const entries = Object.entries(planned).map(([name, value]): [string, Value] => {
    const isComputed =
      isUnknown(value) &&
      value.$unknown.length === 0 &&
      declared.configured?.includes(name) === false;
    return [
      name,
      isComputed ? { $unknown: [] } : explainAll(value, declared.before?.[name], carry),
    ];
  });
  return Object.fromEntries(entries);
}

/** Plan JSON shows all that the code sets, but for `dynamic` blocks. */
function configuredOf(
  resource: Resource,
  declared: Resource,
  showsCode: boolean,
): string[] | undefined {
  const isNews = (name: string) =>
    !showsCode || [declared.before?.[name]].flat().some(isAttributes);
  if (!declared.configured) return resource.configured;
  return unique([...(resource.configured ?? []), ...declared.configured.filter(isNews)]);
}

/** A block that is unknown as a whole, and that the code has, is a `dynamic` block with an unknown `for_each`. */
function withDynamicBlocks(
  resource: Resource,
  declared: Resource,
  settings: UnanalysedArgument[] = [],
) {
  const written = [
    ...(declared.configured ?? []),
    ...(declared.settings ?? []).map(({ name }) => name),
  ];
  const dynamic = (resource.unknownBlocks ?? [])
    .filter(({ name }) => written.some((each) => `${each}.`.startsWith(`${name}.`)))
    .filter(({ name }) => !settings.some((each) => each.name === name))
    .map((block): UnanalysedArgument => ({ ...block, hash: "", unknown: "unshown" }));
  return [...settings, ...dynamic];
}

/** Only the code tells whether an unknown is set or left to the provider, and whether a provisioner runs. */
function settingsOf(resource: Resource, declared: Resource): UnanalysedArgument[] | undefined {
  const written = declared.settings ?? [];
  const settings = resource.settings?.flatMap((setting): UnanalysedArgument[] => {
    const own = written.filter(
      ({ name, unknown }) => unknown && `${name}.`.startsWith(`${setting.name}.`),
    );
    if (!mayBeDefault(setting)) return [setting];
    const unknown = own.every((each) => each.unknown === "referenced") ? "referenced" : "unshown";
    return own.length > 0
      ? [{ ...setting, hash: own.map(({ hash }) => hash)[0] ?? "", unknown }]
      : [];
  });
  const completed = {
    ...resource,
    settings: orNothing(withDynamicBlocks(resource, declared, settings)),
  };
  const hasProvisioner = written.some(({ name }) => name === PROVISIONER.name);
  return hasProvisioner ? withProvisioner(completed) : completed.settings;
}

function completeResource(resource: Resource, declared: Resource, showsCode: boolean): Resource {
  const { at, spans } = declared;
  const settings = settingsOf(resource, declared);
  if (resource.actions.join() === "delete" || resource.actions.join() === "forget")
    return { ...resource, at, spans, settings };
  const carry =
    declared.address === resource.address ? undefined : carrier(declared.address, resource.address);
  return {
    ...resource,
    at,
    spans,
    settings,
    provider: resource.provider ?? declared.provider,
    after: resource.after && explainAttributes(resource.after, declared, carry),
    configured: configuredOf(resource, declared, showsCode),
    variables: resource.variables ?? declared.variables,
    ignored: declared.ignored ?? resource.ignored,
    createBeforeDestroy: resource.createBeforeDestroy ?? declared.createBeforeDestroy,
    dependsOn: showsCode && !resource.opaque ? resource.dependsOn : declared.dependsOn,
    dependedOn: resource.dependedOn ?? resource.dependsOn,
    opaque: showsCode ? resource.opaque && declared.opaque : declared.opaque,
  };
}

/** A list that the code sets and the plan does not change is as the code has it, whatever an older state says. */
function withListsOfCode(
  resource: Resource,
  declared: Resource,
  valueOf: (reference: Reference) => Value | undefined,
): Resource {
  const { unrefreshed, before, after, configured = [], ignored = [] } = resource;
  if (!unrefreshed || !before || declared.address !== resource.address) return resource;
  const known = (item: Value) => {
    if (!isUnknown(item)) return item;
    const [only, ...others] = item.$unknown;
    return only && others.length === 0 && !item.opaque && !item.text ? valueOf(only) : undefined;
  };
  const lists = configured.flatMap((name): [string, Value][] => {
    const written = declared.before?.[name];
    const stays = !after || JSON.stringify(after[name]) === JSON.stringify(before[name]);
    const members =
      Array.isArray(written) && stays && !ignored.includes(name) ? written.map(known) : [null];
    return members.every((member) => typeof member === "string") ? [[name, members]] : [];
  });
  const current = Object.fromEntries(lists);
  return {
    ...resource,
    before: { ...before, ...current },
    after: after && { ...after, ...current },
  };
}

/** Adds to a plan or a state what only the code tells: places, locals, `lifecycle` and dynamic blocks. */
export function withSource(input: Input, source: Input): Input {
  const instances = new Map(source.resources.map((resource) => [resource.address, resource]));
  const blocks = new Map(
    [...(source.dormant ?? []), ...source.resources].map((resource) => [
      withoutKeys(resource.address),
      resource,
    ]),
  );
  const standing = new Map(input.resources.map(({ address, before }) => [address, before]));
  const valueOf = ({ address, attribute = "" }: Reference) => standing.get(address)?.[attribute];
  const resources = input.resources.map((resource) => {
    const declared = instances.get(resource.address) ?? blocks.get(withoutKeys(resource.address));
    if (!declared) return resource;
    return withListsOfCode(
      completeResource(resource, declared, input.format === "plan JSON"),
      declared,
      valueOf,
    );
  });

  // A resource that plan text does not mention is unchanged, and has the values of the code.
  const shown = new Set(resources.map(({ address }) => withoutKeys(address)));
  const standsUnseen = (resource: Resource) =>
    input.partial || input.kind === "source" || !isManaged(resource);
  const unseen = source.resources.filter(
    (resource) => standsUnseen(resource) && !shown.has(withoutKeys(resource.address)),
  );

  return {
    ...input,
    // Plan text depends on the code for what it hides, so unreadable code blocks the verdict.
    problems:
      input.format === "plan text"
        ? [...(input.problems ?? []), ...(source.problems ?? []).filter(({ blocks }) => blocks)]
        : input.problems,
    providers: { ...source.providers, ...input.providers },
    providerVersion: input.providerVersion ?? source.providerVersion,
    modules: { ...source.modules, ...input.modules },
    hashes: { ...input.hashes, ...source.hashes },
    fileEnds: { ...input.fileEnds, ...source.fileEnds },
    resources: [
      ...resources,
      ...unseen.map((resource): Resource => ({ ...resource, unrefreshed: true })),
    ],
  };
}
