// The question, and the buttons that answer it.

import { type Amount, amount } from "./amount";
import { button, byId, html } from "./dom";
import { withTerms } from "./entries";
import { figures, warnings } from "./figures";
import type { Option, Preview, Question, Shop, Ware } from "./protocol";
import { word } from "./settings";
import { type Drafts, writingBox } from "./writing";

/** Labels that are longer than this, on average, get a line each. */
const MAX_SHORT_LABEL = 22;

export interface ControlHandlers {
  send(line: string): void;
  preview(line: string): Preview | null;
}

export function draftName(question: Question): string {
  return `answer:${question.id}`;
}

export class Controls {
  private readonly element = byId("controls", HTMLFieldSetElement);
  private readonly heading = byId("heading", HTMLDivElement);
  private question: Question | null = null;
  private amount: Amount | null = null;
  /** The one button of a question that takes words, and what it reads while the box is empty. */
  private suggestion: { button: HTMLElement; label: string } | null = null;

  constructor(
    private readonly box: HTMLInputElement,
    private readonly handlers: ControlHandlers,
    private readonly drafts: Drafts,
  ) {
    box.addEventListener("input", () => this.followBox());
    box.addEventListener("keydown", (event) => this.moveByArrows(event));
    this.element.addEventListener("keydown", (event) => this.moveByArrows(event));
  }

  ask(question: Question): void {
    this.offer();
    this.question = question;
    this.heading.append(html("p", { id: "question" }, ...withTerms(question.text, question.terms)));
    this.element.append(...this.draw(question));
    if (question.canGoBack)
      this.element.append(button(word("page-back"), { class: "link back" }, this.sender("/back")));
    this.element.setAttribute("aria-labelledby", "question");
    // The focus stays in the box, so a screen reader would not come upon the buttons by itself.
    const spoken = question.options.map(({ key, label, cost, lockedBy }) =>
      [key, label, cost, lockedBy].filter(Boolean).join(", "),
    );
    byId("spoken", HTMLParagraphElement).textContent = spoken.join(". ");
  }

  /** For when there is no question. */
  offer(...elements: HTMLElement[]): void {
    this.question = null;
    this.amount = null;
    this.suggestion = null;
    this.heading.replaceChildren();
    this.element.replaceChildren(...elements);
    this.element.removeAttribute("aria-labelledby");
    byId("spoken", HTMLParagraphElement).textContent = "";
  }

  /** At a slider, Enter in an empty box stands for the amount that is shown. */
  lineFor(typed: string): string {
    return this.amount?.line() ?? typed;
  }

  /** Where the answer is typed, if that calls up no keyboard over the story. */
  takeFocus(): void {
    const hasKeyboard = document.activeElement === this.box || matchMedia("(pointer: fine)").matches;
    const field = this.element.querySelector("textarea") ?? (this.box.disabled ? null : this.box);
    (hasKeyboard && field !== null ? field : this.element).focus({ preventScroll: true });
  }

  /** Answers the question that is on view now, and no later one. */
  private sender(line: string | (() => string)): () => void {
    const { question } = this;
    return () => {
      if (question === this.question) this.handlers.send(typeof line === "string" ? line : line());
    };
  }

  private draw(question: Question): HTMLElement[] {
    const { kind, options, range, shop } = question;
    if (kind === "paragraph") return this.paragraph(question);
    if (shop !== null) return this.shop(options, shop);
    if (range !== null) {
      const send = (line: string): void => (question === this.question ? this.handlers.send(line) : undefined);
      this.amount = amount(range, this.box, { send, preview: this.handlers.preview });
      return [this.amount.element];
    }
    const label = options[0]?.label;
    if (kind !== "text" || label === undefined) return [this.list(options)];
    const take = this.sender(() => this.box.value);
    this.suggestion = { button: button(label, { class: "option primary" }, take), label };
    return [html("div", { class: "options" }, this.suggestion.button)];
  }

  private followBox(): void {
    this.amount?.refresh();
    if (this.suggestion !== null) this.suggestion.button.textContent = this.box.value.trim() || this.suggestion.label;
  }

  private paragraph(question: Question): HTMLElement[] {
    const writing = { name: draftName(question), label: question.text, text: "", limit: question.limit };
    const box = writingBox(writing, this.drafts);
    const send = this.sender(() => box.querySelector("textarea")?.value ?? "");
    return [
      box,
      html("div", { class: "options" }, button(word("page-done-writing"), { class: "option primary" }, send)),
    ];
  }

  private button(option: Option, describedBy: string | null): HTMLButtonElement {
    const isLocked = option.lockedBy !== null;
    const attributes = {
      class: option.isDefault ? "option primary" : "option",
      "data-key": option.key,
      "aria-disabled": isLocked ? "true" : null,
      "aria-describedby": describedBy,
    };
    const element = button("", attributes, isLocked ? () => {} : this.sender(option.line));
    element.append(html("bdi", {}, option.label));
    if (option.cost !== null) {
      // It describes the button, whose name stays the label that a voice would say.
      const id = `cost-${option.key}`;
      const parts = option.cost.split(/(?<=,) /).flatMap((part) => [" ", html("span", {}, part)]);
      element.append(html("small", { id, class: "cost", "aria-hidden": "true" }, ...parts));
      element.setAttribute("aria-describedby", id);
    }
    return element;
  }

  private list(options: Option[]): HTMLElement {
    const letters = options.reduce((sum, { label, cost }) => sum + label.length + (cost?.length ?? 0), 0);
    const isLong = letters > MAX_SHORT_LABEL * options.length;
    const items = options.map((option, index) => {
      if (option.lockedBy === null) return this.button(option, null);
      const id = `why-${index}`;
      return html("div", { class: "locked" }, this.button(option, id), html("small", { id }, option.lockedBy));
    });
    return html("div", { class: isLong ? "options long" : "options" }, ...items);
  }

  private shop(options: Option[], shop: Shop): HTMLElement[] {
    const shelves = html("div", { class: "shelves" });
    const others: Option[] = [];
    for (const [index, option] of options.entries()) {
      const ware = shop.rows.find(({ id }) => id === option.id);
      if (ware === undefined) others.push(option);
      else shelves.append(this.ware(option, ware, `ware-${index}`));
    }
    const till = html("div", { class: "till" }, figures(shop.panel.lines), this.list(others));
    return [shelves, ...warnings(shop.panel), till];
  }

  private ware(option: Option, ware: Ware, id: string): HTMLElement {
    const terms = html(
      "div",
      { id },
      html("div", {}, html("b", {}, ware.price), ware.per === "" ? null : ` / ${ware.per}`),
      ware.pays ? html("div", {}, ` ${word("page-store-pays")} `, html("b", {}, ware.pays)) : null,
      html("div", {}, ` ${word("page-you-have")} `, html("b", {}, ware.owned)),
      ware.needed > 0 ? html("div", { class: "needed" }, ` ${word("page-needed")}`) : null,
    );
    return html("div", { class: "ware" }, this.button(option, id), terms);
  }

  /** Up and down go round the buttons and the box. */
  private moveByArrows(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const hasOwnArrows = event.target instanceof Element && event.target.matches("[type=range], textarea");
    if (step === undefined || hasOwnArrows || event.isComposing) return;
    event.preventDefault();
    const ring: HTMLElement[] = [this.box, ...this.element.querySelectorAll<HTMLElement>("button, input")];
    const here = Math.max(0, ring.indexOf(event.target as HTMLElement));
    ring.at((here + step) % ring.length)?.focus();
  }
}
