export function hasWildcard(text: string): boolean {
  return text.includes("*") || text.includes("?");
}

/** Whether a part of the pattern fits the text. A `?` is one character, so it cannot stand for a `*`. */
function fitsAt(pattern: string, from: number, to: number, text: string, start: number): boolean {
  for (let index = from; index < to; index++) {
    const found = text[start + index - from];
    if (pattern[index] === "?" ? found === "*" : pattern[index] !== found) return false;
  }
  return true;
}

/** Shift-and search: one pass over the text, with a bit for each character of the piece. */
function findWithGaps(piece: string, text: string, from: number): number {
  const masks = new Map<string, bigint>();
  piece.split("").forEach((character, index) => {
    masks.set(character, (masks.get(character) ?? 0n) | (1n << BigInt(index)));
  });
  const gaps = masks.get("?") ?? 0n;
  const complete = 1n << BigInt(piece.length - 1);
  let matched = 0n;
  for (let index = from; index < text.length; index++) {
    const character = text.charAt(index);
    const accepted = character === "*" ? 0n : (masks.get(character) ?? 0n) | gaps;
    matched = ((matched << 1n) | 1n) & accepted;
    if (matched & complete) return index - piece.length + 1;
  }
  return -1;
}

/**
 * Whether the pattern matches the text or, if the text is a pattern too, all that it matches.
 * Taking the first place for each piece between stars is always right, so it never backtracks.
 */
export function covers(pattern: string, text: string): boolean {
  if (pattern === "*" || pattern === text) return true;
  const [first, last] = [pattern.indexOf("*"), pattern.lastIndexOf("*")];
  if (first < 0) return pattern.length === text.length && fitsAt(pattern, 0, text.length, text, 0);
  const end = text.length - (pattern.length - last - 1);
  if (end < first || !fitsAt(pattern, 0, first, text, 0)) return false;
  if (!fitsAt(pattern, last + 1, pattern.length, text, end)) return false;
  let next = first;
  for (let star = first; star < last; star = pattern.indexOf("*", star + 1)) {
    const piece = pattern.slice(star + 1, pattern.indexOf("*", star + 1));
    const start = piece.includes("?") ? findWithGaps(piece, text, next) : text.indexOf(piece, next);
    next = start + piece.length;
    if (start < 0 || next > end) return false;
  }
  return true;
}

/** Walks both patterns from one end, as far as the first star. */
function endsAgree(a: string, b: string, at: (text: string, step: number) => string | undefined) {
  for (let step = 0; ; step++) {
    const [x, y] = [at(a, step), at(b, step)];
    if (x === "*" || y === "*") return true;
    if (x === undefined || y === undefined) return x === y;
    if (x !== y && x !== "?" && y !== "?") return false;
  }
}

/** False only if no text matches both. Only the ends are compared, as stars can absorb the middle. */
export function mayOverlap(a: string, b: string): boolean {
  if (!hasWildcard(a)) return covers(b, a);
  if (!hasWildcard(b)) return covers(a, b);
  return (
    endsAgree(a, b, (text, step) => text[step]) &&
    endsAgree(a, b, (text, step) => text[text.length - 1 - step])
  );
}
