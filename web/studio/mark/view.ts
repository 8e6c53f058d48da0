// Marking a class's diaries. They are held in memory alone, so closing the tab forgets them.

import "./mark.css";
import { button, html } from "../../src/dom";
import { action, attempt, dialog, download } from "../controls";
import { chooseFiles, chooseFolder, readAll } from "../drops";
import { Fault, Stopped } from "../engine";
import type { Project } from "../project";
import type { Studio } from "../studio";
import type { Dropped, View } from "../view";
import { language, word } from "../words";
import { dilemmaCharts, quizResults, writtenAnswers } from "./answers";
import type { Marked, PageSummary, Submission } from "./calls";
import { classTable } from "./table";

/** Rust refuses a file far smaller than this, by its own row. No more need be read for that. */
const MAX_READ_BYTES = 65 << 20;

interface HandedOut extends PageSummary {
  path: string;
  bytes: Uint8Array;
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

class Marking {
  readonly status = html("div", { id: "marking-status", class: "row", role: "status" });
  readonly against = html("div", { class: "row" });
  readonly results = html("div", { class: "results" });
  private readonly engine;
  /** Null while the marks are by the open trail. */
  private page: HandedOut | null = null;
  private submissions: Submission[] = [];
  private markedBy: HandedOut | Project["files"] | undefined;
  private part = "class";

  constructor(private readonly studio: Studio) {
    this.engine = studio.newEngine();
  }

  get hasTrail(): boolean {
    return this.page !== null || this.studio.project !== null;
  }

  async take(dropped: Dropped[]): Promise<void> {
    const cut = dropped.map(({ path, file }) => ({ path, file: new File([file.slice(0, MAX_READ_BYTES)], path) }));
    const files = await readAll(cut);
    const page = await this.pageAmong(files);
    if (page !== null && files.length === 1 && this.studio.inSight?.id !== "mark") return this.askWhatFor(page);
    this.page = page ?? this.page;
    for (const [path, bytes] of files) {
      // Pupils' files often share a name, so only the very same file counts as dropped again.
      const isKnown = this.submissions.some((known) => known[0] === path && isSame(known[1], bytes));
      if (bytes !== page?.bytes && !isKnown) this.submissions.push([path, bytes]);
    }
    this.markedBy = undefined;
    this.show();
  }

  /** Marks again if the trail or the files have changed. */
  async refresh(): Promise<void> {
    this.drawAgainst();
    const rules = this.page ?? this.studio.project?.files;
    if (rules !== undefined && rules === this.markedBy) return;
    this.markedBy = rules;
    this.engine.stop();
    this.results.replaceChildren();
    if (rules === undefined) return this.say(word("studio-drop-the-page"));
    if (this.submissions.length === 0) return this.say(word("studio-drop-the-diaries"));
    const bar = html("progress", { "aria-label": word("studio-marking") });
    this.status.replaceChildren(word("studio-marking"), bar);
    const request = { page: this.page?.bytes ?? null, files: this.submissions, told_in: language };
    try {
      this.draw(
        await this.engine.call("mark", request, ({ done, total }) => Object.assign(bar, { max: total, value: done })),
      );
    } catch (error) {
      if (error instanceof Stopped) return;
      if (!(error instanceof Fault)) throw error;
      this.status.replaceChildren(html("p", { class: "refusal detail" }, error.message), this.forgetButton());
    }
  }

  /** A page that comes among diaries may be a pupil's own, so it counts only while there is nothing else to mark by. */
  private async pageAmong(files: Submission[]): Promise<HandedOut | null> {
    if (files.length > 1 && this.hasTrail) return null;
    const pages: HandedOut[] = [];
    for (const [path, bytes] of files.filter(([path]) => !path.includes("/"))) {
      const summary = await this.engine.call("read_page", { bytes });
      if (summary !== null) pages.push({ ...summary, path, bytes });
    }
    return pages.length === 1 ? (pages[0] ?? null) : null;
  }

