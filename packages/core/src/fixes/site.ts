import { code, groupBy, listed, oncePer, sortedUnique, unique } from "@iam-radius/common";
import type { FixStep } from "@iam-radius/contract";
import { moduleOf, withoutKeys } from "../model/address";
import { shortHashOf } from "../model/hash";
import type { Referrer } from "../model/input";
import type { Instance, Stack } from "../model/stack";

export const blocksOf = oncePer((stack: Stack): Map<string, Instance[]> =>
  groupBy(stack.instances, ({ block }) => block),
);

/** Every instance that the same block of code makes, in every instance of its module. */
export function siblingsOf(instance: Instance): Instance[] {
  return blocksOf(instance.stack).get(instance.block) ?? [instance];
}

/** The module calls whose code is the same folder as this module's, itself included. */
export function callsOfSameCode({ input }: Stack, module: string): string[] {
  const { moduleFolders = {}, fileEnds = {}, modules = {} } = input;
  const codeOf = (call: string) => moduleFolders[call] ?? fileEnds[call]?.file;
  const own = module === "" ? undefined : codeOf(module);
  return own === undefined ? [module] : Object.keys(modules).filter((call) => codeOf(call) === own);
}

/** The address of a block under each call of its module's code. */
export function blocksOfSameCode(stack: Stack, block: string): string[] {
  const module = moduleOf(block);
  return callsOfSameCode(stack, module).map((call) => call + block.slice(module.length));
}

/** Every instance that an edit of this instance's block reaches, through any call of its module. */
export function sharingCodeWith({ stack, block }: Instance): Instance[] {
  return blocksOfSameCode(stack, block).flatMap((each) => blocksOf(stack).get(each) ?? []);
}

/** The outermost module above it that comes from a registry or a repository, and so cannot be edited. */
export function remoteModuleOf({ address, stack }: Instance): string | undefined {
  const parts = withoutKeys(moduleOf(address)).match(/module\.[^.]+/g) ?? [];
  const paths = parts.map((_, index) => parts.slice(0, index + 1).join("."));
  return paths.find((path) => stack.input.modules?.[path] === "remote");
}

/** The module in which blocks about the instance go: its own if that is local, else the root, "". */
export function siteOf(instance: Instance): string {
  const module = withoutKeys(moduleOf(instance.address));
  const isEditable =
    instance.stack.input.modules?.[module] === "local" && !remoteModuleOf(instance);
  return isEditable ? module : "";
}

/** The key that groups findings: the resource's block, or the remote module that contains it. */
export function causeOf(instance: Instance): string {
  const { stack, address } = instance;
  const place = remoteModuleOf(instance) ?? withoutKeys(address);
  if (stack.isOneOfMany) return `${place}\t${shortHashOf(stack.name)}`;
  return stack.role === "context" ? `${stack.name} ${place}` : place;
}

/** The cause as it would read if its stack were reviewed alone. */
export function withoutStacks(cause: string): string {
  return cause.replace(/\t\w+/g, "");
}

export function causeOfAll(instances: Instance[]): string {
  return sortedUnique(instances.map(causeOf)).join(" ");
}

export function blockList(instances: Instance[]): string {
  return listed(instances.map(({ address }) => code(withoutKeys(address))));
}

export function addBlocks(module: string, hcl: string[]): FixStep {
  return {
    text: module
      ? `Add this inside ${code(module)}, where it serves every caller:`
      : "Add this to the root module:",
    hcl: hcl.join("\n\n"),
    edit: { kind: "add-blocks", module },
  };
}

/** The references to a block that remain once the `deleted` blocks are gone. Their addresses are absolute. */
export function referrersOf(stack: Stack, block: string, deleted: string[]): Referrer[] {
  const module = moduleOf(block);
  const spans = blocksOf(stack)
    .get(block)
    ?.find(({ resource }) => resource.spans)?.resource.spans;
  return (spans?.referrers ?? [])
    .map((each) => ({ ...each, address: `${module && `${module}.`}${each.address}` }))
    .filter(({ address }) => !deleted.includes(address));
}

export function deleteBlocks(instances: Instance[], remark = ""): FixStep {
  const addresses = [...new Set(instances.map(({ block }) => block))];
  const referrers = unique(
    instances.flatMap(({ stack, block }) =>
      referrersOf(stack, block, addresses).map(({ address }) => code(address)),
    ),
  );
  const sentences = [
    `Delete ${blockList(instances)} from the code.`,
    remark,
    referrers.length > 0 && `In ${listed(referrers)}, refer to what takes its place.`,
  ];
  return {
    text: sentences.filter(Boolean).join(" "),
    edit: { kind: "delete-blocks", blocks: addresses },
  };
}

/** A fix for another stack's resource is made in that stack. */
export function inItsStack({ stack }: Instance): FixStep[] {
  return stack.role === "context" ? [{ text: `Make this change in the stack ${stack.name}.` }] : [];
}
