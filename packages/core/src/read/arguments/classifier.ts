import {
  isCloudControlType,
  loadArguments,
  plainName,
  type ArgumentBlock,
  type TypeArguments,
} from "@iam-radius/aws-data";
import {
  cached,
  objectOf,
  orNothing,
  sortedBy,
  type Concern,
  type JsonObject,
} from "@iam-radius/common";
import type { Action } from "../../model/input";
import { lifecycleOf, mattersOn, type UnanalysedArgument } from "../../model/setting";
import { resourceType } from "../../resources";
import { SLEEP } from "../../resources/helpers";
import { modelledOf, Unresolved } from "../keep";
import { marksAny } from "../secrets/marked";
import { Collector, concernAt, type UnknownAt } from "./collect";
import { compare, type ArgumentEdit } from "./compare";
import {
  concernOfOtherType,
  INERT_ARGUMENTS,
  isOfAws,
  readsLocalFiles,
  runsWhenRead,
} from "./other-providers";
import { leavesOf, mayNameIdentity } from "./values";

/** The values of one resource. A side that is absent does not exist. */
export type BeforeAndAfter = {
  before?: unknown;
  after?: unknown;
  /** Plan JSON marks the unknown places of `after` in a mask. Other readers put them in place. */
  unknowns?: { mask: unknown; at: UnknownAt };
  /** Masks of what Terraform marks sensitive. */
  sensitive?: unknown[];
};

const OTHER_PROVIDER: ArgumentBlock = { ignored: "id timeouts" };
const OTHER_BLOCKS = new Map(
  Object.entries(INERT_ARGUMENTS).map(([type, names = []]): [string, ArgumentBlock] => [
    type,
    { ignored: [OTHER_PROVIDER.ignored, ...names].join(" ") },
  ]),
);
const UNLISTED_TYPE: TypeArguments = { ...OTHER_PROVIDER, ignored: "id arn region timeouts" };

function isModelled(type: string): boolean {
  return resourceType(type) !== undefined && !resourceType(type)?.isAside;
}

/** The concern that the type's own declaration gives a top-level argument, which overrules the table. */
function declaredConcern(type: string, name: string): Concern | undefined {
  const { admits, unmodelled } = resourceType(type) ?? {};
  return admits?.includes(name) ? "principal" : unmodelled?.includes(name) ? "shape" : undefined;
}

const topOf = (name: string) => name.split(".", 1)[0] ?? "";

/** Classifies each argument that is not analysed: it cannot change access, or it is an `UnanalysedArgument`. */
export class ArgumentClassifier {
  private readonly answers = new Map<string, UnanalysedArgument | null>();

  private constructor(private readonly table: Map<string, TypeArguments>) {}

  /** Loads the part of the table that these types need. */
  static async for(types: Iterable<string>): Promise<ArgumentClassifier> {
    return new ArgumentClassifier(await loadArguments([...new Set(types)].filter(isOfAws)));
  }

  /**
   * The unanalysed arguments that a plan changes. An unchanged resource is marked only if it decides
   * access as a whole.
   */
  ofChange(
    type: string,
    actions: Action[],
    sides: BeforeAndAfter,
  ): UnanalysedArgument[] | undefined {
    if (actions[0] === "read" && runsWhenRead(type))
      return [{ name: "", concern: "runs", hash: "", unknown: "unshown" }];
    const lifecycle = lifecycleOf(actions);
    if (!lifecycle) {
      const concern = isModelled(type) ? undefined : this.table.get(type)?.whole;
      return concern && [{ name: "", concern, hash: "" }];
    }
    const before = lifecycle === "create" ? undefined : sides.before;
    const after = lifecycle === "delete" ? undefined : (sides.after ?? {});
    const settings = this.sort(type, { ...sides, before, after }, (each) =>
      mattersOn(lifecycle, each),
    );
    if (!readsLocalFiles(type, objectOf(after ?? before))) return orNothing(settings);
    return orNothing(settings.map((each) => (each.name ? each : { ...each, unknown: "unshown" })));
  }

