import {
  formatCount,
  type Graph,
  type GraphEdge,
  type GraphNode,
  type Look,
  lookAt,
  type Moment,
  type RaceOrder,
  SIZES,
} from "@iam-radius/views";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { EdgeLine } from "../../components/edge-line";
import { NodeIcon } from "../../components/node-tile";
import { piecesOf } from "../../lib/long-names";
import { labelOf, riskOf } from "./grant-edge";

type Props = { graph: Graph; moment: Moment; order?: RaceOrder };

const MARGIN = 20;
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "opacity",
  "font-size",
  "font-weight",
];

/** Plain shapes and text in the page's theme, which any viewer can show. */
export function graphAsSvg(props: Props): Blob {
  const holder = document.body.appendChild(document.createElement("div"));
  const root = createRoot(holder);
  flushSync(() => root.render(<Picture {...props} />));
  const painted = Array.from(holder.querySelectorAll("svg *"), (element) => {
    const style = getComputedStyle(element);
    return { element, values: PAINT.map((name) => [name, style.getPropertyValue(name)] as const) };
  });
  for (const { element, values } of painted) {
    for (const name of ["class", "style", "data-tone"]) element.removeAttribute(name);
    for (const [name, value] of values) element.setAttribute(name, value);
  }
  const text = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  root.unmount();
  holder.remove();
  return new Blob([text], { type: "image/svg+xml" });
}

function Picture({ graph, moment, order }: Props) {
  const size = { width: graph.width + 2 * MARGIN, height: graph.height + 2 * MARGIN };
  const edges = graph.edges.map((edge) => ({ edge, look: lookAt(edge, moment, order) }));
  const sharedWord = graph.sharedFate && lookAt(graph.sharedFate, moment, order).word;
  return (
    <svg
      {...size}
      viewBox={`0 0 ${size.width} ${size.height}`}
      fontFamily="Inter, system-ui, sans-serif"
    >
      <rect {...size} className="fill-canvas" />
      <g transform={`translate(${MARGIN} ${MARGIN})`} className="fill-fg-3 text-caption">
        {graph.headings.map(({ x, text }) => (
          <text key={x} x={x} y={12}>
            {text.toUpperCase()}
          </text>
        ))}
        {sharedWord && <text y={graph.height + 8}>Every edge: {sharedWord}</text>}
        {graph.frames.map(({ stack, ...box }) => (
          <g key={stack}>
            <rect {...box} rx={12} className="fill-well stroke-rule" />
            <text x={box.x + 14} y={box.y + 21}>
              {fitted(`${stack}, another stack`, box.width - 28, 5.8)}
            </text>
          </g>
        ))}
        {edges.map(({ edge, look }) => (
          <g key={edge.id} opacity={edge.isLit ? 1 : 0.55}>
            <EdgeLine
              fate={look.fate}
              path={edge.path}
              head={edge.head}
              isGhost={look.ghost}
              risk={riskOf(edge, look)}
            />
          </g>
        ))}
        {graph.nodes.map((node) => (
          <NodeShape key={node.id} node={node} order={order} />
        ))}
        {edges.map((drawn) => (
          <LabelShape key={drawn.edge.id} {...drawn} />
        ))}
      </g>
    </svg>
  );
}

function NodeShape({ node, order }: { node: GraphNode; order?: RaceOrder }) {
  const { x, y, width, height, lit, fate, members, facts } = node;
  const room = width - 48;
  const subtitleY = node.hasTwoLines ? 36 + SIZES.secondLine : 36;
  const firstLine = node.hasTwoLines ? lineOf(node.title, Math.floor(room / 7.2)) : node.title;
  const lines = [
    ...(members ? [members.range] : []),
    ...facts.map(({ term, value, byOrder }) => `${term}: ${(order && byOrder?.[order]) ?? value}`),
  ];
  return (
    <g transform={`translate(${x} ${y})`} data-tone={lit > 0 && fate !== "kept" ? fate : undefined}>
      <title>{node.title}</title>
      <rect
        width={width}
        height={height}
        rx={8}
        className={lit > 0 ? "fill-raised stroke-line" : "fill-canvas stroke-rule"}
      />
      <g transform="translate(14 16)" className="text-word">
        <NodeIcon kind={node.kind} noun={node.noun} />
      </g>
      <text x={40} y={21} className={lit > 0 ? "fill-fg text-body font-semibold" : "text-body"}>
        {firstLine}
        <tspan x={40} dy={SIZES.secondLine}>
          {fitted(node.title.slice(firstLine.length), room, 7.2)}
        </tspan>
      </text>
      <text x={40} y={subtitleY}>
        {fitted(node.fittedSubtitle, room, 5.4)}
      </text>
      {Array.from({ length: members?.dots ?? 0 }, (_, position) => (
        <circle
          key={position}
          r={5}
          cx={18 + ((position % SIZES.dotsPerRow) * (width - 36)) / (SIZES.dotsPerRow - 1)}
          cy={SIZES.header + 16 + Math.floor(position / SIZES.dotsPerRow) * SIZES.dotRow}
          className="fill-line"
        />
      ))}
      {lines.map((line, position) => (
        <text key={line} x={14} y={height - 14 - (lines.length - 1 - position) * SIZES.factRow}>
          {fitted(line, width - 24, 5.6)}
        </text>
      ))}
    </g>
  );
}

function LabelShape({ edge, look }: { edge: GraphEdge; look: Look }) {
  const { word, tone } = labelOf(edge, look);
  if (!word || !edge.label || edge.label.isCompact) return null;
  const text = `${word}${edge.count > 1 ? ` ${formatCount(edge.count)}` : ""}${edge.flaps ? ", flaps" : ""}`;
  const width = Math.min(edge.labelWidth, text.length * 6.4 + 20);
  return (
    <g transform={`translate(${edge.label.x} ${edge.label.y})`} data-tone={tone}>
      <rect
        x={-width / 2}
        y={-11}
        width={width}
        height={22}
        rx={11}
        className="fill-tint stroke-line"
      />
      <text y={4} textAnchor="middle" className="fill-word font-semibold">
        {fitted(text, width, 6)}
      </text>
    </g>
  );
}

/** SVG does not wrap: as many of the name's words as fit, or else of its letters. */
function lineOf(name: string, most: number): string {
  let line = "";
  for (const piece of piecesOf(name, 0)) {
    if (line.length + piece.length > most) break;
    line += piece;
  }
  return line || [...name].slice(0, most).join("");
}

/** SVG has no ellipsis of its own. */
function fitted(text: string, room: number, perCharacter: number): string {
  const characters = [...text];
  const most = Math.floor(room / perCharacter);
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}
