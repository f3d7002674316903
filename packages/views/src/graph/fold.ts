import type { ReportIndex } from "../report-index";
import { foldByPlace } from "./by-place";
import { type Candidate, candidatesOf, foldAt, type Folded, frameOf, type Level } from "./clusters";
import type { GraphQuery } from "./query";
import type { Scope } from "./scope";

const identity = ({ node, severity }: Candidate) => [
  node.noun,
  node.change,
  frameOf(node),
  severity,
];

const isQuiet = ({ notable, severity, node }: Candidate) =>
  notable.length === 0 && !severity && !node.change;

/** The ways to fold only what is alike, the finest first. */
const LEVELS: Record<GraphQuery["foldBy"], Level[]> = {
  fate: [
    {
      likeness: (it, links) => [
        ...identity(it),
        links(it.notable.length > 0 ? it.notable : it.edges),
      ],
      atLeast: () => 7,
    },
    {
      likeness: (it, links) => [...identity(it), links(it.notable)],
      atLeast: (it) => (isQuiet(it) ? 2 : 4),
    },
  ],
  module: [{ likeness: ({ node }) => [node.stack, node.module], atLeast: () => 2 }],
  stack: [{ likeness: ({ node }) => [node.stack, node.outside], atLeast: () => 2 }],
};

export type Folding = {
  /** The nodes that are drawn on their own. */
  pins: Set<string>;
  /** The members of the fold that was opened last. */
  opened: Set<string>;
  /** The most that a column has room for. */
  rows: number;
};

/** The ways to fold a scope in which every fold is of like nodes. */
export function* foldsByLikeness(
  index: ReportIndex,
  scope: Scope,
  foldBy: GraphQuery["foldBy"],
  { pins, opened, rows }: Folding,
): Iterable<Folded> {
  if (opened.size > rows) return;
  const candidates = candidatesOf(index, scope);
  for (const level of LEVELS[foldBy]) {
    const folded = foldAt(level, candidates, scope.edges, new Set([...pins, ...opened]));
    const isTooLong = (column: number) =>
      folded.clusters.filter((cluster) => cluster.column === column).length > rows;
    if (![...new Set(folded.clusters.map(({ column }) => column))].some(isTooLong)) yield folded;
  }
}

const FEWEST_ROWS = 3;

/** Ever coarser ways to fold a scope of any size. */
export function* foldsByPlace(
  index: ReportIndex,
  scope: Scope,
  { opened, rows }: Folding,
): Iterable<Folded> {
  const candidates = candidatesOf(index, scope);
  for (let most = Math.max(rows, FEWEST_ROWS); most >= FEWEST_ROWS; most--)
    yield foldByPlace(candidates, scope.edges, most, opened);
}
