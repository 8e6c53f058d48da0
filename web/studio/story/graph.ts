// The graph: the route, and under it each stop, way, action and table with the diagrams of its events.

import { button, html } from "../../src/dom";
import { action, menu } from "../controls";
import { type IconName, icon } from "../icons";
import type { Studio } from "../studio";
import { word } from "../words";
import type { Diagram, Graph, Odds, Section } from "./calls";
import { type Box, type Drawing, drawDiagram } from "./diagram";
import { shareText } from "./parts";

/** Laying out stops for a moment this often, so that keys and clicks are heard. */
const SLICE_MILLISECONDS = 12;
const ZOOMS = [0.5, 0.65, 0.8, 1, 1.25];
const MAX_ARROW_WIDTH = 5;

const LOOKS: Record<Section["cause"], [IconName, string]> = {
  stop: ["flag", "blue"],
  way: ["fork", "blue"],
  action: ["person", "orange"],
  min: ["warning", "pink"],
  max: ["warning", "pink"],
  rule: ["bag", "pink"],
  table: ["dice", "purple"],
  script: ["code", "yellow"],
};

interface DrawnSection {
  element: HTMLElement;
  name: string;
  drawings: Drawing[];
}

/** Without case or accents. */
function folded(text: string): string {
  return text
    .normalize("NFD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
}

/** Makes some boxes one stop for Tab, within which the arrow keys move. */
function takeArrowKeys(group: HTMLElement, boxes: () => Box[]): void {
  group.addEventListener("focusin", ({ target }) => {
    if (!boxes().some((box) => box.element === target)) return;
    for (const { element } of boxes()) element.tabIndex = element === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const shown = boxes().filter((box) => !box.element.closest("[hidden]"));
    const index = shown.findIndex((box) => box.element === event.target);
    const here = shown[index];
    if (here === undefined) return;
    const moves: Record<string, Box | null | undefined> = {
      ArrowDown: shown[index + 1],
      ArrowUp: shown[index - 1],
      ArrowRight: here.after,
      ArrowLeft: here.before,
      Home: shown[0],
      End: shown.at(-1),
    };
    if (!(event.key in moves)) return;
    event.preventDefault();
    moves[event.key]?.element.focus();
  });
}

export class GraphPane {
  readonly tools: HTMLElement;
  readonly element: HTMLElement;
  private readonly finder = html("input", { type: "search", "aria-label": word("studio-find-event") });
  private readonly jump = menu([]);
  private readonly routeStrip = html("div", { class: "route", role: "group", "aria-label": word("studio-route") });
  private readonly list = html("div", { class: "sections", role: "group", "aria-label": word("studio-all-events") });
  private readonly nothing = html("p", { class: "note", role: "status", hidden: "" });
  private route: Drawing | null = null;
  private sections: DrawnSection[] = [];
  private odds: { counts: Odds; isComplete: boolean } | null = null;
  private zoom = ZOOMS.indexOf(1);
  private drawings = 0;

  constructor(private readonly studio: Studio) {
    this.finder.placeholder = word("studio-find-event");
    this.finder.addEventListener("input", () => this.filter());
    this.jump.ariaLabel = word("studio-jump-to");
    this.jump.addEventListener("change", () => this.jumpTo(this.jump.selectedIndex - 1));
    const zoomer = (step: number, label: string, sign: string) => {
      const control = action(sign, { class: "small zoom" }, () => this.zoomBy(step));
      control.setAttribute("aria-label", label);
      return control;
    };
    const zoomers = [zoomer(-1, word("studio-smaller"), "−"), zoomer(1, word("studio-larger"), "+")];
    this.tools = html("div", { class: "row" }, this.jump, this.finder, ...zoomers);
    this.element = html("div", { id: "story-graph" }, this.routeStrip, this.nothing, this.list);
    takeArrowKeys(this.routeStrip, () => this.route?.boxes ?? []);
    takeArrowKeys(this.list, () => this.eventBoxes());
  }

  /** Gives false if a later graph has taken its place. */
  async draw(graph: Graph): Promise<boolean> {
    const drawing = ++this.drawings;
    this.element.setAttribute("aria-busy", "true");
    const route = this.drawOne(graph.route);
    const sections: DrawnSection[] = [];
    let sliceStart = performance.now();
    for (const section of graph.sections) {
      const drawings: Drawing[] = [];
      for (const diagram of section.diagrams) {
        drawings.push(this.drawOne(diagram));
        if (performance.now() - sliceStart < SLICE_MILLISECONDS) continue;
        await new Promise((resolve) => setTimeout(resolve));
        if (drawing !== this.drawings) return false;
        sliceStart = performance.now();
      }
      sections.push({ element: this.drawSection(section, drawings), name: section.name, drawings });
    }
    // All at once, so that the pane stays scrolled to where it was before an edit.
    this.route = route;
    this.sections = sections;
    this.routeStrip.replaceChildren(route.element);
    this.list.replaceChildren(...sections.map((section) => section.element));
    const titles = sections.map(({ element }) => element.firstElementChild?.textContent ?? "");
    this.jump.replaceChildren(...[word("studio-jump-to"), ...titles].map((title) => html("option", {}, title)));
    route.boxes[0]?.element.setAttribute("tabindex", "0");
    this.filter();
    this.paint();
    this.element.removeAttribute("aria-busy");
    return true;
  }

  clear(): void {
    this.drawings++;
    this.route = null;
    this.sections = [];
    this.finder.value = "";
    this.routeStrip.replaceChildren();
    this.list.replaceChildren();
  }

  /** Until they are complete, nothing is said to be never reached. */
  showOdds(counts: Odds | null, isComplete = false): void {
    this.odds = counts && { counts, isComplete };
    this.paint();
  }

  /** The boxes that no game reached. What only follows from one of them is left out. */
  unreached({ reached }: Odds): Box[] {
    const isUnreached = (box: Box | null) => box?.node.key != null && !reached[box.node.key];
    const boxes = [...(this.route?.boxes ?? []), ...this.eventBoxes()];
    return boxes.filter((box) => isUnreached(box) && !isUnreached(box.before));
  }

  reveal({ element }: Box): void {
    this.finder.value = "";
    this.filter();
    element.scrollIntoView({ block: "center", inline: "center" });
    element.focus({ preventScroll: true });
  }

  /** Before the first section is the route. */
  private jumpTo(section: number): void {
    this.finder.value = "";
    this.filter();
    (this.sections[section]?.element ?? this.routeStrip).scrollIntoView({ block: "start", inline: "start" });
  }

  private eventBoxes(): Box[] {
    return this.sections.flatMap((section) => section.drawings).flatMap((drawing) => drawing.boxes);
  }

  private drawOne(diagram: Diagram): Drawing {
    const drawing = drawDiagram(diagram);
    for (const { element, node } of drawing.boxes)
      element.addEventListener("click", () => this.studio.goTo(node.place));
    return drawing;
  }

  private drawSection({ cause, name, place }: Section, drawings: Drawing[]): HTMLElement {
    const [picture, colour] = LOOKS[cause];
    const link = button(word(`studio-cause-${cause}`, { name }), { tabindex: -1 }, () => this.studio.goTo(place));
    const diagrams = html("div", { class: "diagrams" }, ...drawings.map((drawing) => drawing.element));
    return html("div", { class: `section ${colour}` }, html("h3", {}, icon(picture), link), diagrams);
  }

  private filter(): void {
    const wanted = folded(this.finder.value.trim());
    const matches = (text: string) => folded(text).includes(wanted);
    for (const { element, name, drawings } of this.sections) {
      for (const drawing of drawings) {
        drawing.element.hidden = !matches(name) && !drawing.boxes.some((box) => matches(box.element.title));
      }
      element.hidden = drawings.every((drawing) => drawing.element.hidden);
    }
    const boxes = this.eventBoxes();
    const first = boxes.find((box) => !box.element.closest(".diagram[hidden]"));
    for (const box of boxes) box.element.tabIndex = box === first ? 0 : -1;
    this.nothing.hidden = first !== undefined;
    this.nothing.textContent = word(boxes.length === 0 ? "studio-no-events" : "studio-none-found");
  }

  private zoomBy(step: number): void {
    this.zoom = Math.min(ZOOMS.length - 1, Math.max(0, this.zoom + step));
    this.element.style.setProperty("--zoom", String(ZOOMS[this.zoom]));
  }

  private paint(): void {
    const { counts, isComplete = false } = this.odds ?? {};
    const gamesAt = (key: string | null) => (counts && key !== null ? (counts.reached[key] ?? 0) : null);
    const total = counts?.games ?? 1;
    const never = word("studio-never");
    for (const drawing of [this.route, ...this.sections.flatMap((section) => section.drawings)]) {
      for (const { node, element, share } of drawing?.boxes ?? []) {
        const games = gamesAt(node.key);
        const isNever = isComplete && games === 0;
        share.textContent = isNever ? never : games ? shareText(games, total) : "";
        element.classList.toggle("never", isNever);
        element.style.setProperty("--share", String((games ?? 0) / total));
      }
      for (const { key, element } of drawing?.arrows ?? []) {
        const games = gamesAt(key);
        element.classList.toggle("never", isComplete && games === 0);
        element.style.strokeWidth = `${1.5 + ((MAX_ARROW_WIDTH - 1.5) * (games ?? 0)) / total}px`;
      }
    }
  }
}
