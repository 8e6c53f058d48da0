// The pane beside the story, for help, the map, the journal, notes and words of the glossary.

import { byId } from "./dom";

export type Subject = "help" | "map" | "journal" | "status" | "notes" | "term";

export class Lookup {
  private readonly element = byId("lookup", HTMLElement);
  private readonly body = byId("lookup-body", HTMLDivElement);
  subject: Subject | null = null;

  constructor(returnFocus: () => void) {
    const close = (): void => {
      this.close();
      returnFocus();
    };
    byId("lookup-close", HTMLButtonElement).addEventListener("click", close);
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && this.subject !== null && document.querySelector("dialog[open]") === null) close();
    });
  }

  /** Whether it takes its room from the story, and not from the panel of stores. */
  get crowdsTheStory(): boolean {
    return matchMedia("(max-width: 52rem), (max-height: 30rem)").matches;
  }

  open(subject: Subject, title: string, ...content: HTMLElement[]): void {
    this.mark(subject);
    byId("lookup-title", HTMLHeadingElement).textContent = title;
    // A screen reader is told of help as it appears, but not of a whole journal.
    this.body.setAttribute("aria-live", subject === "help" || subject === "term" ? "polite" : "off");
    this.body.replaceChildren(...content);
    const here = this.body.querySelector<HTMLElement>("[aria-current]");
    const isNewestLast = subject === "journal" || subject === "notes";
    this.body.scrollTop = isNewestLast ? this.body.scrollHeight : (here?.offsetTop ?? 0) - this.body.clientHeight / 3;
  }

  close(): void {
    this.mark(null);
    this.body.replaceChildren();
  }

  private mark(subject: Subject | null): void {
    this.subject = subject;
    this.element.hidden = subject === null;
    document.body.classList.toggle("looking", subject !== null);
    for (const button of document.querySelectorAll<HTMLElement>("#commands button")) {
      button.setAttribute("aria-expanded", String(button.id === subject));
    }
  }
}
