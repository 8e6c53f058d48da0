// The player's own notes. What is typed is a draft at once, and joins the journey before it moves on or is handed in.

import { button, html } from "./dom";
import { type Engine, Fault } from "./engine";
import { word } from "./settings";
import { type Drafts, writingBox } from "./writing";

const NEW_NOTE = "note:new";

export class Notes {
  /** Why the journey would not take a draft, by the draft's name. */
  private readonly refusals = new Map<string, string>();

  constructor(
    private readonly engine: Engine,
    private readonly drafts: Drafts,
  ) {}

  get hasRefusal(): boolean {
    return this.refusals.size > 0;
  }

  draw(onAdd: () => void): HTMLElement {
    const { notes, limit } = this.engine.call("notes", {});
    const box = (name: string, label: string, text: string): HTMLElement => {
      const refusal = this.refusals.get(name);
      const why = refusal === undefined ? null : html("p", { class: "refused", role: "alert" }, refusal);
      return html("div", {}, html("h3", {}, label), writingBox({ name, label, text, limit }, this.drafts), why);
    };
    return html(
      "div",
      { class: "notes" },
      html("p", {}, word("page-notes-about")),
      ...notes.map(([date, text], index) => box(`note:${index}`, date, text)),
      box(NEW_NOTE, word("page-new-note"), ""),
      button(word("page-add-note"), { class: "option" }, onAdd),
    );
  }

  /** Gives the drafts to the journey. Returns whether there were any. One that is refused stays a draft. */
  commit(): boolean {
    this.refusals.clear();
    const count = this.engine.call("notes", {}).notes.length;
    const drafts = [null, ...Array(count).keys()].flatMap((index) => {
      const name = index === null ? NEW_NOTE : `note:${index}`;
      const text = this.drafts.get(name);
      return text === null ? [] : [{ name, index, text }];
    });
    for (const draft of drafts) if (draft.text.trim() !== "") this.give(draft);
    // An emptied note is removed, which renumbers the later ones. No draft of theirs may be left by then.
    if (!this.hasRefusal) for (const draft of drafts.reverse()) if (draft.text.trim() === "") this.give(draft);
    return drafts.length > 0;
  }

  private give({ name, index, text }: { name: string; index: number | null; text: string }): void {
    try {
      if (index !== null || text.trim() !== "") this.engine.call("note", { index, text });
      this.drafts.set(name, null);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.refusals.set(name, error.message);
    }
  }
}
