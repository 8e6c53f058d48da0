// The map above the story.

import { byId, svg } from "./dom";
import { type Layout, layOut, type Spot } from "./layout";
import type { Chart, Stop } from "./protocol";

const MARGIN = 26;
const EDGE = 6;
const POINTS_PER_WAY = 16;
const CONTOURS = 9;
const LETTER_WIDTH = 6.4;
/** The stop that the party is at is named in bold. */
const BOLD_LETTER_WIDTH = 7.6;
const LABEL_HEIGHT = 13;
const FLAG_HEIGHT = 24;
const MIN_STOP_SPACING = 30;

interface Point {
  x: number;
  y: number;
}

interface Rectangle extends Point {
  width: number;
  height: number;
}

type Projection = (spot: Spot) => Point;

function projection(layout: Layout, width: number, height: number): Projection {
  const lanes = Math.max(1, ...layout.stops.map(({ lane }) => Math.abs(lane)));
  const bends = Math.max(4, width / 95);
  return ({ along, lane }) => {
    const wander = Math.sin(along * bends + 2.2) * 0.075 + Math.sin(along * bends * 2.7) * 0.03;
    return { x: MARGIN + along * (width - 2 * MARGIN), y: height * (0.55 + wander - (lane / lanes) * 0.22) };
  };
}

