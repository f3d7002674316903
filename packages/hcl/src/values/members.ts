// Reading and building maps and objects, whose keys may be unknown.
import { cached, oncePer } from "@iam-radius/common";
import { fail } from "./errors";
import { identityOf, sortedMembers } from "./identity";
import { external, labelOf, unknownResult } from "./unknowns";
import {
  bare,
  isOpenList,
  isSet,
  Lazy,
  Unknown,
  unmarked,
  type Key,
  type Members,
  type Value,
} from "./value";

/** The members whose keys are unknown, by the identity of the key. */
const underUnknownKeys = oncePer((members: Members): Map<string, Value> => {
  const found = new Map<string, Value>();
  for (const [key, item] of members) if (key instanceof Unknown) found.set(identityOf(key), item);
  return found;
});

const membersWithUnknownKeys = oncePer(
  (members: Members): Members => new Map([...members].filter(([key]) => key instanceof Unknown)),
);

/** A small map costs less to search again than to cache. */
const LARGEST_UNCACHED = 32;

export function isOpenMap(members: Members): boolean {
  if (members.size > LARGEST_UNCACHED) return underUnknownKeys(members).size > 0;
  for (const key of members.keys()) if (key instanceof Unknown) return true;
  return false;
}

/** The member under this very key. An unknown key finds the member whose key has the same expression. */
export function ownMember(members: Members, key: Key): Value | undefined {
  return typeof key === "string"
    ? members.get(key)
    : underUnknownKeys(members).get(identityOf(key));
}

/** `undefined` only if the map surely lacks the key. */
export function memberOf(members: Members, key: string): Value | undefined {
  if (members.has(key) || !isOpenMap(members)) return members.get(key);
  // Only a member under an unknown key can be the one, so an edit of any other does not change it.
  const open = membersWithUnknownKeys(members);
  return unknownResult(`${labelOf([...open.keys()])}.${key}`, [open, key], "member");
}

/** Gives a function that returns one object for all unknown keys with the same expression. */
export function keyInterner(): (key: Key) => Key {
  const seen = new Map<string, Unknown>();
  return (key) => (typeof key === "string" ? key : cached(seen, identityOf(key), () => key));
}

/** Whether a collection may have other elements than `elementsOf` gives. */
export function isOpen(collection: Value): boolean {
  const whole = bare(collection);
  return whole instanceof Map ? isOpenMap(whole) : whole instanceof Unknown || isOpenList(whole);
}

/** A collection's keys and values. An unknown one has a single unknown element, which stands for any. */
export function elementsOf(collection: Value): [key: Value, value: Value][] {
  const whole = bare(collection);
  if (whole instanceof Unknown) {
    const label = labelOf(whole);
    const self = unmarked(collection);
    const value = self instanceof Lazy ? self : unknownResult(`each of ${label}`, [whole], "each");
    return [[external(`key of ${label}`, whole), value]];
  }
  if (whole instanceof Map) return sortedMembers(whole);
  if (!Array.isArray(whole)) fail();
  return whole.map((item, index) => [isSet(whole) ? item : index, item]);
}
