import {
  isCloudControlType,
  plainName,
  type ArgumentBlock,
  type Concern,
  type TypeArguments,
} from "../../src/arguments";
import {
  ARGUMENT_EXCEPTIONS,
  DECIDES_ON_DELETE,
  TYPE_EXCEPTIONS,
  USUAL_VALUES,
} from "./exceptions";
import { ARGUMENT_RULES, HARMLESS_ANYWHERE, TYPE_RULES, type Rule, type Sorting } from "./rules";
import type { Field } from "./schemas";

/** A block in which nothing decides access is listed by its name alone, unless it is this small. */
const MOST_LISTED = 12;
/** Below this, what decides access counts for the whole block above it. */
const DEEPEST = 4;

function snakeCase(name: string): string {
  return name
    .replaceAll("::", "_")
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3_$2$4")
    .toLowerCase();
}

function firstFit<T>(rules: [RegExp, T][], name: string): T | undefined {
  return rules.find(([pattern]) => pattern.test(name))?.[1];
}

function isConcern(sorting: Sorting | undefined): sorting is Concern {
  return sorting !== undefined && sorting !== "inert" && sorting !== "ignored";
}

function concernsIn({ deciding = {}, blocks = {} }: ArgumentBlock): Concern[] {
  const own = Object.values(deciding).map(({ concern }) => concern);
  return [...own, ...Object.values(blocks).flatMap(concernsIn)];
}

type Place = { path: string; depth: number; whole?: Concern; spell: (name: string) => string };

function sortingOf({ name, isOutput }: Field, { path, depth, whole }: Place): Sorting | undefined {
  const word = snakeCase(name);
  const byName = firstFit(ARGUMENT_RULES, word);
  if (isOutput || HARMLESS_ANYWHERE.test(word)) return "ignored";
  // A nested `tags` labels something else than the resource.
  if (byName === "tag") return depth === 0 ? "tag" : "inert";
  const exception = firstFit(ARGUMENT_EXCEPTIONS, `${path}.${word}`);
  if (exception || !whole) return exception ?? byName;
  return isConcern(byName) && byName !== "encryption" ? byName : whole;
}

function sortBlock(fields: Field[], place: Place): ArgumentBlock {
  const names = { inert: [] as string[], ignored: [] as string[] };
  const block: ArgumentBlock = {};
  for (const field of fields) {
    const [name, path] = [place.spell(field.name), `${place.path}.${snakeCase(field.name)}`];
    let sorting = sortingOf(field, place);
    if (!sorting && field.fields) {
      const nested = sortBlock(field.fields, { ...place, path, depth: place.depth + 1 });
      const concerns = concernsIn(nested);
      const isListed =
        concerns.length > 0 || (place.depth === 0 && field.fields.length <= MOST_LISTED);
      if (isListed && place.depth < DEEPEST) {
        (block.blocks ??= {})[name] = nested;
        continue;
      }
      sorting = concerns.find((concern) => concern !== "encryption") ?? concerns[0];
    }
    if (isConcern(sorting)) {
      const computed = field.isComputed || undefined;
      (block.deciding ??= {})[name] = {
        concern: sorting,
        computed,
        usual: firstFit(USUAL_VALUES, path),
      };
    } else names[sorting ?? "inert"].push(name);
  }
  const joined = (list: string[]) => list.sort().join(" ") || undefined;
  return { inert: joined(names.inert), ignored: joined(names.ignored), ...block };
}

export function sortType(type: string, fields: Field[]): TypeArguments {
  const path = snakeCase(type);
  const sorting = firstFit<Rule[1]>([...TYPE_EXCEPTIONS, ...TYPE_RULES], path);
  const whole = isConcern(sorting) ? sorting : undefined;
  const spell = isCloudControlType(type) ? plainName : (name: string) => name;
  return {
    whole,
    onDelete: DECIDES_ON_DELETE.test(path) ? "key-state" : undefined,
    ...sortBlock(fields, { path, depth: 0, whole, spell }),
  };
}
