export const SELECTION_KINDS = [
  "finding",
  "change",
  "node",
  "edge",
  /** Like nodes that are drawn as one. Its id is that of any member. */
  "fold",
  /** Like edges that are drawn as one. Its id is that of any member. */
  "bundle",
  "blind-spot",
  "drift",
  "note",
  "recovery",
] as const;

export type SelectionKind = (typeof SELECTION_KINDS)[number];

/** What the inspector explains and the graph lights, in the form that it has in a URL. */
export type Selection = `${SelectionKind}:${string}`;

export function parseSelection(text: string | undefined) {
  const kind = SELECTION_KINDS.find((candidate) => text?.startsWith(`${candidate}:`));
  return kind && text ? { kind, id: text.slice(kind.length + 1) } : undefined;
}
