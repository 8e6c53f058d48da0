// Small dialogs, and downloads.

import { button, byId, type Child, html } from "./dom";
import type { Diary, ScoreRow } from "./protocol";
import { word } from "./settings";

const MAX_NAME_LENGTH = 60;
const dialog = byId("dialog", HTMLDialogElement);

export function openDialog(title: string, content: Child[], buttons: HTMLElement[]): void {
  const heading = html("h2", { id: "dialog-title" }, title);
  dialog.replaceChildren(html("div", {}, heading, ...content, html("div", { class: "options" }, ...buttons)));
  if (!dialog.open) dialog.showModal();
  // A frame of another site may not use `autofocus`.
  dialog.querySelector<HTMLElement>("[data-focus]")?.focus();
}

export function closeDialog(): void {
  dialog.close();
}

/** Closes the dialog before it acts. */
export function dialogButton(label: string, kind: string, action?: () => void): HTMLElement {
  return button(label, { class: kind }, () => {
    dialog.close();
    action?.();
  });
}

export function closer(label = word("page-close")): HTMLElement {
  return button(label, { class: "option", "data-focus": "" }, closeDialog);
}

/** An empty name is given as null. */
export function askName(
  title: string,
  about: string,
  done: string,
  name: string,
  take: (name: string | null) => void,
): void {
  const field = html("input", { type: "text", value: name, maxlength: MAX_NAME_LENGTH, dir: "auto", "data-focus": "" });
  field.autocomplete = "off";
  const yes = dialogButton(done, "option primary", () => take(field.value.trim() || null));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    yes.click();
  });
  const content = [html("p", {}, about), html("label", { class: "field" }, word("page-your-name"), field)];
  openDialog(title, content, [yes, dialogButton(word("page-cancel"), "option")]);
  field.select();
}

export function tellInDialog(title: string, text: string, detail: string): void {
  openDialog(title, [html("p", {}, text), html("p", { class: "refused" }, detail)], [closer()]);
}

/** Returns false if the file may not have been saved: a frame can forbid downloads, and gives no sign of it. */
export function download({ fileName, html: text }: Diary): boolean {
  const href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
  // The address is not revoked: a browser may read it only once its user has picked a folder.
  html("a", { href, download: fileName }).click();
  if (window.top === window) return true;
  const copy = html("textarea", { readonly: "", rows: 4, dir: "ltr", "aria-label": word("page-diary") }, text);
  copy.addEventListener("focus", () => copy.select());
  const content = [html("p", {}, word("page-no-download")), html("p", {}, html("b", {}, fileName)), copy];
  openDialog(word("page-diary"), content, [closer()]);
  return false;
}

export function outcomeText(outcome: ScoreRow["outcome"]): string {
  return { won: word("page-won"), lost: word("page-lost"), quit: word("page-quit") }[outcome];
}

function drawScore(row: ScoreRow, isCurrent: boolean): HTMLElement {
  const facts = [
    outcomeText(row.outcome),
    `${word("page-survivors")}: ${row.survivors}`,
    `${word("page-days")}: ${row.days}`,
  ];
  return html(
    "li",
    { "aria-current": isCurrent ? "true" : null },
    html("div", {}, html("bdi", {}, row.leader), row.score === null ? null : ` ${word("page-score")}: ${row.score}`),
    html("small", {}, facts.join(" · ")),
  );
}

export function showHallOfFame(rows: ScoreRow[], journey: string | null): void {
  const scores = html("ol", { class: "scores" }, ...rows.map((row) => drawScore(row, row.journey === journey)));
  openDialog(word("page-hall-of-fame"), [rows.length > 0 ? scores : html("p", {}, word("page-no-scores"))], [closer()]);
}
