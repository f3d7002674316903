// The trials that are known to miss. None of them is a green answer, and docs/accuracy.md lists them.

const WARNS_OF_MORE = /really (\w+), reported \1, flaps$|^apply: really fails, reported may-fail$/;

/** By trial, what each of its faults must look like. Any other fault is a failure. */
const KNOWN_MISSES: Record<string, RegExp | undefined> = {
  "seed 302": WARNS_OF_MORE,
  "seed 330": WARNS_OF_MORE,
  "seed 356": WARNS_OF_MORE,
  // The race is real, but only some runs lose it.
  "seed 368": /really gained, flaps, reported raced, flaps$/,
  "seed 396": /inconsistent final plan/,
  "seed 397": /Error: Cycle/,
  "derived 380": /really interrupted, derived raced$/,
};

/** The first line of a result may only describe the seed. */
const DESCRIPTION = /^Seed \d+, /;

export function isKnownMiss(trial: string, faults: string[]): boolean {
  const known = KNOWN_MISSES[trial];
  return !!known && faults.every((fault) => DESCRIPTION.test(fault) || known.test(fault));
}
