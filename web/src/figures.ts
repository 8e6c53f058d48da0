// Labelled values, as in the status, a store and the results.

import { html } from "./dom";
import type { Figure, Panel } from "./protocol";

function bar(share: number): HTMLElement {
  return html("span", { class: "bar", style: `--share: ${share}`, "aria-hidden": "true" });
}

export function figures(lines: Figure[]): HTMLElement {
  const row = (line: Figure): HTMLElement =>
    html(
      "div",
      { class: line.bar !== null ? "has-bar" : line.isOfMembers ? "of-members" : null },
      html("dt", {}, line.label),
      html("dd", {}, line.text, line.bar === null ? null : bar(line.bar)),
    );
  return html("dl", { class: "figures" }, ...lines.map(row));
}

export function warnings(panel: Panel): HTMLElement[] {
  return panel.warnings.map((text) => html("p", { class: "warning" }, text));
}
