// A slider for a number. In a store it shows what the trade would come to.

import { button, html } from "./dom";
import { figures } from "./figures";
import type { Preview, Range } from "./protocol";
import { word } from "./settings";

const TRADES = { buy: "page-buy", sell: "page-sell" } as const;

export interface AmountHandlers {
  send(line: string): void;
  preview(line: string): Preview | null;
}

export interface Amount {
  element: HTMLElement;
  /** What is typed in the box, or else where the slider stands. It is what is shown, and what is sent. */
  line(): string;
  /** Shows how the engine reads that line. */
  refresh(): void;
}

export function amount(range: Range, box: HTMLInputElement, handlers: AmountHandlers): Amount {
  const { min, max, start, trade } = range;
  const slider = html("input", { type: "range", min, max, value: start, "aria-label": word("page-amount") });
  const shown = html("span", { class: "count", "aria-hidden": "true" });
  const outlook = html("div", { class: trade === null ? "outlook" : "outlook trade" });

  const line = (): string => box.value.trim() || slider.value;
  const refresh = (): void => {
    const preview = handlers.preview(line());
    const number = preview === null ? line() : preview.number;
    shown.textContent = String(number ?? "?");
    if (typeof number === "number") slider.valueAsNumber = number;
    slider.setAttribute("aria-valuetext", [shown.textContent, preview?.text].filter(Boolean).join(". "));
    outlook.replaceChildren(html("p", { class: preview?.isRefused ? "refused" : null }, preview?.text ?? ""));
    if (preview?.panel) outlook.append(figures(preview.panel.lines));
  };
  const choose = (value: number): void => {
    slider.valueAsNumber = value;
    box.value = slider.value;
    refresh();
  };
  const step = (sign: string, by: number, name: string): HTMLElement =>
    button(sign, { class: "step", "aria-label": name }, () => choose(slider.valueAsNumber + by));

  slider.addEventListener("input", () => choose(slider.valueAsNumber));
  const take = button(word(trade === null ? "page-take-amount" : TRADES[trade]), { class: "option primary" }, () =>
    handlers.send(line()),
  );
  slider.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    take.click();
  });
  const back = button(word("page-back"), { class: "option" }, () => handlers.send("0"));
  const row = html("div", { class: "slider" }, shown, step("−", -1, word("page-less")), slider);
  row.append(step("+", 1, word("page-more")));
  refresh();

  const actions = html("div", { class: "options" }, take, trade === null ? null : back);
  return { element: html("div", { class: "amount" }, row, outlook, actions), line, refresh };
}
