// Which arguments of a resource decide access, by their names alone.
import {
  isCloudControlType,
  loadArguments,
  plainName,
  type TypeArguments,
} from "@iam-radius/aws-data";
import { cached, oncePer, partOf, type Concern } from "@iam-radius/common";
import { blocksOf, expressionOf, literalOf, type Block } from "@iam-radius/hcl";
import { resourceType } from "../../resources";
import { IDENTITY_MAP_TYPES } from "../../resources/clusters";
import { SLEEP } from "../../resources/helpers";
import { indexOf, ruleOfBlock } from "../arguments/collect";
import {
  concernOfOtherType,
  INERT_ARGUMENTS,
  isOfAws,
  runsWhenRead,
} from "../arguments/other-providers";
import { modelledOf } from "../keep";

const META_ARGUMENT = /^(?:count|for_each|provider|depends_on|lifecycle|connection|timeouts)$/;

/** `access`: the argument is analysed, or the whole resource grants something. */
export type Decides = Concern | "access";

/** A bucket or a function may be made, renamed and deleted freely. What is set on it decides access. */
function namesOnly(type: string): string[] | undefined {
  const { defines } = resourceType(type) ?? {};
  const part = defines && partOf(defines);
  if (!defines || (part !== "resource" && part !== "workload")) return undefined;
  const names = [defines.name ?? "", ...(defines.labels ?? []), ...(defines.aliases ?? [])];
  return [...names, ...names.map((name) => `${name}_prefix`), "region"];
}

/** A config map decides access only if it may be `aws-auth`. */
function isOtherConfigMap(type: string, block: Block): boolean {
  if (!IDENTITY_MAP_TYPES.includes(type)) return false;
  const name = literalOf(expressionOf(blocksOf(block, "metadata")[0], "name"));
  return typeof name === "string" && name !== "aws-auth";
}

/** What each argument of a block decides, or `null` for nothing. A stack's versions and environments share blocks. */
const decisionsOf = oncePer<Block, Map<string, Decides | null>>(() => new Map());

export class DecidingArguments {
  private constructor(private readonly table: Map<string, TypeArguments>) {}

  static async for(types: string[]): Promise<DecidingArguments> {
    return new DecidingArguments(await loadArguments([...new Set(types)].filter(isOfAws)));
  }

  canDecide(type: string, block: Block): boolean {
    if (type.startsWith("data.")) return runsWhenRead(type);
    return type !== SLEEP && !isOtherConfigMap(type, block);
  }

  /** Whether making or deleting the resource decides access, whatever its arguments are. */
  asWhole(type: string): boolean {
    if (resourceType(type)) return !namesOnly(type) || !!this.table.get(type)?.onDelete;
    if (!isOfAws(type)) return runsWhenRead(type) || !!concernOfOtherType(type, []);
    const { whole, onDelete } = this.table.get(type) ?? { whole: "unlisted" };
    return !!(whole ?? onDelete);
  }

  at(type: string, block: Block, path: string[]): Decides | undefined {
    return (
      cached(decisionsOf(block), path.join("."), () => this.find(type, path) ?? null) ?? undefined
    );
  }

  private find(type: string, path: string[]): Decides | undefined {
    const [top = ""] = path;
    if (top === "provisioner") return "runs";
    if (META_ARGUMENT.test(top) || namesOnly(type)?.includes(top)) return undefined;
    if (runsWhenRead(type)) return "runs";
    if (this.isAnalysed(type, path)) return "access";
    if (!isOfAws(type))
      return INERT_ARGUMENTS[type]?.includes(top) ? undefined : concernOfOtherType(type, []);

    let entry = this.table.get(type);
    for (const name of path) {
      const inner = entry && indexOf(entry).get(isCloudControlType(type) ? plainName(name) : name);
      if (!inner) return "unlisted";
      if (inner === "ignored") return undefined;
      if ("concern" in inner) return inner.concern === "identity" ? undefined : inner.concern;
      entry = inner;
    }
    return entry && ruleOfBlock(entry)?.concern;
  }

  private isAnalysed(type: string, path: string[]): boolean {
    if (resourceType(type)?.inert?.includes(path.join("."))) return false;
    let listing = modelledOf(type);
    for (const name of path) {
      listing = listing?.get(name);
      if (listing?.size === 0) return true;
    }
    return listing !== undefined;
  }
}
