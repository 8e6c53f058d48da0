// Carries lines to the engine and its updates to the screen. It knows no rule, and stores nothing.

import { draftName } from "./controls";
import { Crash, type Engine, Fault } from "./engine";
import { Notes } from "./notes";
import type { Ending, Message, Preview, Update } from "./protocol";
import { COMMANDS, type Command, Screen } from "./screen";
import { word } from "./settings";
import type { Drafts } from "./writing";

export abstract class Play {
  protected readonly screen: Screen;
  protected readonly notes: Notes;
  private isRestarting = false;

  constructor(
    protected readonly engine: Engine,
    private readonly drafts: Drafts,
  ) {
    const actions = {
      send: (line: string) => this.send(line),
      preview: (line: string) => this.preview(line),
      look: (command: Command) => this.attempt(() => this.look(command)),
    };
    this.screen = new Screen(actions, drafts);
    this.notes = new Notes(engine, drafts);
  }

  /** The journey has changed, by an answer if `update` is given, or else by a note. */
  protected abstract changed(update?: Update): void;
  protected abstract showEnding(ending: Ending): void;
  /** Brings a new engine to the last point that was reached. */
  protected abstract recover(): void;
  /** What to say when the player asks to save. */
  protected abstract aboutSaving(): string;

  protected send(line: string): void {
    const { question, box, log, lookup } = this.screen;
    if (question === null) return;
    this.attempt(() => {
      const hadDrafts = this.notes.commit();
      if (hadDrafts) this.changed();
      if (hadDrafts && lookup.subject === "notes") this.showNotes();
      // If the line is refused or meets a fault, it stays in the box, to be mended or typed over.
      box.input.setSelectionRange(0, box.input.value.length);
      const update = this.engine.call("answer", { line });
      if (update.messages.some(({ type }) => type === "answered")) {
        if (question.kind === "paragraph") this.drafts.set(draftName(question), null);
        this.tell(update.messages);
        if (lookup.crowdsTheStory) lookup.close();
        this.changed(update);
        this.show(update);
        return;
      }
      // The question stands, and so does all that was set or typed for it.
      const isRefused = update.messages.some(({ type }) => type === "rejected");
      const isTyped = line.trim() !== "" && line.trim() === box.input.value.trim();
      if (isRefused && isTyped) {
        log.add({ type: "typed", text: line });
      } else if (isTyped) {
        box.clear();
      }
      this.tell(update.messages.filter((message) => !this.screen.showBeside(message)));
      this.screen.showUnread();
      this.changed();
      if (lookup.subject === "notes") this.showNotes();
    });
  }

  protected tell(messages: Message[]): void {
    const { log, question } = this.screen;
    let asked = question?.text;
    for (const message of messages) {
      if (message.type === "answered") {
        log.add({ type: "question", text: asked ?? "", answer: message.text });
        asked = undefined;
      } else {
        log.add(message.type === "saved" ? { type: "recap", text: this.aboutSaving() } : message);
      }
    }
  }

  protected show({ question, ending, glance }: Update): void {
    const { screen } = this;
    screen.showGlance(glance);
    screen.enable(question === null ? ["map", "journal", "notes"] : COMMANDS);
    const { subject } = screen.lookup;
    if (subject === "notes") this.showNotes();
    else if (subject === "map" || subject === "journal") this.look(subject);
    else screen.lookup.close();
    if (question !== null) screen.ask(question);
    else if (ending !== null) this.showEnding(ending);
    else screen.offer();
  }

  /** Leaves the screen with no journey on it. */
  protected clear(): void {
    this.screen.log.clear();
    this.screen.lookup.close();
    this.screen.showGlance(null);
    this.screen.enable([]);
    this.screen.offer();
  }

  protected look(command: Command): void {
    if (command !== "notes") {
      for (const message of this.engine.call("look", { topic: command })) this.screen.showBeside(message);
      return;
    }
    this.showNotes();
    const boxes = [...document.querySelectorAll<HTMLElement>("#lookup textarea")];
    (boxes.find((box) => box.ariaInvalid === "true") ?? boxes.at(-1))?.focus();
  }

  private showNotes(): void {
    const add = (): void =>
      this.attempt(() => {
        if (this.notes.commit()) this.changed();
        this.look("notes");
      });
    this.screen.lookup.open("notes", word("page-notes"), this.notes.draw(add));
  }

  private preview(line: string): Preview | null {
    let preview: Preview | null = null;
    const ask = (): void => {
      preview = this.engine.call("preview", { line });
    };
    // If the purchase is really made, its fault is shown then.
    this.attempt(ask, () => {});
    return preview;
  }

  protected showFault(detail: string): void {
    this.screen.showFault(word("page-fault"), detail);
  }

  /** Does work that calls the engine. Whatever goes wrong, the journey stays at its last question. */
  protected attempt(work: () => void, onFailure = (detail: string) => this.showFault(detail)): void {
    if (this.isRestarting) return;
    try {
      work();
    } catch (error) {
      if (error instanceof Crash) {
        void this.restartEngine().finally(() => onFailure(`${word("page-overflow")}\n${error.message}`));
      } else {
        onFailure(error instanceof Fault ? error.message : String(error));
      }
    }
  }

  private async restartEngine(): Promise<void> {
    this.isRestarting = true;
    try {
      await this.engine.restart();
      this.recover();
    } finally {
      this.isRestarting = false;
    }
  }
}
