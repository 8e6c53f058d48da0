// The box for a typed answer.

import { byId } from "./dom";
import type { Question } from "./protocol";
import { word } from "./settings";

export class Box {
  readonly input = byId("box", HTMLInputElement);
  private readonly form = byId("entry", HTMLFormElement);
  private readonly send = byId("send", HTMLButtonElement);

  constructor(onLine: (line: string) => void) {
    const submit = (event: Event): void => {
      event.preventDefault();
      onLine(this.input.value);
    };
    this.form.addEventListener("submit", submit);
    // In a sandboxed frame, a form may never be submitted.
    this.input.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && submit(event));
    // An empty line is an answer too, which a second tap on this button must not give.
    this.send.addEventListener("click", (event) => (this.input.value === "" ? this.input.focus() : submit(event)));
    document.addEventListener("keydown", (event) => this.catchTyping(event));
  }

  /** With no question the box is closed, and a paragraph has a box of its own. */
  prepare(question: Question | null): void {
    const isParagraph = question?.kind === "paragraph";
    for (const control of [this.input, this.send]) control.disabled = question === null || isParagraph;
    this.form.classList.toggle("unused", isParagraph);
    this.input.value = "";
    this.input.placeholder = "";
    if (question === null) return;
    this.input.placeholder = question.hint ?? word(question.kind === "choice" ? "page-type-choice" : "page-type-text");
    // A phone's number pad has no minus sign.
    this.input.inputMode = question.range !== null && question.range.min >= 0 ? "numeric" : "text";
    this.input.autocapitalize = question.kind === "text" ? "words" : "off";
  }

  clear(): void {
    this.input.value = "";
    this.input.dispatchEvent(new Event("input"));
  }

  /** A letter goes to the box, unless it is being typed elsewhere. A space is left to press a button. */
  private catchTyping(event: KeyboardEvent): void {
    const isLetter = /^\S$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    const isElsewhere = event.target instanceof HTMLTextAreaElement || document.querySelector("dialog[open]") !== null;
    if (!isLetter || isElsewhere) return;
    // While the notes are open, words must not turn into an answer by accident.
    const note = document.activeElement
      ?.closest("#lookup")
      ?.querySelector<HTMLElement>(".notes > div:last-of-type textarea");
    (note ?? document.querySelector<HTMLElement>("#controls textarea") ?? this.input).focus();
  }
}