  /** All the unanalysed arguments of a resource with no planned change. */
  ofStanding(type: string, values: unknown, sensitive?: unknown): UnanalysedArgument[] | undefined {
    return orNothing(this.sort(type, { after: values, sensitive: [sensitive] }, () => true));
  }

  /** Whether the table knows that no value of the argument matters. */
  ignores(type: string, name: string): boolean {
    return ` ${this.table.get(type)?.ignored} `.includes(` ${name} `);
  }

  /** Why a nested block decides access, if anything that it could hold does. */
  concernOfBlock(type: string, path: string): Concern | undefined {
    const isAnalysed = resourceType(type)?.attributes.some((listed) =>
      `${listed}.`.startsWith(`${path}.`),
    );
    const concern = concernAt(this.table.get(type), path.split("."));
    return concern ?? (isAnalysed ? "principal" : undefined);
  }

  private sort(
    type: string,
    sides: BeforeAndAfter,
    matters: (setting: Omit<UnanalysedArgument, "hash">) => boolean,
  ) {
    if (type.startsWith("data.") || type === SLEEP) return [];
    const { block, whole, rest } = this.rulesOf(type, sides);
    const spell = isCloudControlType(type) ? plainName : (name: string) => name;
    const analysed = isModelled(type) ? modelledOf(type) : undefined;
    const place = { block, analysed, rest, path: [], position: "" };
    const [old, wanted] = [objectOf(sides.before), objectOf(sides.after)];
    const mayName = (name: string) =>
      declaredConcern(type, name) !== undefined ||
      mayNameIdentity(old[name]) ||
      mayNameIdentity(wanted[name]);
    const collect = (values: JsonObject, unknowns?: BeforeAndAfter["unknowns"]) =>
      new Collector(spell, mayName, unknowns?.at).take(values, unknowns?.mask, place).found;
    const [before, after] = [collect(old), collect(wanted, sides.unknowns)];

    const settings: UnanalysedArgument[] = [];
    if (whole && matters({ name: "", concern: whole }))
      settings.push({ name: "", concern: whole, hash: "" });
    // A block that the provider fills in again keeps what it had.
    const isRefilled = (name: string) =>
      [...after].some(([other, { rule }]) => rule.computed && name.startsWith(`${other}.`));
    for (const [name, collected] of before.size > 0 ? new Map([...before, ...after]) : after) {
      const declared = declaredConcern(type, topOf(name));
      const rule = declared ? { concern: declared } : collected.rule;
      if (!matters({ name, concern: rule.concern })) continue;
      if (!after.has(name) && isRefilled(name)) continue;
      const setting = this.compareOnce({
        type,
        name,
        rule,
        was: before.get(name),
        is: after.get(name),
        isDeleted: sides.after === undefined,
        isSensitive: sides.sensitive?.some((mask) => marksAny(objectOf(mask)[topOf(name)])),
      });
      if (setting) settings.push(setting);
    }
    return sortedBy(settings, ({ name }) => name);
  }

  /** The instances of a block mostly have the same values, such as their tags, and share one answer. */
  private compareOnce(edit: ArgumentEdit): UnanalysedArgument | undefined {
    const values = [edit.was?.values, edit.is?.values];
    // Unknowns are told apart by their identity, which a key cannot hold.
    if (leavesOf(values).some((leaf) => leaf instanceof Unresolved)) return compare(edit);
    return cached(this.answers, JSON.stringify(edit), () => compare(edit) ?? null) ?? undefined;
  }

  private rulesOf(type: string, { before, after }: BeforeAndAfter) {
    if (!isOfAws(type)) {
      const whole = isModelled(type) ? undefined : concernOfOtherType(type, [before, after]);
      const block = OTHER_BLOCKS.get(type) ?? OTHER_PROVIDER;
      return { block, whole, rest: { concern: whole ?? "identity" } as const };
    }
    const block = this.table.get(type);
    const whole: Concern | undefined = block ? block.whole : "unlisted";
    return {
      block: block ?? UNLISTED_TYPE,
      whole: (isModelled(type) ? undefined : whole) ?? block?.onDelete,
      rest: { concern: "unlisted", computed: true } as const,
    };
  }
}
