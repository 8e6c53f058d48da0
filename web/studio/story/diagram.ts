// One diagram, laid out by dagre: buttons for its nodes, over a drawing of its edges.

import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel, type Point } from "@dagrejs/dagre";
import { html, svg } from "../../src/dom";
import { type IconName, icon } from "../icons";
import { language, word } from "../words";
import type { Diagram, Effect, StoryEdge, StoryNode } from "./calls";

const LOOKS: Record<StoryNode["kind"], { colour: string; icon: IconName | null; width: number }> = {
  stop: { colour: "blue", icon: null, width: 116 },
  event: { colour: "purple", icon: "star", width: 164 },
  choice: { colour: "orange", icon: null, width: 216 },
  outcome: { colour: "yellow", icon: "dice", width: 152 },
  table: { colour: "purple", icon: "table", width: 164 },
  won: { colour: "green", icon: "flag", width: 120 },
  lost: { colour: "red", icon: "flag", width: 120 },
  quit: { colour: "yellow", icon: "flag", width: 120 },
};
// In pixels, as in story.css. Measuring the text would make the browser lay out each box alone.
const LETTER_WIDTH = 7.4;
const SMALL_LETTER_WIDTH = 6.2;
const LINE_HEIGHT = 17;
const SMALL_LINE_HEIGHT = 15;
const PADDING = 16;
const SHARE_WIDTH = 42;
const ICON_WIDTH = 20;
const MAX_LINES = 3;
const MAX_SMALL_LINES = 2;
const BRANCH_WEIGHT = 10;

const signed = new Intl.NumberFormat(language, { signDisplay: "exceptZero" });

export interface Box {
  node: StoryNode;
  element: HTMLButtonElement;
  share: HTMLElement;
  /** Where the arrow keys lead. */
  before: Box | null;
  after: Box | null;
}

export interface Drawing {
  element: HTMLElement;
  boxes: Box[];
  arrows: { key: string | null; element: SVGElement }[];
}

function effectText(effect: Effect): string {
  switch (effect.kind) {
    case "change":
      return `${effect.name} ${effect.amount === null ? "±" : signed.format(effect.amount).replace("-", "−")}`;
    case "cash":
      return effect.amount ?? word("studio-does-cash");
    case "days":
      return effect.amount === null ? word("studio-does-time") : word("studio-does-days", { days: effect.amount });
    case "joins":
    case "leaves":
    case "dies":
      return word(`studio-does-${effect.kind}`, { name: effect.name });
    default:
      return word(`studio-does-${effect.kind}`);
  }
}

function lineCount(text: string, lettersInLine: number): number {
  let lines = 0;
  let room = 0;
  for (const { length } of text.split(" ").filter(Boolean)) {
    if (length > room) {
      lines += Math.ceil(length / lettersInLine);
      room = lettersInLine - (length % lettersInLine || lettersInLine) - 1;
    } else room -= length + 1;
  }
  return lines;
}

function drawBox(node: StoryNode): [Box, NodeLabel] {
  const look = LOOKS[node.kind];
  const effects = [...new Set(node.effects.map(effectText))].join(" · ");
  const isStop = node.kind === "stop";
  const room = look.width - PADDING - (look.icon ? ICON_WIDTH : 0) - (node.key && !isStop ? SHARE_WIDTH : 0);
  const lines = Math.min(MAX_LINES, Math.max(1, lineCount(node.label, Math.floor(room / LETTER_WIDTH))));
  const smallRoom = Math.floor((look.width - PADDING) / SMALL_LETTER_WIDTH);
  const smallLines = Math.min(MAX_SMALL_LINES, lineCount(effects, smallRoom));
  const height = PADDING + (lines + Number(isStop)) * LINE_HEIGHT + smallLines * SMALL_LINE_HEIGHT;

  const share = html("span", { class: "share" });
  const title = [node.label, node.says, effects].filter(Boolean).join("\n");
  const classes = `box ${node.kind} ${look.colour} ${node.key === null ? "mention" : ""}`;
  const element = html(
    "button",
    { type: "button", class: classes, tabindex: -1, title },
    look.icon ? icon(look.icon) : null,
    html("span", { class: "unseen" }, `${word(`studio-node-${node.kind}`)}: `),
    html("span", { class: "label" }, node.label),
    share,
    effects ? html("span", { class: "effects" }, effects) : null,
  );
  element.style.setProperty("--lines", String(lines));
  element.style.setProperty("--small-lines", String(smallLines));
  return [
    { node, element, share, before: null, after: null },
    { width: look.width, height },
  ];
}

