// What a function asks of its arguments.
import { Unresolved } from "../keep";
import { LIMITS, overLimit } from "../limits";
import { isOpenList, isOpenMap } from "./symbols";
import { FAILURE, forced, textOf, type Hcl } from "./values";

export type Functions = Record<string, (args: Hcl[]) => Hcl>;

/** Thrown by a function that needs more of an argument than is known. */
export const NOT_KNOWN = new Error("An argument is not known");

export function required(value: Hcl | undefined): Hcl {
  if (value === undefined) throw FAILURE;
  return value;
}

export function known(value: Hcl | undefined): Hcl {
  const whole = forced(required(value));
  if (whole instanceof Unresolved || isOpenList(whole)) throw NOT_KNOWN;
  return whole;
}

export function list(value: Hcl | undefined): Hcl[] {
  const whole = known(value);
  if (!Array.isArray(whole)) throw FAILURE;
  return whole;
}

/** A map that may be open. */
export function members(value: Hcl | undefined): Map<string, Hcl> {
  const whole = known(value);
  if (!(whole instanceof Map)) throw FAILURE;
  return whole;
}

export function map(value: Hcl | undefined): Map<string, Hcl> {
  if (isOpenMap(members(value))) throw NOT_KNOWN;
  return members(value);
}

export const text = (value: Hcl | undefined) => textOf(known(value));
export const number = (value: Hcl | undefined) => Number(text(value));

export function withinLimit(size: number): void {
  if (size > LIMITS.valueSize / 16) throw overLimit("valueSize");
}
