// The Import view: a sheet's table beside what it gives, until it is made a trail or read into the open one.

import "./import.css";
import { html } from "../../src/dom";
import { action, attempt, dialog, field, menu, toast } from "../controls";
import { chooseFiles, readAll } from "../drops";
import { Fault } from "../engine";
import { icon } from "../icons";
import type { Studio } from "../studio";
import type { View } from "../view";
import { LANGUAGES, language, word } from "../words";
import type { Choices, Imported, Purpose, Reading, Sheet } from "./calls";
import { Grid } from "./grid";
import { invitation } from "./invitation";
import { previewOf } from "./preview";
import { doubtBox, doubtsOf, remarkText } from "./remarks";

const PURPOSES: Purpose[] = ["route", "quiz"];
const MAX_HEADER_ROWS = 50;
const MAX_NOTES = 50;

function setOptions(select: HTMLSelectElement, options: [string, string][], chosen: string): void {
  select.replaceChildren(...menu(options).children);
  select.value = chosen;
}

class Importer {
  /** At most one for each purpose. */
  private sheets: Sheet[] = [];
  private imported: Imported | null = null;
  private inSight: Purpose = "route";
  private isForOpenTrail = false;
  private isApplying = false;
  /** Only the reply to the latest request is drawn. */
  private requests = 0;
  private readonly engine;

  private readonly tabs = html("div", { class: "row" });
  private readonly destination = menu([]);
  private readonly title = html("input", { value: word("studio-my-trail"), maxlength: 80 });
  private readonly language = menu(
    LANGUAGES.map((code) => [code, word(`studio-import-in-${code}`)]),
    language,
  );
  private readonly ofNewTrail = [
    field(word("studio-import-title"), this.title),
    field(word("studio-import-language"), this.language),
  ];
  private readonly applyButton = action("", { icon: "tick", class: "primary" }, () => this.apply());
  private readonly status = html("p", { role: "status" });
  private readonly purpose = menu(PURPOSES.map((purpose) => [purpose, word(`studio-import-${purpose}`)]));
  private readonly worksheet = menu([]);
  private readonly worksheetField = field(word("studio-import-worksheet"), this.worksheet);
  private readonly header = menu([]);
  private readonly doubt = html("div", {});
  private readonly grid = new Grid(
    (edit) => this.change(edit),
    (line) => this.showRow(line),
  );
  private readonly count = html("span", { class: "chip" });
  private readonly notes = html("ul", { class: "notes" });
  private readonly preview = html("div", {});
  private readonly empty = invitation(...this.openers("primary"));
  private readonly desk = this.layOut();
  readonly element = html("div", { class: "import blue" }, this.empty, this.desk);

