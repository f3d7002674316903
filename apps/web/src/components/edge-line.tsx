import type { Fate, Severity } from "@iam-radius/contract";

type Props = {
  fate: Fate;
  path: string;
  head?: { x: number; y: number; angle?: number };
  /** A grant that is not there at this moment. */
  isGhost?: boolean;
  /** Draws the line in this severity's colour, and bolder. */
  risk?: Severity;
};

const HEAD_HALF_WIDTHS: Record<Fate, number> = {
  kept: 3,
  gained: 4,
  interrupted: 4,
  raced: 4,
  lost: 6,
};
const HEAD_LENGTH = 8;

/** A fate's line, inside any SVG. A double line shows `--ground` between its two strokes. */
export function EdgeLine({ fate, path, head, isGhost, risk }: Props) {
  const half = HEAD_HALF_WIDTHS[risk ? "gained" : fate];
  return (
    <g
      data-tone={risk ?? fate}
      fill="none"
      className="stroke-line *:transition-[stroke,stroke-width,fill] *:duration-(--duration-slow)"
    >
      <path
        d={path}
        strokeLinecap={fate === "raced" ? "round" : undefined}
        style={{ strokeWidth: "var(--width)", strokeDasharray: isGhost ? "2 5" : "var(--dash)" }}
      />
      {fate === "lost" && (
        <path
          d={path}
          style={{ stroke: "var(--ground, var(--canvas))", strokeWidth: "var(--lost-core)" }}
        />
      )}
      {head && (
        <path
          d={`M0 ${-half}L${HEAD_LENGTH} 0L0 ${half}z`}
          transform={`translate(${head.x} ${head.y}) rotate(${head.angle ?? 0})`}
          strokeLinejoin="round"
          className="fill-line"
        />
      )}
    </g>
  );
}
