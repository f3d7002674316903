import { cached, oncePer } from "@iam-radius/common";
import { modulesIn, traversalsIn, type Block, type Outline, type Traversals } from "./outline";
import { targetOf, type Target } from "./target";

export type Waits = { dependsOn: string[]; opaque?: true };

/** The environments and versions of a stack share their blocks. */
const traversalsOfBlock = oncePer((block: Block) => traversalsIn(block.expressions));
const expandedBy = oncePer((block: Block) => [...(block.repetition ?? []), ...block.dependsOn]);
const readBy = oncePer((block: Block) => [
  ...traversalsOfBlock(block).filter((traversal) => targetOf(traversal)?.kind === "resource"),
  ...block.dependsOn,
]);
const targetsOf = oncePer((traversals: Traversals) => traversals.map(targetOf));

const NONE: Waits = { dependsOn: [] };
const OPAQUE: Waits = { dependsOn: [], opaque: true };

function union(parts: Waits[]): Waits {
  const some = parts.filter((part) => part !== NONE);
  if (some.length <= 1) return some[0] ?? NONE;
  const dependsOn = [...new Set(some.flatMap((part) => part.dependsOn))];
  return some.some((part) => part.opaque) ? { dependsOn, opaque: true } : { dependsOn };
}

/** The resources that each block waits for. Terraform orders blocks, not instances. */
export class Dependencies {
  private readonly known = new Map<string, Waits>();

  /** `hasInstances` takes an address without keys, and gives `undefined` if it cannot tell. */
  constructor(private readonly hasInstances: (address: string) => boolean | undefined) {}

  ofResource(module: Outline, name: string): Waits {
    const block = module.resources.get(name);
    if (!block) return NONE;
    return this.once(`${module.prefix}${name}`, () =>
      union([this.ofAll(module, traversalsOfBlock(block)), this.ofExpansion(module, block)]),
    );
  }

  /**
   * The blocks whose change defers reading a data source: those in a `depends_on` around it, and
   * those that it refers to.
   */
  ofReading(module: Outline, name: string): Waits {
    const block = module.resources.get(name);
    if (!block) return NONE;
    return this.once(`${module.prefix}${name} read`, () => {
      const waits = [this.ofAll(module, readBy(block))];
      for (let { caller } = module; caller; caller = caller.module.caller)
        waits.push(this.ofAll(caller.module, caller.call.dependsOn));
      return union(waits);
    });
  }

  /** The first entry ends the recursion if invalid code has a cycle. */
  private once(key: string, find: () => Waits): Waits {
    return cached(this.known, key, () => {
      this.known.set(key, NONE);
      return find();
    });
  }

  private ofExpansion(module: Outline, block: Block): Waits {
    const own = this.ofAll(module, expandedBy(block));
    return union([own, this.ofCall(module)]);
  }

  private ofCall({ prefix, caller }: Outline): Waits {
    return caller ? this.once(prefix, () => this.ofExpansion(caller.module, caller.call)) : NONE;
  }

  private ofAll(module: Outline, traversals: Traversals): Waits {
    return union(targetsOf(traversals).map((target) => this.ofTarget(module, target)));
  }

  private ofTarget(module: Outline, target: Target | undefined): Waits {
    switch (target?.kind) {
      case "variable":
        return this.ofVariable(module, target.name);
      case "local": {
        const reads = module.locals?.get(target.name);
        if (!reads) return OPAQUE;
        return this.once(`${module.prefix}local.${target.name}`, () => this.ofAll(module, reads));
      }
      case "module": {
        const child = module.modules.get(target.call.name);
        if (!child) return OPAQUE;
        return target.output ? this.ofOutput(child, target.output) : this.ofWholeModule(child);
      }
      case "resource":
        return this.onResource(module, target.block.name);
      default:
        return NONE;
    }
  }

  private onResource(module: Outline, name: string): Waits {
    const address = `${module.prefix}${name}`;
    const hasInstances = module.resources.has(name) && this.hasInstances(address);
    const own = hasInstances === false ? NONE : { dependsOn: [address] };
    return hasInstances ? own : union([own, this.ofResource(module, name)]);
  }

  private ofVariable({ prefix, caller }: Outline, name: string): Waits {
    if (!caller) return NONE;
    return this.once(`${prefix}var.${name}`, () =>
      this.ofAll(caller.module, traversalsIn(caller.call.expressions[name])),
    );
  }

  private ofOutput(module: Outline, name: string): Waits {
    const output = module.outputs.get(name);
    if (!output) return this.ofWholeModule(module);
    return this.once(`${module.prefix}output.${name}`, () =>
      union([this.ofAll(module, [...output.reads, ...output.dependsOn]), this.ofCall(module)]),
    );
  }

  /** Naming a module without an output waits for everything in it. */
  private ofWholeModule(module: Outline): Waits {
    return this.once(`${module.prefix}*`, () =>
      union(
        modulesIn(module).flatMap((inner) => [
          ...Array.from(inner.resources.keys(), (name) => this.onResource(inner, name)),
          ...Array.from(inner.outputs.keys(), (name) => this.ofOutput(inner, name)),
        ]),
      ),
    );
  }
}
