import type { ArgumentBlock, DecidingArgument } from "@iam-radius/aws-data";
import {
  cached,
  HIDDEN_KEY,
  isDefined,
  isObject,
  itemsOf,
  listOf,
  objectOf,
  type Concern,
  type JsonObject,
} from "@iam-radius/common";
import { Unresolved, type Listing } from "../keep";

/** How a value counts. Without `computed`, the provider never fills it in. */
export type Rule = Omit<DecidingArgument, "concern"> & { concern: Concern };

/** What one argument holds, by its place in the lists of blocks above it. */
export type Collected = { rule: Rule; values: Record<string, unknown> };

/** Gives the unknown at a path that a plan's mask marks. */
export type UnknownAt = (path: string[], isComputed: boolean) => Unresolved;

type Place = {
  block: ArgumentBlock;
  /** The arguments here that are analysed. */
  analysed?: Listing;
  /** The rule for names that the block lacks. */
  rest: Rule;
  path: string[];
  position: string;
  /** Absent at the top level, where it is decided for each argument. */
  skipsInert?: boolean;
};

const NAMING: Rule = { concern: "identity" };
const CHECKED_BLOCK: Rule = { concern: "unlisted", computed: true };
const indexes = new WeakMap<ArgumentBlock, Map<string, Rule | ArgumentBlock | "ignored">>();

export function indexOf(block: ArgumentBlock) {
  return cached(indexes, block, () => {
    const names = (list = "") => list.split(" ");
    return new Map<string, Rule | ArgumentBlock | "ignored">([
      ...names(block.ignored).map((name) => [name, "ignored"] as const),
      ...names(block.inert).map((name) => [name, NAMING] as const),
      ...Object.entries(block.deciding ?? {}),
      ...Object.entries(block.blocks ?? {}),
    ]);
  });
}

/** The rule for a block whose content is unknown: that of the most serious argument that it could hold. */
export function ruleOfBlock({ deciding = {}, blocks = {} }: ArgumentBlock): Rule | undefined {
  const rules = [...Object.values(deciding), ...Object.values(blocks).map(ruleOfBlock)];
  const found = rules.filter(isDefined);
  const rule = found.find(({ concern }) => concern !== "encryption") ?? found[0];
  return rule && { concern: rule.concern, computed: true };
}

/** The concern of the argument or block at a path, or of the first one on the way that decides as a whole. */
export function concernAt(block: ArgumentBlock | undefined, path: string[]): Concern | undefined {
  const [name, ...rest] = path;
  if (!block || name === undefined) return block && ruleOfBlock(block)?.concern;
  return block.deciding?.[name]?.concern ?? concernAt(block.blocks?.[name], rest);
}

/** Gathers the arguments of one side of a resource that may decide access and are not analysed. */
export class Collector {
  readonly found = new Map<string, Collected>();

  constructor(
    private readonly spell: (name: string) => string,
    /** Whether a top-level argument may name an identity. If not, its inert parts are left out. */
    private readonly mayNameIdentity: (name: string) => boolean,
    private readonly unknownAt?: UnknownAt,
  ) {}

  take(values: JsonObject, mask: unknown, place: Place): this {
    const masks = objectOf(mask);
    for (const name in values) this.takeArgument(name, values[name], masks[name], place);
    for (const name in masks) {
      if (!(name in values)) this.takeArgument(name, undefined, masks[name], place);
    }
    return this;
  }

  private takeArgument(name: string, value: unknown, mask: unknown, place: Place): void {
    const analysed = place.analysed?.get(name);
    const entry = indexOf(place.block).get(this.spell(name)) ?? place.rest;
    if (entry === "ignored" || analysed?.size === 0 || name === HIDDEN_KEY) return;
    if (!mask && (value === null || value === undefined)) return;
    const skipsInert = place.skipsInert ?? !this.mayNameIdentity(name);
    if (entry === NAMING && skipsInert && !analysed) return;
    const path = [...place.path, name];
    const rule = "concern" in entry ? entry : undefined;
    if (rule && !analysed) {
      this.record(rule, this.withUnknowns(value, mask, path, rule), path, place.position);
      return;
    }
    const block = "concern" in entry ? {} : entry;
    const [items, masks] = [itemsOf(value), itemsOf(mask)];
    for (const [at, item] of items.entries()) {
      const position = `${place.position}${at}.`;
      if (isObject(item) && !(item instanceof Unresolved)) {
        const rest = rule ?? CHECKED_BLOCK;
        this.take(item, masks[at], { block, analysed, rest, path, position, skipsInert });
        continue;
      }
      const whole = analysed ? undefined : ruleOfBlock(block);
      if (whole)
        this.record(whole, this.withUnknowns(item, masks[at], path, whole), path, position);
    }
  }

  private record(rule: Rule, value: unknown, path: string[], position: string): void {
    if (rule.concern === "tag" && path.length === 1 && this.recordTags(rule, value)) return;
    cached(this.found, path.join("."), (): Collected => ({ rule, values: {} })).values[position] =
      value;
  }

  /** Tags come as a map, or as a list of keys and values. Each is an argument of its own. */
  private recordTags(rule: Rule, tags: unknown): boolean {
    if (tags instanceof Unresolved || typeof tags !== "object" || tags === null) return false;
    const pairs = Array.isArray(tags)
      ? tags.map(objectOf).map((tag) => [tag.Key ?? tag.key, tag.Value ?? tag.value] as const)
      : Object.entries(tags);
    if (!pairs.every(([key]) => typeof key === "string")) return false;
    for (const [key, value] of pairs) {
      // In a list, since a tag that is empty or "false" is still there.
      if (key !== HIDDEN_KEY) this.record(rule, ["tag", value], ["tags", String(key)], "");
    }
    return true;
  }

  private withUnknowns(value: unknown, mask: unknown, path: string[], rule: Rule): unknown {
    if (!mask || !this.unknownAt || rule === NAMING) return value;
    if (mask === true) return this.unknownAt(path, rule.computed === true);
    const inner = (item: unknown, own: unknown, at: string[]) =>
      this.withUnknowns(item, own, at, { ...rule, computed: rule.concern !== "tag" || undefined });
    if (Array.isArray(value)) return value.map((item, at) => inner(item, listOf(mask)[at], path));
    const [members, masks] = [objectOf(value), objectOf(mask)];
    if (Object.keys(masks).length === 0) return value;
    return Object.fromEntries(
      Object.keys({ ...members, ...masks }).map((name) => [
        name,
        inner(members[name], masks[name], [...path, name]),
      ]),
    );
  }
}