  constructor(private readonly studio: Studio) {
    this.engine = studio.newEngine();
    const on = (control: HTMLElement, work: () => unknown) =>
      control.addEventListener("change", () => void attempt(work));
    on(this.language, () => this.read());
    on(this.destination, () => {
      this.isForOpenTrail = this.destination.value === "open";
      return this.read();
    });
    on(this.purpose, () => this.repurpose(this.purpose.value as Purpose));
    on(this.header, () => this.change(() => ({ header: Number(this.header.value) })));
    on(this.worksheet, () =>
      this.change(() => ({ sheet: Number(this.worksheet.value), roles: [], header: null, skip: [], cells: [] })),
    );
    studio.on("open", () => {
      this.isForOpenTrail = false;
    });
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const isTyping = event.target instanceof Element && event.target.closest("input, textarea") !== null;
      if (studio.inSight?.element === this.element && !isTyping && text.trim()) void attempt(() => this.paste(text));
    });
    this.draw();
  }

  private get sheet(): Sheet | undefined {
    return this.sheets.find(({ purpose }) => purpose === this.inSight);
  }

  private get reading(): Reading | undefined {
    return this.imported?.readings.find(({ purpose }) => purpose === this.inSight);
  }

  /** The files are shown all at once, so that no trail is made of only the first. Those before a refused one count. */
  async add(files: [name: string, bytes: Uint8Array][]): Promise<void> {
    const found: Pick<Sheet, "purpose" | "name" | "bytes">[] = [];
    try {
      for (const [name, bytes] of files) {
        const purposes = await this.engine.call("sheet_purposes", { name, bytes });
        found.push(...purposes.reverse().map((purpose) => ({ purpose, name, bytes })));
      }
    } finally {
      if (found.length > 0) await this.take(found);
    }
  }

  /** A sheet takes the place of the one with its purpose, and keeps the choices that still fit. */
  private async take(found: Pick<Sheet, "purpose" | "name" | "bytes">[]): Promise<void> {
    if (this.sheets.length === 0) {
      this.isForOpenTrail = [...(this.studio.project?.files.keys() ?? [])].some((path) =>
        path.endsWith("/sheets.json"),
      );
    }
    for (const { purpose, name, bytes } of found) {
      const earlier = this.imported?.readings.findIndex((reading) => reading.purpose === purpose) ?? -1;
      const sheet = { purpose, name, bytes, choices: null, memory: this.imported?.memories[earlier] ?? null };
      this.sheets = [...this.sheets.filter((other) => other.purpose !== purpose), sheet];
      this.inSight = purpose;
    }
    this.studio.show("import");
    await this.read();
    this.tabs.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  /** Reads the sheets by the choices as they now are. */
  async read(): Promise<void> {
    const request = ++this.requests;
    this.desk.ariaBusy = "true";
    const reply = this.sheets.length === 0 ? null : await this.call(false).catch((error: Error) => error);
    if (request !== this.requests) return;
    if (!(reply instanceof Error)) this.imported = reply;
    this.draw(reply instanceof Error ? reply.message : null);
  }

  private call(is_final: boolean): Promise<Imported> {
    const new_trail = this.isForOpenTrail ? null : { title: this.title.value, language: this.language.value };
    return this.engine.call("import", { sheets: this.sheets, new_trail, told_in: language, is_final });
  }

  private async apply(): Promise<void> {
    if (this.isApplying) return;
    this.isApplying = true;
    try {
      const { project } = this.studio;
      const before = project?.files;
      const { readings, trail, files } = await this.call(true);
      const doubtful = readings.find((reading) => doubtsOf(reading).length > 0);
      if (doubtful) return await this.goToDoubt(doubtful);
      if (trail !== null && !(await this.studio.open(trail))) return;
      if (trail === null && this.studio.project?.files !== before) throw new Fault(word("studio-import-overtaken"));
      if (files.length > 0) project?.write(files);
      toast(word(trail ? "studio-import-made" : files.length > 0 ? "studio-import-updated" : "studio-import-same"));
      this.sheets = [];
      await this.read();
      this.studio.show("write");
    } finally {
      this.isApplying = false;
    }
  }

  private async goToDoubt(reading: Reading): Promise<void> {
    this.inSight = reading.purpose;
    await this.read();
    const { row = null, column = null, ways = [] } = doubtsOf(reading)[0] ?? {};
    if (row !== null && ways.length === 0) this.grid.focus(row, column);
    else (this.doubt.querySelector<HTMLElement>("li button") ?? this.header).focus();
  }

  private change(edit: (choices: Choices) => Partial<Choices>): void {
    const { sheet } = this;
    const choices = sheet?.choices ?? this.reading?.choices;
    if (sheet === undefined || choices === undefined) return;
    sheet.choices = { ...choices, ...edit(choices) };
    void this.read();
  }

  /** With two sheets, they change places. */
  private repurpose(purpose: Purpose): Promise<void> {
    const other = (own: Purpose): Purpose => (own === "route" ? "quiz" : "route");
    this.sheets = this.sheets.map((sheet) => ({
      ...sheet,
      purpose: other(sheet.purpose),
      choices: null,
      memory: null,
    }));
    this.inSight = purpose;
    return this.read();
  }

  private remove(): Promise<void> {
    this.sheets = this.sheets.filter((sheet) => sheet !== this.sheet);
    this.inSight = this.sheets[0]?.purpose ?? "route";
    return this.read();
  }

  private paste(text: string): Promise<void> {
    return this.add([[word("studio-import-pasted"), new TextEncoder().encode(text)]]);
  }

  private openers(look: string): HTMLElement[] {
    const askForCells = () => {
      const cells = html("textarea", { rows: 9, required: "", wrap: "off" });
      const buttons = [{ label: word("studio-import-read"), work: () => this.paste(cells.value) }];
      return dialog(word("studio-import-paste"), [field(word("studio-import-paste-here"), cells)], buttons);
    };
    return [
      action(
        word(look === "primary" ? "studio-import-choose" : "studio-import-another"),
        { icon: "file", class: look },
        chooseFiles,
      ),
      action(word("studio-import-paste"), { icon: "table", class: look === "primary" ? "" : look }, askForCells),
    ];
  }

  private layOut(): HTMLElement {
    const settings = html(
      "div",
      { class: "row settings" },
      field(word("studio-import-holds"), this.purpose),
      this.worksheetField,
      field(word("studio-import-headings"), this.header),
      action(word("studio-import-remove"), { icon: "trash", class: "small quiet" }, () => this.remove()),
    );
    const heading = html("h2", { id: "import-preview" }, word("studio-import-preview"));
    const scrolled = html(
      "div",
      { tabindex: 0, role: "group", "aria-labelledby": heading.id },
      this.notes,
      this.preview,
    );
    const destination = field(word("studio-import-destination"), this.destination);
    return html(
      "div",
      { class: "desk" },
      html("div", { class: "row top" }, this.tabs, ...this.openers("small quiet")),
      html("div", { class: "card table" }, settings, this.doubt, this.grid.element),
      html("section", { class: "card preview" }, html("div", { class: "row" }, heading, this.count), scrolled),
      html("div", { class: "row bottom" }, destination, ...this.ofNewTrail, this.status, this.applyButton),
    );
  }

  private draw(refusal: string | null = null): void {
    this.desk.ariaBusy = "false";
    this.empty.hidden = this.sheets.length > 0;
    this.desk.hidden = this.sheets.length === 0;
    const { project, checked } = this.studio;
    const open: [string, string][] = project ? [["open", checked?.title ?? project.name]] : [];
    setOptions(this.destination, [["new", word("studio-import-new")], ...open], this.isForOpenTrail ? "open" : "new");
    for (const field of this.ofNewTrail) field.hidden = this.isForOpenTrail;
    this.applyButton.lastElementChild?.replaceChildren(
      word(this.isForOpenTrail ? "studio-import-update" : "studio-import-make"),
    );
    const count = this.imported?.readings.flatMap(doubtsOf).length ?? 0;
    this.status.className = `chip ${count > 0 || refusal !== null ? "red" : "green"}`;
    this.status.textContent = word("studio-import-doubts", { count: refusal === null ? count : 1 });
    this.purpose.value = this.inSight;
    this.drawTabs();
    const reading = refusal === null ? this.reading : undefined;
    for (const part of [this.grid.element, this.notes, this.preview, this.count]) part.hidden = reading === undefined;
    if (reading) this.drawReading(reading);
    else this.doubt.replaceChildren(html("p", { class: "refusal detail", role: "alert" }, refusal));
  }

  private drawTabs(): void {
    const hadFocus = this.tabs.contains(document.activeElement);
    const tab = ({ purpose, name }: Sheet) => {
      const look = {
        icon: purpose === "route" ? "flag" : "marks",
        class: purpose === this.inSight ? "primary" : "",
      } as const;
      const button = action(`${word(`studio-import-${purpose}`)}: ${name}`, look, () => {
        this.inSight = purpose;
        this.draw();
      });
      const reading = this.imported?.readings.find((reading) => reading.purpose === purpose);
      if (reading && doubtsOf(reading).length > 0) button.append(icon("warning"));
      button.ariaPressed = String(purpose === this.inSight);
      return button;
    };
    this.tabs.replaceChildren(
      ...PURPOSES.flatMap((own) => this.sheets.filter(({ purpose }) => purpose === own).map(tab)),
    );
    if (hadFocus) this.tabs.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  private drawReading(reading: Reading): void {
    this.worksheetField.hidden = reading.sheets.length < 2;
    setOptions(
      this.worksheet,
      reading.sheets.map(([number, name]) => [String(number), name]),
      String(reading.sheet),
    );
    const rows = reading.rows
      .slice(0, MAX_HEADER_ROWS)
      .map(([row]): [string, string] => [String(row), word("studio-import-in-row", { row })]);
    setOptions(this.header, [["0", word("studio-import-no-headings")], ...rows], String(reading.header ?? 0));
    const hadFocus = this.doubt.contains(document.activeElement);
    this.doubt.replaceChildren(
      ...doubtsOf(reading)
        .slice(0, 1)
        .map((doubt) => {
          const { row, column } = doubt;
          const go =
            row === null
              ? null
              : action(word("studio-import-go", { row }), { class: "small red" }, () => this.grid.focus(row, column));
          return doubtBox(doubt, (choices) => this.change(() => choices), go);
        }),
    );
    if (hadFocus) (this.doubt.querySelector("button") ?? this.applyButton).focus();
    this.grid.draw(reading);
    const notes = reading.remarks.filter(({ level, row }) => level === "note" && row === null);
    const more = notes.length > MAX_NOTES ? [word("studio-import-more", { count: notes.length - MAX_NOTES })] : [];
    this.notes.replaceChildren(
      ...[...notes.slice(0, MAX_NOTES).map(remarkText), ...more].map((text) => html("li", {}, text)),
    );
    this.count.textContent = word(`studio-import-${reading.purpose}-count`, {
      count: reading.stops.length + reading.questions.length,
    });
    this.drawPreview(reading);
  }

  private drawPreview(reading: Reading): void {
    const { lines } = this.grid;
    this.preview.replaceChildren(previewOf(reading, lines[0] ?? 0, lines.at(-1) ?? 0));
  }

  /** Brings what a row gives into sight. */
  private showRow(line: number): void {
    if (this.reading) this.drawPreview(this.reading);
    const item = this.preview.querySelector(`[data-row="${line}"]`);
    item?.classList.add("current");
    item?.scrollIntoView({ block: "nearest" });
  }
}

export function importView(studio: Studio): View {
  const importer = new Importer(studio);
  return {
    id: "import",
    label: word("studio-import"),
    icon: "table",
    colour: "blue",
    element: importer.element,
    needsProject: false,
    // The open trail may have changed meanwhile.
    onShow: () => void importer.read(),
    async onDrop(kind, files) {
      if (kind !== "sheet") return false;
      await importer.add(await readAll(files));
      return true;
    },
  };
}
