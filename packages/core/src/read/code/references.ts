import { cached } from "@iam-radius/common";
import { formatPart, type AddressPart, type InstanceKey } from "../../model/address";
import type { Reference, Unknown } from "../../model/value";
import { traversalsIn, type Block, type Outline, type Traversals } from "./outline";
import { targetOf, type Target } from "./target";

/** `isOpen`: it names a repeated resource or module without saying which instance. */
type Found = { reference: Reference; isOpen: boolean };
type Reach = { found: Found[]; opaque: boolean };

/** The instance of a resource or module call whose expression is being read. */
type Reader = { block: Block; key?: InstanceKey };

const NOTHING: Reach = { found: [], opaque: false };
const OPAQUE: Reach = { found: [], opaque: true };
const IDENTIFIERS = ["arn", "id", "name"];

function union(parts: Reach[]): Reach {
  if (parts.length === 1 && parts[0]) return parts[0];
  const found = new Map<string, Found>();
  for (const item of parts.flatMap((part) => part.found)) {
    const { address, attribute, sameKey } = item.reference;
    found.set(`${address} ${attribute} ${sameKey}`, item);
  }
  return { found: [...found.values()], opaque: parts.some((part) => part.opaque) };
}

function mapped(reach: Reach, change: (found: Found) => Found): Reach {
  return { found: reach.found.map(change), opaque: reach.opaque };
}

/** One module instance, in which an expression's references are made absolute. */
export class Scope {
  private readonly children = new Map<string, Scope>();
  private readonly reached = new Map<string, Reach>();
  /** Shared by all scopes, since each instance of a module reads the same traversals. */
  private readonly targets: Map<string, Target | undefined>;

  constructor(
    readonly module: Outline,
    private readonly prefix = "",
    private readonly parent?: Scope,
    private readonly key?: InstanceKey,
  ) {
    this.targets = parent?.targets ?? new Map<string, Target | undefined>();
  }

  child(call: AddressPart): Scope | undefined {
    const module = this.module.modules.get(call.name);
    if (!module) return undefined;
    const name = formatPart(call);
    return cached(
      this.children,
      name,
      () => new Scope(module, `${this.prefix}module.${name}.`, this, call.key),
    );
  }

  explain(traversals: Traversals, reader?: Reader): Unknown {
    const { found, opaque } = this.reach(traversals, reader);
    const $unknown = found.map(({ reference }) => reference);
    return opaque ? { $unknown, opaque } : { $unknown };
  }

  /** What the call of this module refers to, in any of its arguments. */
  get passedIn(): Reference[] {
    const call = this.module.caller?.call;
    if (!call || !this.parent) return [];
    return this.parent.explain(traversalsIn(call.expressions), { block: call, key: this.key })
      .$unknown;
  }

  private reach(traversals: Traversals, reader?: Reader): Reach {
    if (traversals.length === 0) return NOTHING;
    const reach = union(traversals.map((traversal) => this.follow(traversal, reader)));
    const sameKey = reader?.key;
    if (sameKey === undefined || !traversals.some((text) => /^(?:each|count)\./.test(text)))
      return reach;
    return mapped(reach, (found) =>
      found.isOpen ? { reference: { ...found.reference, sameKey }, isOpen: false } : found,
    );
  }

  private follow(traversal: string, reader?: Reader): Reach {
    if (traversal.startsWith("each.value")) return this.element(traversal, reader);
    return cached(this.reached, traversal, () => {
      this.reached.set(traversal, NOTHING);
      return this.resolve(cached(this.targets, traversal, () => targetOf(traversal)));
    });
  }

  private element(traversal: string, reader?: Reader): Reach {
    const collection = this.reach(
      (reader?.block.repetition ?? []).filter((text) => !text.startsWith("each.")),
    );
    const attribute = IDENTIFIERS.find((name) => traversal === `each.value.${name}`);
    if (!attribute) return collection;
    return mapped(collection, (found) =>
      found.reference.attribute
        ? found
        : { ...found, reference: { ...found.reference, attribute } },
    );
  }

  private resolve(target: Target | undefined): Reach {
    switch (target?.kind) {
      case "variable": {
        const call = this.module.caller?.call;
        if (!call || !this.parent) return NOTHING;
        return this.parent.reach(traversalsIn(call.expressions[target.name]), {
          block: call,
          key: this.key,
        });
      }
      case "local": {
        const reads = this.module.locals?.get(target.name);
        return reads ? this.reach(reads) : OPAQUE;
      }
      case "module":
        return this.outputs(target.call, target.output);
      case "resource":
        return this.resource(target.block, target.attribute);
      default:
        return NOTHING;
    }
  }

  private outputs(call: AddressPart, name?: string): Reach {
    const child = this.child(call);
    if (!child) return OPAQUE;
    const { outputs, caller } = child.module;
    const named = name === undefined ? undefined : outputs.get(name);
    const reach = union(
      (named ? [named] : [...outputs.values()]).map(({ reads }) => child.reach(reads)),
    );
    if (call.key !== undefined || !caller?.call.repetition) return reach;
    return mapped(reach, (found) =>
      found.reference.address.startsWith(child.prefix) ? { ...found, isOpen: true } : found,
    );
  }

  private resource(part: AddressPart, attribute?: string): Reach {
    const block = this.module.resources.get(part.name);
    if (!block) return NOTHING;
    const address = `${this.prefix}${formatPart(part)}`;
    const reference = attribute ? { address, attribute } : { address };
    const isOpen = part.key === undefined && block.repetition !== undefined;
    return { found: [{ reference, isOpen }], opaque: false };
  }
}
