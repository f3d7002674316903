import type { Input, Resource } from "../src/model/input";

/** The input with some of its resources, by address, changed. */
export function edited(input: Input, changes: Record<string, Partial<Resource>>): Input {
  const missing = Object.keys(changes).filter(
    (key) => !input.resources.some(({ address }) => address === key),
  );
  if (missing.length > 0) throw new Error(`The input has no ${missing.join(", ")}`);
  return {
    ...input,
    resources: input.resources.map((each) => ({ ...each, ...changes[each.address] })),
  };
}

/** The input with a resource replaced by itself. */
export function replacing(input: Input, address: string, more: Partial<Resource> = {}): Input {
  const after = input.resources.find((each) => each.address === address)?.before;
  return edited(input, { [address]: { actions: ["delete", "create"], after, ...more } });
}
