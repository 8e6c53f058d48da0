// "See the story": the graph, with the odds, the solver and the tests beside it. Each has a Worker of its own.

import "./story.css";
import { html } from "../../src/dom";
import { attempt } from "../controls";
import { type Content, changesBetween } from "../project";
import type { Studio } from "../studio";
import type { View } from "../view";
import { word } from "../words";
import { type Graph, run } from "./calls";
import { GraphPane } from "./graph";
import { OddsCard } from "./odds";
import { problemLink } from "./parts";
import { SolverCard } from "./solver";
import { TestsCard } from "./tests";

const MAX_PROBLEMS_SHOWN = 5;
const LEGEND = [
  ["stop", "blue"],
  ["event", "purple"],
  ["choice", "orange"],
  ["outcome", "yellow"],
  ["won", "green"],
  ["lost", "red"],
] as const;

export function storyView(studio: Studio): View {
  const engine = studio.newEngine();
  const pane = new GraphPane(studio);
  const odds = new OddsCard(studio, engine, pane);
  const solver = new SolverCard(studio, odds);
  const problems = html("div", { id: "story-problems", class: "findings", hidden: "" });
  /** The files that the graph is of, or is being made of. */
  let drawnFrom: ReadonlyMap<string, Content> | null = null;

  const setGraph = (graph: Graph | null): void => {
    odds.setGraph(graph);
    solver.setGraph(graph);
  };

  const forget = (): void => {
    if (drawnFrom === null) return;
    drawnFrom = null;
    engine.stop();
    odds.reset();
    solver.reset();
    setGraph(null);
  };

  const update = async (): Promise<void> => {
    const { project, checked } = studio;
    if (studio.inSight !== view || project === null || checked === null || drawnFrom !== null) return;
    const errors = checked.diagnostics.filter((diagnostic) => diagnostic.severity === "error");
    const links = errors.slice(0, MAX_PROBLEMS_SHOWN).map((error) => problemLink(studio, error));
    problems.replaceChildren(html("p", { class: "note red" }, word("studio-mend-to-draw")), ...links);
    problems.hidden = errors.length === 0;
    pane.element.hidden = errors.length > 0;
    if (errors.length > 0) return;
    const { files } = project;
    drawnFrom = files;
    const graph = await run(engine, "graph", {});
    if (!(await pane.draw(graph)) || drawnFrom !== files) return;
    setGraph(graph);
    await odds.play();
  };

  studio.on("open", () => {
    forget();
    pane.clear();
  });
  studio.on("change", () => {
    const changes = drawnFrom && studio.project ? changesBetween(drawnFrom, studio.project.files) : [];
    // A change with no file in it is one of the entry.
    if (changes.length === 0 || changes.some(([path]) => !path.startsWith("tests/"))) forget();
  });
  studio.on("checked", () => void attempt(update));
  setGraph(null);

  const chips = LEGEND.map(([kind, colour]) => html("span", { class: `chip ${colour}` }, word(`studio-node-${kind}`)));
  const legend = html(
    "div",
    { class: "row legend" },
    ...chips,
    html("span", { class: "faint" }, word("studio-graph-hint")),
  );
  const top = html("div", { class: "row top" }, html("h2", {}, word("studio-see-the-story")), pane.tools);
  const left = html("div", { class: "left" }, top, legend, problems, pane.element);
  const right = html("div", { class: "right" }, solver.element, odds.element, new TestsCard(studio).element);
  const view: View = {
    id: "story",
    label: word("studio-story"),
    icon: "graph",
    colour: "purple",
    element: html("div", { id: "story", class: "purple" }, left, right),
    needsProject: true,
    onShow: () => void attempt(update),
  };
  return view;
}
