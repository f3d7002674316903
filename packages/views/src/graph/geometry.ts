export type Point = { x: number; y: number };
export type Size = { width: number; height: number };
export type Box = Point & Size;

/** The page draws nodes to these measures, so that no layout has to wait for the browser's. */
export const SIZES = {
  header: 48,
  secondLine: 16,
  /** The stacked sheets under a fold. */
  sheets: 10,
  dotsPerRow: 10,
  mostDots: 30,
  dotRow: 18,
  dotPadding: 18,
  footer: 31,
  factRow: 24,
  factPadding: 11,
  label: 24,
  openerInCharacters: 3,
  /** For each level of an organisation. */
  indent: 18,
} as const;

export function overlaps(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

/** A point on the curve that leaves `from` and meets `to` level. */
export function pointOnCurve(from: Point, to: Point, t: number): Point {
  const eased = t * t * (3 - 2 * t);
  const across = 1.5 * t * (1 - t) + t * t * t;
  return { x: from.x + (to.x - from.x) * across, y: from.y + (to.y - from.y) * eased };
}

/** The SVG path through the points, level at each. */
export function pathThrough(points: Point[]): string {
  return points
    .map((point, position) => {
      const before = points[position - 1];
      if (!before) return `M${point.x} ${point.y}`;
      const middle = (before.x + point.x) / 2;
      return `C${middle} ${before.y} ${middle} ${point.y} ${point.x} ${point.y}`;
    })
    .join("");
}
