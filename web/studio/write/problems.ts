// The list of diagnostics under the editor.

import { button, html } from "../../src/dom";
import type { Diagnostic } from "../calls";
import { icon } from "../icons";
import type { Studio } from "../studio";
import { word } from "../words";
import { withCode } from "./assistance";

const COLOURS = { error: "red", warning: "yellow", note: "blue" };

function row(studio: Studio, { severity, message, help, file, line, column }: Diagnostic): HTMLElement {
  const element = button("", { class: COLOURS[severity] }, () => {
    if (file !== null) studio.goTo({ file, line: line ?? 1, column });
  });
  const where = [
    file === studio.project?.entry ? null : file?.split("/").at(-1),
    line && word("studio-line", { line }),
  ];
  element.append(
    html("span", { class: "chip" }, where.filter(Boolean).join(", ") || word("studio-whole-trail")),
    html("span", { class: "detail", lang: "en" }, html("b", {}, ...withCode(message)), "\n", ...withCode(help ?? "")),
  );
  return html("li", {}, element);
}

export function problemList(studio: Studio): HTMLElement {
  const summary = html("p", { role: "status" });
  const list = html("ul");
  const element = html("section", { id: "problems", "aria-label": word("studio-problems") }, summary, list);
  const say = (colour: string, text: string): void => {
    summary.className = colour;
    if (summary.textContent !== text) summary.replaceChildren(icon(colour === "green" ? "tick" : "warning"), text);
  };
  studio.on("open", () => {
    summary.className = "";
    summary.replaceChildren(word("studio-checking"));
    list.replaceChildren();
  });
  for (const event of ["open", "change"] as const) studio.on(event, () => element.setAttribute("aria-busy", "true"));
  studio.on("checked", () => {
    const all = studio.checked?.diagnostics ?? [];
    const count = (severity: string) => all.filter((diagnostic) => diagnostic.severity === severity).length;
    if (count("error") > 0) say("red", word("studio-errors", { count: count("error") }));
    else if (count("warning") > 0) say("yellow", word("studio-warnings", { count: count("warning") }));
    else say("green", word("studio-sound"));
    const errorsFirst = all.toSorted(
      (one, other) => Number(other.severity === "error") - Number(one.severity === "error"),
    );
    list.replaceChildren(...errorsFirst.map((diagnostic) => row(studio, diagnostic)));
    element.removeAttribute("aria-busy");
  });
  return element;
}
