// What the class answered: in writing, in the quiz, and at each dilemma.

import { html } from "../../src/dom";
import { action } from "../controls";
import { word } from "../words";
import type { Dilemma, QuizQuestion, Report } from "./calls";
import { nameOf } from "./table";

function bar(part: number, whole: number): HTMLElement {
  const filled = html("span");
  filled.style.width = `${(100 * part) / Math.max(1, whole)}%`;
  return html("span", { class: "share-bar", "aria-hidden": "true" }, filled);
}

export function writtenAnswers({ writing, journeys }: Report): HTMLElement[] {
  return writing.map(({ question, answers }) => {
    const cards = answers.map(({ row, text }) => {
      const pupil = journeys[row];
      const name = html("h4", { title: pupil?.file ?? null }, pupil ? nameOf(pupil) : "");
      return html("div", { class: "card" }, name, html("p", { class: "pupils-words" }, text));
    });
    return html("section", { class: "written" }, html("h3", {}, question), html("div", {}, ...cards));
  });
}

function quizQuestion({ question, asked, right, wrong_answers, would_gain }: QuizQuestion): HTMLElement {
  const wrong = wrong_answers.map(({ answer, count }) =>
    html("span", { class: "chip red" }, html("q", {}, answer), ` × ${count}`),
  );
  const gain = word("studio-would-gain", { names: would_gain.join(", ") });
  return html(
    "section",
    { class: "card quiz-question green" },
    html("h3", {}, question),
    html("div", { class: "row" }, bar(right, asked), html("b", {}, word("studio-had-it-right", { right, asked }))),
    wrong.length > 0 ? html("div", { class: "row" }, word("studio-wrong-answers"), ...wrong) : null,
    would_gain.length > 0 ? html("p", { class: "note yellow" }, gain) : null,
  );
}

export function quizResults({ questions }: Report): HTMLElement[] {
  return questions.map(quizQuestion);
}

/** It has no names, so that it can be shown to the class. */
function chart({ situation, question, parties, options }: Dilemma): HTMLElement {
  const lines = options.map((option) =>
    html(
      "li",
      {},
      html("span", {}, option.label),
      bar(option.parties, parties),
      html("b", {}, String(option.parties)),
      html("small", { class: "faint" }, option.parties > 0 ? word("studio-went-on-to-win", { won: option.won }) : ""),
    ),
  );
  const heading = html("h3", {}, situation === null ? question : `${situation} ${question}`);
  const element = html("section", { class: "card split purple" }, heading, html("ul", {}, ...lines));
  if (document.fullscreenEnabled) {
    element.append(action(word("studio-project"), { class: "small" }, () => element.requestFullscreen()));
  }
  return element;
}

export function dilemmaCharts({ dilemmas }: Report): HTMLElement[] {
  return dilemmas.map(chart);
}
