// Simulated games: who plays them, how they end, and what none of them reached.

import { button, html } from "../../src/dom";
import { attempt, field, menu } from "../controls";
import { type Engine, Fault } from "../engine";
import type { Studio } from "../studio";
import { word } from "../words";
import { type Graph, type Odds, type Player, run, type StoryNode } from "./calls";
import type { Box } from "./diagram";
import type { GraphPane } from "./graph";
import { card, problemLink, shareText } from "./parts";

const GAME_COUNTS = [200, 1000, 5000];
const SOLVED = "solved";
const COLOURS: Partial<Record<StoryNode["kind"], string>> = { won: "green", lost: "red" };

export class OddsCard {
  readonly element: HTMLElement;
  private readonly who = menu([]);
  private readonly count = menu(GAME_COUNTS.map((games) => [String(games), word("studio-number", { games })]));
  private readonly status = html("p", { role: "status", class: "faint" });
  private readonly bar = html("progress", { "aria-label": word("studio-playing-games"), hidden: "" });
  private readonly endings = html("ul", { class: "endings" });
  private readonly findings = html("div", { class: "findings" });
  private graph: Graph | null = null;
  private players = new Map<string, Player>();
  private solvedFile: string | null = null;
  /** The player that the user last asked for. It outlasts an edit. */
  private wanted = "";
  private isPlaying = false;

  constructor(
    private readonly studio: Studio,
    private readonly engine: Engine,
    private readonly pane: GraphPane,
  ) {
    this.who.addEventListener("change", () => {
      this.wanted = this.who.value;
    });
    for (const control of [this.who, this.count])
      control.addEventListener("change", () => void attempt(() => this.play()));
    const controls = html("div", { class: "row" }, field(word("studio-who-plays"), this.who));
    controls.append(field(word("studio-how-many-games"), this.count));
    const body = [controls, this.status, this.bar, this.endings, this.findings];
    this.element = card("story-odds", word("studio-how-often"), "dice", ...body);
  }

  /** Ends the games under way, and forgets those that were played. */
  reset(): void {
    if (this.isPlaying) this.engine.stop();
    this.isPlaying = false;
    this.bar.hidden = true;
    this.status.textContent = "";
    this.endings.replaceChildren();
    this.findings.replaceChildren();
    this.pane.showOdds(null);
  }

  setGraph(graph: Graph | null): void {
    this.graph = graph;
    this.solvedFile = null;
    this.listPlayers(this.wanted);
  }

  /** Shows how the solver's strategy plays. */
  playSolved(file: string): Promise<Odds | null> {
    this.solvedFile = file;
    this.listPlayers(SOLVED);
    return this.play();
  }

  async play(): Promise<Odds | null> {
    const player = this.players.get(this.who.value);
    if (this.graph === null || player === undefined) return null;
    this.reset();
    const games = Number(this.count.value);
    this.isPlaying = true;
    this.status.textContent = word("studio-playing-games");
    Object.assign(this.bar, { hidden: false, max: games, value: 0 });
    const odds = await run(this.engine, "odds", { player, games }, (sofar) => {
      this.bar.value = sofar.games;
      this.show(sofar, false);
    }).catch((error: Error) => {
      if (error instanceof Fault) this.reset();
      throw error;
    });
    this.isPlaying = false;
    this.bar.hidden = true;
    this.status.textContent = word("studio-games-won", { games: odds.games, share: shareText(odds.wins, odds.games) });
    this.show(odds, true);
    return odds;
  }

  private listPlayers(chosen: string): void {
    const bots = this.graph?.bots ?? [];
    const all: [id: string, label: string, Player][] = [];
    if (bots.length > 0) all.push(["explorer", word("studio-player-explorer"), { kind: "explorer" }]);
    all.push(["random", word("studio-player-random"), { kind: "bot", name: "random" }]);
    for (const name of bots) all.push([`bot ${name}`, word("studio-player-bot", { name }), { kind: "bot", name }]);
    if (this.solvedFile !== null)
      all.push([SOLVED, word("studio-player-solved"), { kind: "solved", file: this.solvedFile }]);
    this.players = new Map(all.map(([id, , player]) => [id, player]));
    this.who.replaceChildren(...menu(all.map(([id, label]) => [id, label])).options);
    this.who.selectedIndex = Math.max(0, [...this.players.keys()].indexOf(chosen));
  }

  private show(odds: Odds, isComplete: boolean): void {
    this.pane.showOdds(odds, isComplete);
    this.endings.replaceChildren(...(this.graph?.endings ?? []).map((node) => this.endingRow(node, odds, isComplete)));
    if (!isComplete) return;
    const faults = Object.values(odds.faults).flatMap(({ diagnostic, games }) => [
      html("p", { class: "note red" }, word("studio-games-faulty", { games })),
      problemLink(this.studio, diagnostic),
    ]);
    this.findings.replaceChildren(...faults, this.unreachedList(odds));
  }

  private endingRow({ key, kind, label, place }: StoryNode, odds: Odds, isComplete: boolean): HTMLElement {
    const games = odds.reached[key ?? ""] ?? 0;
    const share = games > 0 ? shareText(games, odds.games) : isComplete ? word("studio-never") : "";
    const row = button("", { class: COLOURS[kind] ?? "yellow" }, () => this.studio.goTo(place));
    const kindName = html("span", { class: "unseen" }, `${word(`studio-node-${kind}`)}: `);
    row.append(kindName, html("span", { class: "label" }, label), " ", html("span", { class: "share" }, share));
    row.style.setProperty("--share", String(games / odds.games));
    row.classList.toggle("never", isComplete && games === 0);
    return html("li", {}, row);
  }

  private unreachedList(odds: Odds): HTMLElement {
    const boxes = this.pane.unreached(odds);
    if (boxes.length === 0) return html("p", { class: "note green" }, word("studio-all-reached"));
    const row = (box: Box) => {
      const names = box.node.kind === "stop" || box.before === null ? [box] : [box.before, box];
      const label = names.map(({ node }) => node.label).join(" › ");
      return html(
        "li",
        {},
        button(label, {}, () => this.pane.reveal(box)),
      );
    };
    const summary = html("summary", {}, word("studio-never-reached", { count: boxes.length }));
    const hint = html("p", { class: "faint" }, word("studio-never-hint", { games: odds.games }));
    return html("details", { class: "unreached" }, summary, hint, html("ul", {}, ...boxes.map(row)));
  }
}
