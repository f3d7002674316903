export const SELECTION_KINDS = [
  "finding",
  "change",
  "node",
  "edge",
  /** Like nodes that are drawn as one. Its id is that of any member. */
  "fold",
  /** Like edges that are drawn as one. Its id is that of any member. */
  "bundle",
  /** How one principal gets to some access: see `waySelection`. */
  "way",
  /** Who can reach what has this ARN. */
  "reach",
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

/** `topic` is what a search would find the access by: "s3:*", an ARN. */
export type WayQuestion = { id: string; account?: string; topic: string };

export function waySelection({ id, account = "", topic }: WayQuestion): Selection {
  return `way:${[id, account, topic].map(encodeURIComponent).join(",")}`;
}

export function parseWay(selection: string | undefined): WayQuestion | undefined {
  const { kind, id: text = "" } = parseSelection(selection) ?? {};
  if (kind !== "way") return undefined;
  try {
    const [id = "", account, topic = ""] = text.split(",").map(decodeURIComponent);
    return { id, account: account === "" ? undefined : account, topic };
  } catch {
    return undefined;
  }
}
