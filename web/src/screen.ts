// All that the player sees and presses, as one thing for the game to talk to.

import { Box } from "./box";
import { RouteChart } from "./chart";
import { type ControlHandlers, Controls } from "./controls";
import { byId, html } from "./dom";
import { drawEntry } from "./entries";
import { figures, warnings } from "./figures";
import { Log } from "./log";
import { Lookup } from "./lookup";
import { SidePanel } from "./panel";
import type { Glance, Message, Question } from "./protocol";
import { Scroller } from "./scroller";
import { isPreview, word } from "./settings";
import type { Drafts } from "./writing";

export const COMMANDS = ["help", "map", "journal", "notes"] as const;
export type Command = (typeof COMMANDS)[number];

const TITLES = { help: "page-help", map: "page-map", journal: "page-journal" } as const;

export interface Actions extends ControlHandlers {
  look(command: Command): void;
}

export class Screen {
  readonly log = new Log();
  readonly lookup = new Lookup(() => this.returnFocus());
  readonly box: Box;
  private readonly scroller = new Scroller();
  private readonly chart = new RouteChart();
  private readonly panel = new SidePanel();
  private readonly controls: Controls;
  question: Question | null = null;

  constructor(actions: Actions, drafts: Drafts) {
    this.box = new Box((typed) => actions.send(this.controls.lineFor(typed)));
    this.controls = new Controls(this.box.input, actions, drafts);
    for (const command of COMMANDS) {
      byId(command, HTMLButtonElement).addEventListener("click", () => {
        if (this.lookup.subject === command) this.lookup.close();
        else actions.look(command);
        this.returnFocus();
      });
    }
    byId("scroller", HTMLDivElement).addEventListener("click", ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.meaning !== undefined) this.explain(target);
    });
    // The keys go back to the question after anything that does not answer it.
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest("nav button, #unfold, #further") !== null) this.returnFocus();
    });
    byId("dialog", HTMLDialogElement).addEventListener("close", () => this.returnFocus());
  }

  /** Null when no journey is on view. */
  showGlance(glance: Glance | null): void {
    document.body.classList.toggle("no-journey", glance === null);
    if (glance === null) return;
    this.chart.show(glance.chart);
    this.panel.show(glance);
  }

  enable(commands: readonly Command[]): void {
    for (const command of COMMANDS) byId(command, HTMLButtonElement).disabled = !commands.includes(command);
  }

  ask(question: Question): void {
    this.question = question;
    this.box.prepare(question);
    this.controls.ask(question);
    this.reveal();
  }

  /** For when there is no question. */
  offer(...elements: HTMLElement[]): void {
    this.question = null;
    this.box.prepare(null);
    this.controls.offer(...elements);
    this.reveal();
  }

  /** Shows a message that was asked for beside the story. Returns false if it is not of that kind. */
  showBeside(message: Message): boolean {
    if (message.type !== "say") return false;
    const { topic } = message;
    if (topic === "status") {
      this.lookup.open(topic, word("page-status"), figures(message.drawn.lines), ...warnings(message.drawn));
    } else if (topic === "help" || topic === "map" || topic === "journal") {
      this.lookup.open(topic, word(TITLES[topic]), drawEntry(message) ?? html("p"));
    } else {
      return false;
    }
    return true;
  }

  /** Says what went wrong, and leaves the question as it is. */
  showFault(text: string, detail: string): void {
    this.log.add({ type: "fault", text, detail });
    this.showUnread();
  }

  /** A word from the page itself. */
  remark(text: string): void {
    this.log.add({ type: "recap", text });
    this.showUnread();
  }

  showUnread(): void {
    const unread = this.log.takeUnread();
    if (unread !== null) this.scroller.reveal(unread);
  }

  showNotice(text: string): void {
    const notice = byId("notice", HTMLParagraphElement);
    // A screen reader would read it out again each time that it was set.
    if (notice.textContent !== text) notice.textContent = text;
  }

  private explain(term: HTMLElement): void {
    this.lookup.open("term", term.textContent, html("p", { class: "help" }, term.dataset.meaning ?? ""));
  }

  private returnFocus(): void {
    // An author is typing in the studio's editor.
    if (isPreview && !document.hasFocus()) return;
    if (document.querySelector("dialog[open], #lookup textarea:focus") === null) this.controls.takeFocus();
  }

  private reveal(): void {
    this.returnFocus();
    this.scroller.reveal(this.log.takeUnread());
  }
}
