// A box for the player's own words, which keeps them as they are typed.

import { html } from "./dom";
import { word } from "./settings";

/** Text that has been typed, and that the journey has not yet taken. */
export interface Drafts {
  get(name: string): string | null;
  /** Null removes it. */
  set(name: string, text: string | null): void;
}

export interface Writing {
  name: string;
  label: string;
  /** What it holds when there is no draft. */
  text: string;
  limit: number;
}

export function writingBox({ name, label, text, limit }: Writing, drafts: Drafts): HTMLElement {
  const id = `count-${name.replace(/\W/g, "-")}`;
  const attributes = { rows: 4, dir: "auto", "aria-label": label, "aria-describedby": id, "data-draft": name };
  const area = html("textarea", attributes);
  const counter = html("small", { id });
  // No `maxlength`, which would cut a pasted text short without a word.
  const count = (): void => {
    const { length } = [...area.value];
    counter.textContent = `${length} / ${limit}${length > limit ? `. ${word("page-too-long")}` : ""}`;
    counter.className = length > limit ? "refused" : "";
    area.setAttribute("aria-invalid", String(length > limit));
  };
  area.addEventListener("input", () => {
    drafts.set(name, area.value);
    count();
  });
  area.addEventListener("draftchange", () => {
    area.value = drafts.get(name) ?? text;
    count();
  });
  area.dispatchEvent(new Event("draftchange"));
  return html("div", { class: "writing" }, area, counter);
}

/** Shows what another tab has typed. */
export function refreshWritingBoxes(): void {
  for (const area of document.querySelectorAll("[data-draft]")) area.dispatchEvent(new Event("draftchange"));
}
