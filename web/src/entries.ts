// Draws what the game says.

import { html } from "./dom";
import { figures, warnings } from "./figures";
import { drawPicture } from "./pictures";
import type { Link, MapRow, Message, Term } from "./protocol";
import { word } from "./settings";

export type Entry =
  | Message
  | { type: "question"; text: string; answer: string | null }
  | { type: "typed"; text: string }
  | { type: "fault"; text: string; detail: string };

type Say = Extract<Message, { type: "say" }>;

/** The part of a text from `start` to `end`, with a button for each word of the glossary. */
export function withTerms(text: string, terms: Term[] = [], start = 0, end = text.length): (Node | string)[] {
  const parts: (Node | string)[] = [];
  let done = start;
  for (const term of terms.filter((term) => term.start >= start && term.end <= end)) {
    const attributes = { type: "button", class: "term", "data-meaning": term.meaning };
    parts.push(text.slice(done, term.start), html("button", attributes, text.slice(term.start, term.end)));
    done = term.end;
  }
  return [...parts, text.slice(done, end)];
}

function routeRow(row: MapRow): HTMLElement {
  return html(
    "li",
    { class: row.standing, "aria-current": row.standing === "here" ? "location" : null },
    html("span", { class: "distance" }, row.distance),
    html("span", { class: "stop" }, ` ${row.name} `, html("small", {}, row.notes.join("; "))),
  );
}

function drawParagraph(topic: string, text: string, terms?: Term[]): HTMLElement {
  const isShouted = /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
  // Spaces that line things up need letters of one width.
  const isTable = /\S {3,}\S/.test(text);
  const manner = isTable ? " table" : isShouted ? " shouted" : "";
  const lines = [...text.matchAll(/[^\n]*\n|[^\n]+/g)].map(({ 0: line, index }) =>
    html("span", {}, ...withTerms(text, terms, index, index + line.length)),
  );
  return html("p", { class: topic + manner }, ...lines);
}

function drawLink({ title, url }: Link): HTMLElement {
  // The engine has checked it, but a stored story has not come from the engine.
  const href = url.startsWith("https://") ? url : null;
  const link = html("a", { href, target: "_blank", rel: "noopener noreferrer" }, title);
  link.append(html("span", { class: "unseen" }, ` (${word("page-new-tab")})`));
  return html("p", { class: "reading" }, `${word("page-further-reading")}: `, link);
}

function drawSay(message: Say): HTMLElement | null {
  switch (message.topic) {
    case "heading":
      return html("h2", {}, message.text);
    case "warning":
      return html("p", { class: "warning" }, ...withTerms(message.drawn, message.terms));
    case "goods":
      return null;
    case "picture":
      return drawPicture(message.picture, message.drawn.isPortrait);
    case "link":
      return drawLink(message.link);
    case "status": {
      const { lines } = message.drawn;
      const details = html("details", {}, html("summary", {}, lines[0]?.text ?? "…"), figures(lines));
      return html("div", { class: "status" }, details, ...warnings(message.drawn));
    }
    case "map": {
      const { rows, summary } = message.drawn;
      return html("div", {}, html("ol", { class: "route" }, ...rows.map(routeRow)), summary);
    }
    case "journal":
    case "results": {
      const lines = message.drawn.map(([label, text]) => ({ label, text, bar: null }));
      return html("div", { class: message.topic === "results" ? "card results" : "journal" }, figures(lines));
    }
    case "help":
      return html("p", { class: "help" }, message.text);
    default:
      return drawParagraph(message.topic, message.text, message.terms);
  }
}

function drawArt(picture: string): HTMLElement {
  const columns = Math.max(...picture.split("\n").map((line) => line.length), 1);
  const art = html("pre", { style: `--columns: ${columns}`, dir: "ltr" }, picture.trimEnd());
  return html("div", { class: "art", "aria-hidden": "true" }, art);
}

export function drawEntry(entry: Entry): HTMLElement | null {
  switch (entry.type) {
    case "say":
      return drawSay(entry);
    case "art":
      return drawArt(entry.text);
    case "question": {
      if (entry.answer === null) return null;
      const answer = html("span", { class: "answer" }, " ", html("bdi", {}, entry.answer));
      return html("p", { class: "ask" }, entry.text, answer);
    }
    case "typed":
    case "rejected":
    case "recap":
      return html("p", { class: entry.type }, entry.text);
    case "fault": {
      const detail = entry.detail === "" ? null : html("pre", { dir: "ltr" }, entry.detail);
      return html("div", { class: "card fault" }, html("p", {}, entry.text), detail);
    }
    default:
      return null;
  }
}
