// The class as a table that sorts, and each pupil's diary.

import { button, type Child, html } from "../../src/dom";
import { dialog } from "../controls";
import { language, word } from "../words";
import type { Marked, PupilRow, Version } from "./calls";

const MAX_DIFFERENCES = 10;

interface Column {
  heading: string;
  /** What it is sorted by, and shown as unless it is drawn. */
  text(row: PupilRow): string;
  draw?(row: PupilRow): Child;
}

export function nameOf(row: PupilRow): string {
  return row.player ?? row.leader ?? row.file;
}

function verdictOf(row: PupilRow): string {
  if (row.problem !== null) return word(`studio-problem-${row.problem}`);
  return word(row.rules === "exported" ? "studio-verified-earlier" : "studio-verified");
}

function drawVerdict(row: PupilRow): HTMLElement {
  const colour = !row.verified ? "red" : row.remarks.length > 0 ? "yellow" : "green";
  const remarks = [...(row.reason ? [row.reason] : []), ...row.remarks];
  const lines = remarks.map((remark) => html("p", { class: "faint" }, remark));
  return html("div", {}, html("span", { class: `chip ${colour}` }, verdictOf(row)), ...lines);
}

function showDiary(row: PupilRow, diary: string | null): void {
  const title = word("studio-diary-of", { name: nameOf(row) });
  // With no permissions at all, since the words are a pupil's.
  const frame = html("iframe", { class: "pupils-diary", sandbox: "", title, srcdoc: diary });
  const notes = row.notes.map((note) => html("p", { class: "pupils-words" }, note));
  void dialog(title, diary === null ? notes : [frame]);
}

function columnsOf({ report, diaries }: Marked): Column[] {
  const rows = report.journeys;
  const drawName = (row: PupilRow): Child => {
    const diary = diaries[rows.indexOf(row)] ?? null;
    if (diary === null && row.notes.length === 0) return nameOf(row);
    return button(nameOf(row), { class: "pupil" }, () => showDiary(row, diary));
  };
  const labels = new Set(rows.flatMap((row) => Object.keys(row.results ?? {})));
  const gains = (row: PupilRow) => row.quiz?.filter((answer) => answer.would_gain).length;
  const column = (id: string, text: (row: PupilRow) => string | number | null | undefined): Column => ({
    heading: word(`studio-column-${id}`),
    text: (row) => String(text(row) ?? ""),
  });
  const columns: Column[] = [
    { ...column("pupil", nameOf), draw: drawName },
    ...[...labels].map((label) => ({ heading: label, text: (row: PupilRow) => row.results?.[label] ?? "" })),
    column("gain", (row) => gains(row) || null),
    column("outcome", (row) => row.outcome && word(`studio-journey-${row.outcome}`)),
    column("score", (row) => row.score),
    column("alive", (row) => row.party && word("studio-part-of", { part: row.survivors ?? 0, whole: row.party })),
    column("days", (row) => row.days),
    column("attempt", (row) => row.attempt),
    { ...column("verdict", verdictOf), draw: drawVerdict },
    column("file", (row) => row.file),
  ];
  return columns.filter(({ text }) => rows.some((row) => text(row) !== ""));
}

function versionOf({ origin, differences }: Version): HTMLElement {
  const shown = differences.slice(0, MAX_DIFFERENCES).map(({ place, then, now }) => {
    const change = word("studio-then-and-now", { before: then ?? "–", now: now ?? "–" });
    return html("li", {}, html("code", {}, place), ` ${change}`);
  });
  const more = differences.length - shown.length;
  if (more > 0) shown.push(html("li", {}, word("studio-more-differences", { more })));
  const summary = word(origin === "unknown" ? "studio-unknown-version" : "studio-earlier-version");
  return html("details", { class: "card" }, html("summary", {}, summary), html("ul", {}, ...shown));
}

export function classTable(marked: Marked): HTMLElement[] {
  const columns = columnsOf(marked);
  const collator = new Intl.Collator(language, { numeric: true });
  const rows = marked.report.journeys.map((row) => ({
    row,
    element: html("tr", {}, ...columns.map(({ text, draw = text }) => html("td", {}, draw(row)))),
  }));
  const body = html("tbody");
  const sortBy = (column: Column, heading: HTMLElement): void => {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const other of headings) other.ariaSort = null;
    heading.ariaSort = sign === 1 ? "ascending" : "descending";
    rows.sort((one, other) => sign * collator.compare(column.text(one.row), column.text(other.row)));
    body.replaceChildren(...rows.map(({ element }) => element));
  };
  const headings = columns.map((column) => {
    const heading = html("th", { scope: "col" });
    heading.append(button(column.heading, {}, () => sortBy(column, heading)));
    return heading;
  });
  if (columns[0] && headings[0]) sortBy(columns[0], headings[0]);
  const table = html("table", {}, html("thead", {}, html("tr", {}, ...headings)), body);
  const limits = html("p", { class: "faint" }, word("studio-replay-limits"));
  return [html("div", { class: "card marks" }, table), ...marked.report.versions.map(versionOf), limits];
}
