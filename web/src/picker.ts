// The list of journeys in this browser, from which each pupil picks their own.

import { closeDialog, closer, dialogButton, download, openDialog, outcomeText } from "./dialogs";
import { button, type Child, html } from "./dom";
import { type Found, type OldDiary, oldDiaries, removeOldDiary } from "./saves";
import { word } from "./settings";

export interface PickerActions {
  list(): Found[];
  currentKey(): string | null;
  open(found: Found): void;
  remove(found: Found): void;
  rename(): void;
  newGame(): void;
  openDiary(file: File): void;
}

function nameOf({ journey }: Found): string {
  return journey === null ? word("page-damaged") : (journey.name ?? word("page-no-name"));
}

function facts({ journey, isOwn }: Found): string {
  if (journey === null) return "";
  const when = journey.time === undefined ? null : new Date(journey.time);
  return [
    journey.summary,
    journey.ended && outcomeText(journey.ended.outcome),
    when?.toLocaleString(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" }),
    journey.isDownloaded && word("page-downloaded"),
    !isOwn && word("page-of-another-page"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function confirmRemoval(
  name: string,
  about: string,
  isDownloaded: boolean,
  remove: () => void,
  back: () => void,
): void {
  const warning = html("p", {}, word(isDownloaded ? "page-remove-downloaded" : "page-remove-not-downloaded"));
  const yes = button(word("page-remove"), { class: "option" }, () => {
    remove();
    back();
  });
  const no = button(word("page-keep"), { class: "option primary", "data-focus": "" }, back);
  openDialog(word("page-remove-question"), [html("p", {}, html("b", {}, name), ` ${about}`), warning], [no, yes]);
}

function remover(name: string, ask: () => void): HTMLElement {
  return button(word("page-remove"), { class: "link", "aria-label": `${word("page-remove")}: ${name}` }, ask);
}

export function showPicker(actions: PickerActions): void {
  const back = (): void => showPicker(actions);
  const row = (found: Found): HTMLElement => {
    const isCurrent = found.key === actions.currentKey();
    const open = dialogButton("", "option", isCurrent ? undefined : () => actions.open(found));
    open.append(html("bdi", {}, nameOf(found)), html("small", {}, ` ${facts(found)}`));
    const isDownloaded = found.journey?.isDownloaded === true;
    const ask = (): void =>
      confirmRemoval(nameOf(found), facts(found), isDownloaded, () => actions.remove(found), back);
    const rename = isCurrent && found.journey ? button(word("page-rename"), { class: "link" }, actions.rename) : null;
    const edits = html("div", {}, rename, remover(nameOf(found), ask));
    return html("li", { "aria-current": isCurrent ? "true" : null }, open, edits);
  };
  const oldRow = (diary: OldDiary): HTMLElement =>
    html(
      "li",
      {},
      button(diary.title, { class: "option" }, () => download(diary)),
      remover(diary.title, () => confirmRemoval(diary.title, "", false, () => removeOldDiary(diary), back)),
    );

  const file = html("input", { type: "file", hidden: "" });
  file.addEventListener("change", () => {
    const chosen = file.files?.[0];
    if (chosen === undefined) return;
    closeDialog();
    actions.openDiary(chosen);
  });
  const journeys = actions.list();
  const diaries = oldDiaries().reverse();
  const content: Child[] = [
    html("p", {}, word("page-journeys-about")),
    journeys.length > 0 ? html("ul", { class: "journeys" }, ...journeys.map(row)) : null,
    diaries.length > 0 ? html("h3", {}, word("page-earlier-diaries")) : null,
    diaries.length > 0 ? html("ul", { class: "journeys" }, ...diaries.map(oldRow)) : null,
    file,
  ];
  openDialog(word("page-journeys"), content, [
    button(word("page-new-game"), { class: "option primary" }, actions.newGame),
    button(word("page-open-diary"), { class: "option" }, () => file.click()),
    closer(),
  ]);
  document.getElementById("dialog")?.scrollTo(0, 0);
}
