import fc from "fast-check";
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { command } from "./shell";
import { orderMoves } from "./state-steps";

test("every move goes to a free address, and each object ends where it is wanted", () => {
  const addresses = Array.from({ length: 7 }, (_, index) => `a.b[${index}]`);
  const some = fc.shuffledSubarray(addresses);
  fc.assert(
    fc.property(some, some, some, (sources, targets, others) => {
      const moves = sources.flatMap((from, at) =>
        targets[at] && targets[at] !== from ? [{ from, to: targets[at] }] : [],
      );
      const state = new Map(
        [...moves.map(({ from }) => from), ...others].map((address) => [address, address]),
      );
      const size = state.size;
      for (const { from, to } of orderMoves(moves, others)) {
        expect([state.has(from), state.has(to)]).toEqual([true, false]);
        state.set(to, state.get(from)).delete(from);
      }
      expect(moves.map(({ to }) => state.get(to))).toEqual(moves.map(({ from }) => from));
      expect(state.size).toBe(size);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test.skipIf(process.platform === "win32")("a real shell reads each word back as it was", () => {
  const words = [`a.b["it's"]`, "$(id) `id` $HOME", "two  words", "*", "back\\slash", "#;&|<>!~"];
  const printed = execFileSync("sh", ["-c", command("printf", "%s\\n", ...words)], {
    encoding: "utf8",
  });
  expect(printed.trimEnd().split("\n")).toEqual(words);
});
