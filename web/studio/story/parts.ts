// What the graph and the cards beside it have in common.

import { button, type Child, html } from "../../src/dom";
import type { Diagnostic } from "../calls";
import { type IconName, icon } from "../icons";
import type { Studio } from "../studio";
import { language, word } from "../words";
import { withCode } from "../write/assistance";

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** It is 0% or 100% only if that is so. */
export function shareText(count: number, total: number): string {
  const share = count / total;
  if (share > 0 && share < 0.01) return `<${percent.format(0.01)}`;
  if (share > 0.99 && share < 1) return `>${percent.format(0.99)}`;
  return percent.format(share);
}

export function card(id: string, title: string, picture: IconName, ...body: Child[]): HTMLElement {
  const heading = html("h3", { id: `${id}-title` }, icon(picture), title);
  return html("section", { id, class: "card", "aria-labelledby": heading.id }, heading, ...body);
}

export function problemLink(studio: Studio, { message, file, line, column }: Diagnostic): HTMLElement {
  const link = button("", { class: "problem red" }, () => {
    if (file !== null) studio.goTo({ file, line: line ?? 1, column });
  });
  link.append(
    html("span", { class: "chip" }, line === null ? word("studio-whole-trail") : word("studio-line", { line })),
    " ",
    html("span", { class: "detail", lang: "en" }, ...withCode(message)),
  );
  return link;
}

/** Shows one of two buttons in place of the other, and hands it the focus if that had it. */
export function swap(from: HTMLElement, to: HTMLElement): void {
  const hadFocus = document.activeElement === from;
  from.hidden = true;
  to.hidden = false;
  if (hadFocus) to.focus();
}
