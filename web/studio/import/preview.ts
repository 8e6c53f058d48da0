// The stops or questions as pupils will get them.

import { html } from "../../src/dom";
import { icon } from "../icons";
import { language, word } from "../words";
import type { Question, Reading, Stop } from "./calls";

function stopItem({ row, name, distance, kind, about }: Stop, unit: string): HTMLElement {
  const figure = html("span", { class: "chip" }, `${distance.toLocaleString(language)} ${unit}`);
  const title = html(
    "p",
    { class: "row" },
    html("strong", {}, name),
    kind && html("span", { class: "faint" }, kind),
    figure,
  );
  return html("li", { "data-row": row }, title, about ? html("p", { class: "faint" }, about) : null);
}

function questionItem({ row, ask, answers, options, in_order, why }: Question): HTMLElement {
  const right = (text: string) =>
    html(
      "li",
      { class: "right green" },
      text,
      icon("tick"),
      html("span", { class: "unseen" }, word("studio-import-right")),
    );
  const shown = options.length > 0 ? options : answers;
  const how = options.length === 0 ? "typed" : in_order ? "in-order" : "shuffled";
  return html(
    "li",
    { "data-row": row },
    html("strong", {}, ask),
    html("ul", {}, ...shown.map((text) => (answers.includes(text) ? right(text) : html("li", {}, text)))),
    html("p", { class: "faint" }, word(`studio-import-${how}`), why ? ` ${word("studio-import-why", { why })}` : null),
  );
}

/** Those of the rows from `first` to `last`, which the table is showing. */
export function previewOf(reading: Reading, first: number, last: number): HTMLElement {
  const isShown = ({ row }: Stop | Question) =>
    row === null ? first === reading.rows[0]?.[0] : row >= first && row <= last;
  const stops = reading.stops.filter(isShown).map((stop) => stopItem(stop, reading.unit));
  const items = [...stops, ...reading.questions.filter(isShown).map(questionItem)];
  if (items.length === 0) return html("p", { class: "faint" }, word("studio-import-nothing-yet"));
  return html("ol", { class: reading.purpose }, ...items);
}
