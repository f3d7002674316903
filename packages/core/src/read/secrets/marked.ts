import { groupBy, isObject } from "@iam-radius/common";
import type { Input } from "../../model/input";
import { leavesOf } from "../arguments/values";
import { keepListed } from "../keep";

/** An input as its reader gives it, with the texts that Terraform marks sensitive still in clear. */
export type RawInput = Input & { secrets?: string[] };

/** A mask as plan JSON has it, with `true` at the end of each path. */
export function maskOf(paths: string[][]): unknown {
  if (paths.length === 0) return undefined;
  if (paths.some((path) => path.length === 0)) return true;
  const byName = groupBy(paths, ([name = ""]) => name);
  return Object.fromEntries(
    Array.from(byName, ([name, own]) => [name, maskOf(own.map((path) => path.slice(1)))]),
  );
}

function collect(value: unknown, mask: unknown, texts: string[]): void {
  if (mask === true) {
    for (const leaf of leavesOf(value)) if (typeof leaf === "string" && leaf) texts.push(leaf);
  } else if (typeof mask === "object" && mask !== null && typeof value === "object" && value) {
    const members = new Map<string, unknown>(Object.entries(value));
    for (const [key, inner] of Object.entries(mask)) collect(members.get(key), inner, texts);
  }
}

export function marksAny(mask: unknown): boolean {
  if (Array.isArray(mask)) return mask.some(marksAny);
  if (!isObject(mask)) return mask === true;
  for (const name in mask) if (marksAny(mask[name])) return true;
  return false;
}

/** The kept texts of a resource that are sensitive. What one side marks is sensitive on the other too. */
export function markedTexts(type: string, sides: unknown[], masks: unknown[]): string[] {
  const texts: string[] = [];
  for (const mask of masks) {
    if (!marksAny(mask)) continue;
    for (const side of sides) collect(keepListed(type, side), mask, texts);
  }
  return texts;
}
