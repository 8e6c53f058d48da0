// What the Import view shows until it has a sheet.

import { html } from "../../src/dom";
import { icon } from "../icons";
import { word } from "../words";
import type { Purpose } from "./calls";

function example(purpose: Purpose): HTMLElement {
  const [headings = [], ...rows] = word(`studio-import-${purpose}-example`)
    .split("\n")
    .map((line) => line.split("|").map((text) => text.trim()));
  const table = html(
    "table",
    {},
    html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ...rows.map((cells) => html("tr", {}, ...cells.map((text) => html("td", {}, text)))),
  );
  return html(
    "section",
    { class: `card ${purpose === "route" ? "green" : "purple"}` },
    html("h3", { class: "row" }, icon(purpose === "route" ? "flag" : "marks"), word(`studio-import-${purpose}`)),
    html("p", { class: "faint" }, word(`studio-import-${purpose}-about`)),
    table,
  );
}

export function invitation(...buttons: HTMLElement[]): HTMLElement {
  const target = html(
    "div",
    { class: "target" },
    icon("table"),
    html("h2", {}, word("studio-import-invitation")),
    html("p", {}, word("studio-import-invitation-about")),
    html("div", { class: "row" }, ...buttons),
  );
  return html("div", { class: "sheet invitation" }, target, example("route"), example("quiz"));
}
