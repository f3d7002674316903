import { z } from "zod";

const PAGE_SIZE = 100;

export const pageQuery = { offset: z.int().nonnegative().default(0) };

export type Page<Row> = { total: number; rows: Row[]; nextOffset?: number };

/** Only the items on the page are made into rows. */
export function pageOf<Item, Row>(
  items: Item[],
  offset: number,
  toRow: (item: Item) => Row,
): Page<Row> {
  const end = offset + PAGE_SIZE;
  return {
    total: items.length,
    rows: items.slice(offset, end).map(toRow),
    nextOffset: end < items.length ? end : undefined,
  };
}

export type Sample<Row> = { total: number; rows: Row[] };

const FEW = 12;

/** How long a view's samples are. The page asks again when a list is opened. */
export const sampleQuery = { most: z.int().min(1).max(100_000).default(FEW) };

/** The first few of a list that may hold thousands. */
export function sampleOf<Item, Row>(
  items: Item[],
  toRow: (item: Item) => Row,
  most = FEW,
): Sample<Row> {
  return { total: items.length, rows: items.slice(0, most).map(toRow) };
}
