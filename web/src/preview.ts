// The page inside the studio. It plays what it is told to, reports where it is, and stores nothing.

import { byId, html } from "./dom";
import { type Engine, Fault } from "./engine";
import type { LogEntry } from "./log";
import { replacePictures } from "./pictures";
import { Play } from "./play";
import type { FromPage, PreviewStart, ToPage } from "./preview-protocol";
import type { Update } from "./protocol";
import { settings, word } from "./settings";
import { showTheme } from "./theme";

/** What the studio keeps for the page, and hands back after an edit. */
interface History {
  entries: LogEntry[];
  answers: string[];
  /** The save from before the last answer. */
  before: string | null;
}

function report(message: FromPage): void {
  parent.postMessage(message, "*");
}

export class Preview extends Play {
  private seed = settings.seed ?? "1";
  private save: string | null = null;
  private before: string | null = null;
  private trial: { id: string; save: string } | null = null;
  /** Loading takes a while, and messages are dealt with in order. */
  private queue = Promise.resolve();

  constructor(engine: Engine) {
    const drafts = new Map<string, string | null>();
    super(engine, { get: (name) => drafts.get(name) ?? null, set: (name, text) => void drafts.set(name, text) });
  }

  open(): void {
    document.body.classList.add("preview");
    this.clear();
    addEventListener("message", ({ source, data }: MessageEvent<ToPage>) => {
      if (source !== parent) return;
      this.queue = this.queue.then(() => this.receive(data)).catch((error: Error) => this.showFault(error.message));
    });
    const story = byId("scroller", HTMLDivElement);
    story.addEventListener("click", (event) => this.reportSource(event), true);
    story.addEventListener("contextmenu", (event) => this.reportSource(event), true);
    report({ type: "ready" });
  }

  private async receive(message: ToPage): Promise<void> {
    if (message.type === "theme") showTheme(message.dark);
    if (message.type !== "load") return;
    if (message.scenario !== undefined) await this.engine.replaceScenario(message.scenario);
    if (message.pictures !== undefined) replacePictures(message.pictures);
    this.clear();
    this.save = null;
    this.before = null;
    this.trial = null;
    this.attempt(() => this.present(this.begin(message.start)));
  }

  private present(update: Update): void {
    this.tell(update.messages.filter(({ type }) => type !== "recap" && type !== "answered"));
    this.show(update);
    this.reportState(update);
  }

  private begin(start: PreviewStart): Update {
    if (start.kind === "try") {
      this.trial = { id: start.id, save: start.save };
      return this.engine.call("try", this.trial);
    }
    this.seed = start.seed ?? this.seed;
    if (start.kind === "resume") {
      const history = start.log as History | undefined;
      const update = (history && this.retellLastScene(history)) ?? this.resume(start.save, history);
      if (update !== null) return update;
    }
    return this.engine.call("start", { id: "1", seed: this.seed, trail: null, graves: [] });
  }

  /** Gives the last answer again, so that an edit to what followed it is on view at once. */
  private retellLastScene({ entries, answers, before }: History): Update | null {
    const line = answers.at(-1);
    if (before === null || line === undefined || this.resumeEdited(before) === null) return null;
    let update: Update;
    try {
      update = this.engine.call("answer", { line });
    } catch (error) {
      if (error instanceof Fault) return null;
      throw error;
    }
    if (JSON.stringify(this.engine.call("answers", {}).answers) !== JSON.stringify(answers)) return null;
    this.before = before;
    this.screen.log.restore(entries.slice(0, entries.findLastIndex(({ type }) => type === "question") + 1));
    return update;
  }

  private resume(save: string, history: History | undefined): Update | null {
    const update = history?.answers.length === 0 ? null : this.resumeEdited(save);
    const entries = history?.entries ?? [];
    if (update !== null) {
      this.screen.log.restore(entries.slice(0, entries.findLastIndex(({ type }) => type === "question") + 1));
    }
    return update;
  }

  /** Null if the save does not fit the rules as they are now. */
  private resumeEdited(save: string): Update | null {
    try {
      return this.engine.call("resume", { save, rules: {}, graves: [] });
    } catch (error) {
      if (error instanceof Fault) return null;
      throw error;
    }
  }

  protected changed(update?: Update): void {
    if (update === undefined) return;
    this.before = this.save;
    this.reportState(update);
  }

  private reportState({ question, ending }: Update): void {
    if (this.trial !== null) {
      if (question === null) queueMicrotask(() => this.showEnding());
      return;
    }
    const { save } = this.engine.call("save", {});
    const { seed, answers } = this.engine.call("answers", {});
    this.save = save;
    this.seed = seed;
    const log: History = { entries: this.screen.log.toStore(), answers, before: this.before };
    const place = { question: question?.id ?? null, ending: ending?.id ?? null, ended: ending !== null };
    report({ type: "state", save, log, seed, answers, ...place });
  }

  protected showEnding(): void {
    const text = word(this.trial === null ? "page-preview-ended" : "page-preview-tried");
    this.screen.offer(html("div", { class: "ending" }, html("p", {}, text)));
  }

  protected recover(): void {
    if (this.trial !== null) this.show(this.engine.call("try", this.trial));
    else if (this.save !== null) this.show(this.engine.call("resume", { save: this.save, rules: {}, graves: [] }));
  }

  protected aboutSaving(): string {
    return word("page-preview-not-saved");
  }

  protected override showFault(detail: string): void {
    super.showFault(detail);
    report({ type: "fault", text: detail });
  }

  /** A plain click on a button keeps its own meaning. */
  private reportSource(event: MouseEvent): void {
    const { target } = event;
    if (!(target instanceof Element) || getSelection()?.isCollapsed === false) return;
    const control = target.closest("button, a, summary, input, textarea");
    if (control !== null && event.type === "click" && !event.altKey) return;
    const { log, question } = this.screen;
    const entry = log.entryAt(target);
    const line = entry?.type === "say" && entry.topic === "story" ? target.closest("span")?.textContent : undefined;
    const told = entry !== undefined && "text" in entry ? entry.text : undefined;
    const asked = target.closest("#question") === null ? control?.querySelector("bdi")?.textContent : question?.text;
    const text = line ?? target.getAttribute("alt") ?? told ?? asked;
    if (text === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    report({ type: "source", text: text.trim(), event: (entry ?? log).event ?? null });
  }
}