function edgeText(edge: StoryEdge): string | null {
  return edge.is_later ? word("studio-later") : edge.label;
}

/** Leaves the right side of one box, and enters the left side of another. */
function curve(from: Point, bends: Point[], to: Point): string {
  const points = [from, ...bends, to];
  const steps = points.slice(1).map(({ x, y }, index) => {
    const last = points[index] ?? from;
    const middle = (last.x + x) / 2;
    return `C${middle} ${last.y} ${middle} ${y} ${x} ${y}`;
  });
  return `M${from.x} ${from.y}${steps.join("")}`;
}

function drawArrow(edge: StoryEdge, laid: EdgeLabel, from: NodeLabel, to: NodeLabel): SVGElement {
  const side = ({ x = 0, y = 0, width }: NodeLabel, sign: number): Point => ({ x: x + (sign * width) / 2, y });
  const isBack = (to.x ?? 0) <= (from.x ?? 0);
  const points = laid.points ?? [];
  const end = isBack ? (points.at(-1) ?? side(to, 1)) : side(to, -1);
  const text = edgeText(edge);
  // An edge between neighbours needs no bend, and looks better without.
  const bends = points.length > 3 || text !== null ? points.slice(1, -1) : [];
  const path = isBack ? `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}` : curve(side(from, 1), bends, end);
  const back = isBack ? 6 : -6;
  return svg(
    "g",
    { class: `arrow ${edge.is_later ? "later" : ""}` },
    svg("path", { class: "line", d: path }),
    svg("path", { class: "head", d: `M${end.x} ${end.y}l${back} -4.5v9z` }),
    text === null ? null : svg("text", { x: laid.x ?? 0, y: (laid.y ?? 0) + 4 }, text),
  );
}

export function drawDiagram({ nodes, edges }: Diagram): Drawing {
  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 8, edgesep: 14, ranksep: 34, marginx: 4, marginy: 4 });
  const boxes = nodes.map((node, index) => {
    const [box, size] = drawBox(node);
    graph.setNode(String(index), size);
    return box;
  });
  const ends = (edge: StoryEdge, index: number) => ({ v: String(edge.from), w: String(edge.to), name: String(index) });
  edges.forEach((edge, index) => {
    const width = (edgeText(edge)?.length ?? 0) * SMALL_LETTER_WIDTH;
    const [from, to] = [boxes[edge.from], boxes[edge.to]];
    // A heavy edge stays short, which keeps the choices of one event in one column.
    const weight = to?.node.kind === "choice" || to?.node.kind === "outcome" ? BRANCH_WEIGHT : 1;
    graph.setEdge(ends(edge, index), { width, height: width && 2 * SMALL_LINE_HEIGHT, labelpos: "c", weight });
    if (from === undefined || to === undefined) return;
    from.after ??= to;
    if (edge.from < edge.to) to.before ??= from;
  });
  // Choices stay in the order in which they are written.
  layout(graph, { disableOptimalOrderHeuristic: nodes[0]?.kind !== "stop" });

  const { width = 0, height = 0 } = graph.graph();
  const arrows = edges.map((edge, index) => {
    const { v, w } = ends(edge, index);
    return { key: edge.key, element: drawArrow(edge, graph.edge(ends(edge, index)), graph.node(v), graph.node(w)) };
  });
  boxes.forEach(({ element }, index) => {
    const { x = 0, y = 0, ...size } = graph.node(String(index));
    const place = { left: x - size.width / 2, top: y - size.height / 2, width: size.width, height: size.height };
    for (const [name, pixels] of Object.entries(place)) element.style.setProperty(name, `${pixels}px`);
  });
  const lines = svg("svg", { width, height, "aria-hidden": "true" }, ...arrows.map((arrow) => arrow.element));
  return { element: html("div", { class: "diagram" }, lines, ...boxes.map((box) => box.element)), boxes, arrows };
}
