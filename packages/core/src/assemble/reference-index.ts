import { cached, groupBy } from "@iam-radius/common";
import { parseAddress, withoutKeys, type AddressPart, type InstanceKey } from "../model/address";
import { instancesOf, type Instance, type Stack } from "../model/stack";
import type { Reference } from "../model/value";

function partsOf(address: string): AddressPart[] {
  const { modules, resource } = parseAddress(address);
  return [...modules, resource];
}

/** The keys in an address, the resource's own first. */
export function keysOf(address: string): InstanceKey[] {
  if (!address.includes("[")) return [];
  return partsOf(address)
    .flatMap(({ key }) => (key === undefined ? [] : [key]))
    .reverse();
}

/** The instances of one stack or CDK assembly, by the addresses that references give. */
class StackIndex {
  readonly byBlock: Map<string, Instance[]>;
  private readonly byAddress: Map<string, Instance[]>;
  /** For each block and choice of keyed parts, its instances by those keys. */
  private readonly byKeys = new Map<string, Map<string, Instance[]>>();

  constructor(stacks: Stack[]) {
    const current = instancesOf(stacks).filter(({ resource }) => !resource.deposed);
    this.byBlock = groupBy(current, ({ block }) => block);
    this.byAddress = groupBy(current, ({ address }) => address);
  }

  instancesAt(address: string): Instance[] {
    const exact = this.byBlock.get(address) ?? this.byAddress.get(address);
    if (exact) return exact;
    const block = withoutKeys(address);
    const wanted = partsOf(address);
    const project = (parts: AddressPart[]) =>
      JSON.stringify(parts.map(({ key }, at) => (wanted[at]?.key === undefined ? null : key)));
    const shape = `${block} ${wanted.map(({ key }) => Number(key !== undefined)).join("")}`;
    const index = cached(this.byKeys, shape, () =>
      groupBy(this.byBlock.get(block) ?? [], (instance) => project(partsOf(instance.address))),
    );
    return index.get(project(wanted)) ?? [];
  }
}

export class ReferenceIndex {
  private readonly stacks = new Map<Stack | Stack[], StackIndex>();
  private readonly byKey = new WeakMap<Instance[], Map<string, Instance[]>>();

  /** The same array for the same address, so that callers can cache by it. */
  instancesAt(stack: Stack, address: string): Instance[] {
    const { siblings } = stack;
    const index = cached(this.stacks, siblings ?? stack, () => new StackIndex(siblings ?? [stack]));
    return index.instancesAt(address);
  }

  /** What a reference may mean: the instances with its key where there are any, else all. */
  targetsOf(stack: Stack, { address, sameKey }: Reference): Instance[] {
    const all = this.instancesAt(stack, address);
    if (sameKey === undefined || all.length < 2) return all;
    const index = cached(this.byKey, all, () => {
      const open = partsOf(address).map(({ key }) => key === undefined);
      const openKey = (instance: Instance) =>
        partsOf(instance.address).findLast(({ key }, at) => open[at] && key !== undefined)?.key;
      return groupBy(all, (instance) => String(openKey(instance)));
    });
    return index.get(String(sameKey)) ?? all;
  }
}
