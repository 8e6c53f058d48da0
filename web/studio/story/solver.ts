// "Can it be won?"

import { type Child, html } from "../../src/dom";
import { action } from "../controls";
import type { Engine } from "../engine";
import type { Studio } from "../studio";
import { word } from "../words";
import { withCode } from "../write/assistance";
import { type Graph, run, type SolverReport, type SolverState } from "./calls";
import type { OddsCard } from "./odds";
import { card, shareText, swap } from "./parts";

function verdict(wins: number, games: number): HTMLElement {
  if (wins === 0) return html("p", { class: "note yellow" }, word("studio-no-win", { games }));
  return html("p", { class: "note green" }, word("studio-can-be-won", { games, share: shareText(wins, games) }));
}

/** The solver's own sentences are in English. */
function englishList(title: string, lines: string[]): Child {
  if (lines.length === 0) return null;
  const items = lines.map((line) => html("li", { class: "detail" }, ...withCode(line)));
  return html("details", {}, html("summary", {}, title), html("ul", { lang: "en" }, ...items));
}

function details({ wins, deaths, scores, strategy, dilemmas, faults }: SolverReport): Child[] {
  const oneAnswer = dilemmas.filter((dilemma) => dilemma.verdict === "one_answer");
  const scoreText =
    scores && word("studio-scores", { lowest: scores.lowest, median: scores.quartiles[1], highest: scores.highest });
  return [
    deaths.wins > 0 ? html("p", {}, word("studio-deaths", { share: shareText(deaths.wins, wins) })) : null,
    scoreText === null ? null : html("p", {}, scoreText),
    englishList(word("studio-strategy"), strategy),
    englishList(
      word("studio-one-answer", { count: oneAnswer.length }),
      oneAnswer.map(({ question, answer }) => `\`${question}\`: ${answer}`),
    ),
    englishList(
      word("studio-solver-faults"),
      faults.map(({ at, message }) => `${at}: ${message}`),
    ),
  ];
}

export class SolverCard {
  readonly element: HTMLElement;
  private readonly engine: Engine;
  private readonly start = action(word("studio-find-out"), { icon: "play", class: "primary small" }, () =>
    this.solve(),
  );
  private readonly stop = action(word("studio-stop"), { icon: "stop", class: "small" }, () => this.stopEarly());
  private readonly aimsAtScore = html("input", { type: "checkbox" });
  private readonly aim = html("label", { class: "row", hidden: "" }, this.aimsAtScore, word("studio-aim-at-score"));
  private readonly bar = html("progress", { max: 1, "aria-label": word("studio-solver-progress"), hidden: "" });
  private readonly stage = html("p", { class: "faint" });
  private readonly result = html("div", { class: "findings", role: "status" });
  /** The best strategy so far. */
  private botFile: string | null = null;

  constructor(
    studio: Studio,
    private readonly odds: OddsCard,
  ) {
    this.engine = studio.newEngine();
    this.stop.hidden = true;
    const controls = html("div", { class: "row" }, this.start, this.stop, this.aim);
    this.element = card(
      "story-solver",
      word("studio-can-it-be-won"),
      "star",
      controls,
      this.bar,
      this.stage,
      this.result,
    );
  }

  reset(): void {
    this.end();
    this.result.replaceChildren();
  }

  setGraph(graph: Graph | null): void {
    this.aim.hidden = !graph?.has_scores;
    this.start.disabled = graph === null;
  }

  private end(): void {
    this.engine.stop();
    swap(this.stop, this.start);
    this.bar.hidden = true;
    this.stage.textContent = "";
  }

  private async solve(): Promise<void> {
    this.reset();
    this.botFile = null;
    swap(this.start, this.stop);
    Object.assign(this.bar, { hidden: false, value: 0 });
    const aim = this.aimsAtScore.checked && !this.aim.hidden ? "score" : "win";
    const solving = run(this.engine, "solve", { aim }, (state) => this.showProgress(state));
    const { report, bot_file } = await solving.finally(() => this.end());
    const found = report.test_games > 0 ? verdict(report.wins, report.test_games) : null;
    this.result.replaceChildren(...[found, ...details(report)].filter((child) => child !== null));
    if (report.test_games > 0) await this.odds.playSolved(bot_file);
  }

  private showProgress({ stage, games, done, recent_wins, recent_games, bot_file }: SolverState): void {
    this.botFile = bot_file ?? this.botFile;
    this.bar.value = done;
    const recent = recent_games > 0 ? word("studio-recent-wins", { wins: recent_wins, games: recent_games }) : "";
    this.stage.textContent = `${word(`studio-stage-${stage}`, { games })} ${recent}`;
  }

  /** The solver cannot be told to stop, only ended. Its best strategy so far is then tested without it. */
  private async stopEarly(): Promise<void> {
    this.end();
    const stopped = html("p", {}, word(this.botFile === null ? "studio-stopped-too-soon" : "studio-stopped"));
    this.result.replaceChildren(stopped);
    const odds = this.botFile === null ? null : await this.odds.playSolved(this.botFile);
    if (odds !== null && stopped.isConnected) this.result.append(verdict(odds.wins, odds.games));
  }
}