  private async askWhatFor(page: HandedOut): Promise<void> {
    const buttons = [{ label: word("studio-mark-against-it") }];
    if (page.may_be_edited) buttons.push({ label: word("studio-edit-it") });
    const about = word(page.may_be_edited ? "studio-page-is-open" : "studio-page-is-closed");
    const taken = await dialog(page.title, [html("p", {}, about)], buttons);
    if (taken === 1) return this.edit(page);
    if (taken === null) return;
    this.page = page;
    this.show();
  }

  private async edit({ bytes }: HandedOut): Promise<void> {
    const { trail, left_out } = await this.engine.call("unpack_page", { bytes });
    if (!(await this.studio.open(trail)) || left_out.length === 0) return;
    void dialog(trail.name, [html("p", {}, word("studio-mods-left-out", { names: left_out.join(", ") }))]);
  }

  private show(): void {
    if (this.studio.inSight?.id === "mark") void attempt(() => this.refresh());
    else this.studio.show("mark");
  }

  private say(text: string): void {
    this.status.replaceChildren(html("p", { class: "drop-here" }, text));
  }

  private drawAgainst(): void {
    const { page } = this;
    const { project } = this.studio;
    const text = page
      ? word("studio-against-page", { name: page.path, title: page.title })
      : project && word("studio-against-trail", { name: project.name });
    const leave = action(word("studio-use-open-trail"), { class: "small" }, () => {
      this.page = null;
      return this.refresh();
    });
    this.against.replaceChildren(...(text ? [text] : []), ...(page && project ? [leave] : []));
  }

  private forgetButton(): HTMLElement {
    return action(word("studio-forget-diaries"), { icon: "trash" }, () => {
      this.submissions = [];
      this.markedBy = undefined;
      return this.refresh();
    });
  }

  private draw(marked: Marked): void {
    const { report } = marked;
    const verified = report.journeys.filter((row) => row.verified).length;
    this.status.replaceChildren(
      html("b", {}, word("studio-verified-count", { verified, files: report.journeys.length })),
      action(word("studio-download-marks"), { icon: "download", class: "primary" }, () =>
        download("marks.csv", marked.csv, "text/csv"),
      ),
      this.forgetButton(),
    );
    const parts = Object.entries({
      class: classTable(marked),
      writing: writtenAnswers(report),
      quiz: quizResults(report),
      dilemmas: dilemmaCharts(report),
    }).filter(([, elements]) => elements.length > 0);
    const body = html("div", { class: "results" });
    const tabs = parts.map(([id, elements]) => {
      const tab = button(word(`studio-marks-${id}`), { class: "button" }, () => {
        this.part = id;
        for (const other of tabs) other.ariaPressed = String(other === tab);
        body.replaceChildren(...elements);
      });
      return tab;
    });
    (tabs[parts.findIndex(([id]) => id === this.part)] ?? tabs[0])?.click();
    this.results.replaceChildren(html("div", { class: "row parts" }, ...tabs), body);
  }
}

export function markView(studio: Studio): View {
  const marking = new Marking(studio);
  const top = html(
    "div",
    { class: "row" },
    html("h2", {}, word("studio-mark-title")),
    action(word("studio-choose-files"), { icon: "file", class: "small" }, chooseFiles),
    action(word("studio-choose-a-folder"), { icon: "folder", class: "small" }, chooseFolder),
    html("span", { class: "faint" }, word("studio-stays-here")),
  );
  return {
    id: "mark",
    label: word("studio-mark"),
    icon: "marks",
    colour: "yellow",
    element: html("div", { class: "sheet marking" }, top, marking.against, marking.status, marking.results),
    needsProject: false,
    onShow: () => void attempt(() => marking.refresh()),
    async onDrop(kind, files) {
      // Here a zip is a class's work, and any other file that was handed in gets its row.
      const isZip = files.length === 1 && files[0]?.path.toLowerCase().endsWith(".zip") === true;
      const isHandedIn = studio.inSight?.id === "mark" && (kind !== "trail" || (isZip && marking.hasTrail));
      if (kind !== "pages" && !isHandedIn) return false;
      await marking.take(files);
      return true;
    },
  };
}
