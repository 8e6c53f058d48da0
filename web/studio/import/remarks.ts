// Doubts and notes, with the ways to settle a doubt.

import { html } from "../../src/dom";
import { action } from "../controls";
import { icon } from "../icons";
import type { Choices, Reading, Remark } from "./calls";

export function doubtsOf(reading: Reading): Remark[] {
  return reading.remarks.filter(({ level }) => level === "doubt");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What stands between backticks is the sheet's own text. */
export function remarkText({ message, help }: Remark): HTMLElement {
  const text = [message, help]
    .flatMap((part) => (part === null ? [] : capitalised(part).replace(/[^!?.]$/, "$&.")))
    .join(" ");
  return html("span", {}, ...text.split("`").map((piece, index) => (index % 2 === 1 ? html("q", {}, piece) : piece)));
}

export function doubtBox(doubt: Remark, choose: (choices: Choices) => void, ...more: (Node | null)[]): HTMLElement {
  const ways = doubt.ways.map(({ meaning, choices, gives }) =>
    html(
      "li",
      {},
      action(capitalised(meaning), { class: "small blue" }, () => choose(choices)),
      html("p", {}, gives.join("\n")),
    ),
  );
  return html(
    "div",
    { class: "doubt red" },
    html("div", {}, icon("warning"), remarkText(doubt), ...more),
    ways.length > 0 ? html("ul", {}, ...ways) : null,
  );
}
