import { covers, mayOverlap } from "@iam-radius/common";
import type { Allowance } from "@iam-radius/contract";

export type Line = Allowance["lines"][number];

/** What a search asks about access. A line must fit every part of it. */
export type Topic = { actions: string[]; arns: string[]; words: string[] };

const ACTION = /^(?!arn:)([a-z\d-]+:[\w*?]+|\*)$/i;

/** A policy variable, or a part that only the apply can tell. */
const OPEN_PART = /\$\{[^{}]*\}|⟨[^⟨⟩]*⟩/g;

export function topicOf(text: string): Topic {
  const terms = text.split(/\s+/).filter(Boolean);
  const isArn = (term: string) => term.startsWith("arn:");
  return {
    actions: terms.filter((term) => ACTION.test(term)).map((term) => term.toLowerCase()),
    arns: terms.filter(isArn),
    words: terms.filter((it) => !ACTION.test(it) && !isArn(it)).map((it) => it.toLowerCase()),
  };
}

export function isAboutAccess(text: string): boolean {
  const { actions, arns } = topicOf(text);
  return actions.length + arns.length > 0;
}

export const serviceOf = (action: string) => action.split(":", 1)[0]?.toLowerCase() ?? "";

/** The services whose actions act on an ARN. */
export function servicesOn(arn: string): string[] {
  const service = arn.split(":")[2] ?? "";
  return service === "iam" ? ["iam", "sts"] : [service];
}

/** The ARN, and for a bucket its objects. */
function spellingsOf(arn: string): string[] {
  return /^arn:[^:]*:s3:::[^/]+$/.test(arn) ? [arn, `${arn}/*`] : [arn];
}

/** `maybe`: the line names something that is not known yet. */
function fitOfArn(line: Line, arn: string): "yes" | "maybe" | undefined {
  const { resources, withinResources = [], exceptResources = [] } = line;
  const isInside = (name: string) =>
    withinResources.every((pattern) => mayOverlap(pattern, name)) &&
    !exceptResources.some((pattern) => covers(pattern, name));
  const names = spellingsOf(arn).filter(isInside);
  const fits = (pattern: string) => names.some((name) => mayOverlap(pattern, name));
  if (resources.some(fits)) return "yes";
  return resources.some((it) => fits(it.replace(OPEN_PART, "*"))) ? "maybe" : undefined;
}

/** The line with only the actions that the topic is about, if it is about any. */
export function narrowed(line: Line, { actions, arns, words }: Topic): Line | undefined {
  const fits = arns.map((arn) => fitOfArn(line, arn));
  if (fits.includes(undefined)) return undefined;
  const services = arns.flatMap(servicesOn);
  const inResources = line.resources.join("\n").toLowerCase();
  const sought = words.filter((word) => !inResources.includes(word));
  const own = line.actions.filter((action) => {
    const key = action.toLowerCase();
    return (
      actions.every((asked) => mayOverlap(key, asked)) &&
      (arns.length === 0 || services.some((service) => covers(serviceOf(key), service))) &&
      sought.every((word) => key.includes(word))
    );
  });
  if (own.length === 0) return undefined;
  return { ...line, actions: own, certain: line.certain && !fits.includes("maybe") };
}

export function isConditional({ condition, unless, certain }: Line): boolean {
  return condition !== undefined || unless !== undefined || !certain;
}