function line(points: Point[]): string {
  return points.map(({ x, y }, index) => `${index === 0 ? "M" : "L"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

/** Lines like those of a survey. They are ornament, and claim nothing about the land. */
function contours(width: number, height: number): SVGElement {
  const lines = Array.from({ length: CONTOURS }, (_, level) => {
    const points = Array.from({ length: Math.ceil(width / 10) + 1 }, (_, step) => {
      const x = step * 10;
      const relief =
        Math.sin(x / 83 + level * 0.55) * Math.sin(x / 211 + level * 0.3) + Math.sin(x / 31 + level) * 0.16;
      return { x, y: height * ((level + relief * 1.3) / (CONTOURS - 1)) };
    });
    return line(points);
  });
  return svg("path", { class: "contours", d: lines.join("") });
}

function drawWays({ stops, party }: Chart, layout: Layout, project: Projection): SVGElement[] {
  const way = (kind: string, from: number, to: number, share: number): SVGElement => {
    const steps = Array.from({ length: POINTS_PER_WAY + 1 }, (_, step) => (share * step) / POINTS_PER_WAY);
    return svg("path", { class: `way ${kind}`, d: line(steps.map((step) => project(layout.between(from, to, step)))) });
  };
  const ways = stops.flatMap((stop, from) =>
    stop.ways
      .filter(({ isShown }) => isShown)
      .map(({ to, isTravelled }) => way(isTravelled ? "travelled" : "", from, to, 1)),
  );
  return [...ways, way("travelled", party.from, party.to, party.share)];
}

function drawStop({ name, standing, hasStore }: Stop, { x, y }: Point, radius: number): SVGElement {
  const side = radius * 2;
  const shape = { x: x - radius, y: y - radius, width: side, height: side, rx: hasStore ? 1 : radius };
  return svg("rect", { class: `stop ${standing}`, ...shape }, svg("title", {}, name));
}

function overlaps(one: Rectangle, other: Rectangle): boolean {
  const isBeside = one.x + one.width < other.x || other.x + other.width < one.x;
  return !isBeside && one.y < other.y + other.height && other.y < one.y + one.height;
}

function isCrowded({ stops }: Chart, frame: Rectangle): boolean {
  return frame.width / stops.length < MIN_STOP_SPACING;
}

/** A name's width is only an estimate, so one at the map's edge is held by that end. */
function anchor({ x, width }: Rectangle, frame: Rectangle): { x: number; "text-anchor": string } {
  if (x <= EDGE) return { x, "text-anchor": "start" };
  if (x >= frame.width - width - EDGE) return { x: x + width, "text-anchor": "end" };
  return { x: x + width / 2, "text-anchor": "middle" };
}

/** Names as many stops as fit, those that matter most first. */
function drawLabels(chart: Chart, points: Point[], flag: Point, frame: Rectangle): SVGElement[] {
  const { stops, party } = chart;
  const near = party.isHomeward ? [party.from, party.to] : [party.to, party.from];
  const next = party.isHomeward ? [] : (stops[party.to]?.ways.map(({ to }) => to) ?? []);
  const stores = [...stops.keys()].filter((index) => stops[index]?.hasStore);
  // In a crowd, nobody could tell which stop a name belongs to.
  const others = isCrowded(chart, frame) ? [] : [...stores, ...stops.keys()];
  const order = new Set([...near, stops.length - 1, ...next, 0, ...others]);
  const occupied: Rectangle[] = points.map(({ x, y }) => ({ x: x - 3, y: y - 4, width: 6, height: 8 }));
  occupied.push({ x: flag.x - 12, y: flag.y - FLAG_HEIGHT, width: 24, height: FLAG_HEIGHT });
  const labels: SVGElement[] = [];
  for (const index of order) {
    const stop = stops[index];
    const point = points[index];
    if (stop === undefined || point === undefined) continue;
    const width = stop.name.length * (stop.standing === "here" ? BOLD_LETTER_WIDTH : LETTER_WIDTH) + 6;
    const x = Math.max(EDGE, Math.min(point.x - width / 2, frame.width - width - EDGE));
    const offsets = [9, -8 - LABEL_HEIGHT];
    // A branch is named on its outer side.
    if (point.y < frame.height * 0.44) offsets.reverse();
    // The end of the route is named even if its neighbours lie close around it.
    if (index === stops.length - 1) offsets.push(9 + LABEL_HEIGHT, -8 - 2 * LABEL_HEIGHT, 9 + 2 * LABEL_HEIGHT);
    const place = offsets
      .map((offset) => ({ x, y: point.y + offset, width, height: LABEL_HEIGHT }))
      .find((box) => box.y >= 0 && box.y + box.height <= frame.height && !occupied.some((o) => overlaps(box, o)));
    if (place === undefined) continue;
    occupied.push(place);
    labels.push(
      svg("text", { class: stop.standing, ...anchor(place, frame), y: place.y + LABEL_HEIGHT - 2 }, stop.name),
    );
  }
  return labels;
}

export class RouteChart {
  private readonly element = byId("chart", HTMLDivElement);
  private readonly ground = svg("g");
  private readonly route = svg("g");
  private readonly banner = svg("path", { d: `M0 0V-${FLAG_HEIGHT}l15 5.5L0 -${FLAG_HEIGHT - 11}` });
  /** A picture of its own, so that the map is not painted again while it moves. */
  private readonly flag = svg("svg", { class: "flag" }, svg("circle", { r: 5 }), this.banner);
  private frame: Rectangle = { x: 0, y: 0, width: 0, height: 0 };
  private chart: Chart | null = null;

  constructor() {
    new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = this.element;
      this.frame = { x: 0, y: 0, width, height };
      this.ground.replaceChildren(contours(width, height));
      this.draw();
    }).observe(this.element);
  }

  show(chart: Chart): void {
    if (JSON.stringify(chart) === JSON.stringify(this.chart)) return;
    this.chart = chart;
    this.element.setAttribute("role", "img");
    this.element.setAttribute("aria-label", chart.summary);
    this.draw();
  }

  private draw(): void {
    const { chart, frame } = this;
    if (chart === null || frame.width === 0) return;
    const layout = layOut(chart.stops);
    const project = projection(layout, frame.width, frame.height);
    const points = layout.stops.map(project);
    const party = project(layout.between(chart.party.from, chart.party.to, chart.party.share));
    const radius = isCrowded(chart, frame) ? 3 : 4.5;
    this.route.replaceChildren(
      ...drawWays(chart, layout, project),
      ...chart.stops.map((stop, index) => drawStop(stop, points[index] ?? party, radius)),
      ...drawLabels(chart, points, party, frame),
    );
    this.flag.style.transform = `translate(${party.x}px, ${party.y}px)`;
    this.banner.setAttribute("transform", chart.party.isHomeward ? "scale(-1 1)" : "scale(1 1)");
    if (!this.flag.isConnected) this.element.append(svg("svg", {}, this.ground, this.route), this.flag);
  }
}
