// The table, a page of rows at a time, with a menu above each column. It is one stop for Tab, and arrows move in it.

import { html } from "../../src/dom";
import { action, menu } from "../controls";
import { word } from "../words";
import type { Choices, Reading, Remark } from "./calls";
import { capitalised, remarkText } from "./remarks";

const ROWS_PER_PAGE = 60;
const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Enter: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

interface DrawnRow {
  line: number;
  body: HTMLElement;
  isUsed: HTMLInputElement;
  cells: HTMLInputElement[];
  remarks: HTMLElement;
}

export class Grid {
  private readonly table = html("table", { "aria-label": word("studio-import-table") });
  private readonly range = html("span", { class: "faint" });
  private readonly earlier = action(word("studio-import-earlier"), { class: "small" }, () => this.turn(-1));
  private readonly later = action(word("studio-import-later"), { class: "small" }, () => this.turn(1));
  private readonly pager = html("div", { class: "row" }, this.earlier, this.later, this.range);
  readonly element = html("div", { class: "grid" }, html("div", {}, this.table), this.pager);
  private reading: Reading | null = null;
  private page = 0;
  /** The elements are made anew only when this changes, so that a reply never disturbs typing or a click. */
  private shape = "";
  private menus: HTMLSelectElement[] = [];
  private rows: DrawnRow[] = [];

  constructor(
    private readonly change: (edit: (choices: Choices) => Partial<Choices>) => void,
    private readonly onRow: (line: number) => void,
  ) {
    this.table.addEventListener("keydown", (event) => this.move(event));
  }

  get lines(): number[] {
    return this.rows.map(({ line }) => line);
  }

  draw(reading: Reading): void {
    this.reading = reading;
    this.page = Math.max(0, Math.min(this.page, Math.ceil(reading.rows.length / ROWS_PER_PAGE) - 1));
    const first = this.page * ROWS_PER_PAGE;
    const rows = reading.rows.slice(first, first + ROWS_PER_PAGE);
    const shape = JSON.stringify([
      reading.purpose,
      reading.columns.map(({ index }) => index),
      rows.map(([line]) => line),
    ]);
    if (shape !== this.shape) this.build(reading, rows);
    this.shape = shape;
    reading.columns.forEach(({ role }, at) => {
      const select = this.menus[at];
      if (select) select.value = role ?? "unused";
      select?.classList.toggle("taken", select.value !== "unused");
    });
    for (const [at, row] of this.rows.entries()) this.fill(row, rows[at]?.[1] ?? [], reading);
    this.pager.hidden = reading.rows.length <= ROWS_PER_PAGE;
    this.range.textContent = word("studio-import-range", {
      first: first + 1,
      last: first + rows.length,
      count: reading.rows.length,
    });
  }

  /** Turns to a row, and puts the cursor in its cell. */
  focus(line: number, column: number | null): void {
    if (this.reading === null) return;
    this.page = Math.floor(this.reading.rows.findIndex((row) => row[0] === line) / ROWS_PER_PAGE);
    this.draw(this.reading);
    const at = this.reading.columns.findIndex(({ index }) => index === column);
    const cell = this.rows.find((row) => row.line === line)?.cells[Math.max(0, at)];
    cell?.focus();
    cell?.select();
    cell?.scrollIntoView({ block: "center", inline: "nearest" });
  }

  private turn(step: number): void {
    this.page += step;
    if (this.reading) this.draw(this.reading);
    this.table.parentElement?.scrollTo(0, 0);
    this.onRow(this.lines[0] ?? 0);
  }

  private build(reading: Reading, rows: Reading["rows"]): void {
    const options = reading.roles.map(([role, words]): [string, string] => [role, capitalised(words)]);
    this.menus = reading.columns.map(({ index }) => {
      const select = menu(options);
      select.ariaLabel = word("studio-import-column", { column: index + 1 });
      // The other columns stay as she sees them.
      const seen = () =>
        (this.reading?.columns ?? []).flatMap(({ index, role }): Choices["roles"] => (role ? [[role, index]] : []));
      select.addEventListener("change", () =>
        this.change(({ roles }) => ({ roles: [...seen(), ...roles, [select.value, index]] })),
      );
      return select;
    });
    const heads = reading.columns.map(({ index }, at) => {
      const longest = Math.max(
        ...rows.map(([line, cells]) => (line > (reading.header ?? 0) ? (cells[index]?.length ?? 0) : 0)),
      );
      const head = html("th", { scope: "col" }, this.menus[at] ?? null);
      head.style.minWidth = `${Math.max(11, Math.min(30, longest + 2))}ch`;
      return head;
    });
    const corner = html("th", { scope: "col" }, word("studio-import-row"));
    this.rows = rows.map(([line]) => this.buildRow(line, reading));
    this.table.replaceChildren(
      html("thead", {}, html("tr", {}, corner, ...heads)),
      ...this.rows.map(({ body }) => body),
    );
    this.rows[0]?.cells[0]?.setAttribute("tabindex", "0");
  }

  private buildRow(line: number, reading: Reading): DrawnRow {
    const id = `import-remarks-${line}`;
    const isUsed = html("input", {
      type: "checkbox",
      tabindex: -1,
      "aria-label": word("studio-import-use-row", { row: line }),
    });
    isUsed.addEventListener("change", () =>
      this.change(({ skip }) => ({ skip: isUsed.checked ? skip.filter((other) => other !== line) : [...skip, line] })),
    );
    const cells = reading.columns.map(({ index }) => {
      const name = word("studio-import-cell", { column: index + 1, row: line });
      const cell = html("input", { tabindex: -1, "aria-label": name, "aria-describedby": id, spellcheck: "false" });
      cell.addEventListener("change", () => {
        cell.defaultValue = cell.value;
        this.change(({ cells }) => ({
          cells: [...cells.filter(([row, column]) => row !== line || column !== index), [line, index, cell.value]],
        }));
      });
      return cell;
    });
    const remarks = html("td", { id, colspan: cells.length + 1 });
    const number = html("th", { scope: "row" }, html("label", {}, isUsed, String(line)));
    const own = html("tr", {}, number, ...cells.map((cell) => html("td", {}, cell)));
    const body = html("tbody", {}, own, html("tr", { class: "remarks" }, remarks));
    body.addEventListener("focusin", ({ target }) => {
      this.table.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
      (target as HTMLElement).tabIndex = 0;
      this.onRow(line);
    });
    return { line, body, isUsed, cells, remarks };
  }

  private fill({ line, body, isUsed, cells, remarks }: DrawnRow, texts: string[], reading: Reading): void {
    const own = reading.remarks.filter(({ row }) => row === line);
    const has = (level: Remark["level"]) => own.some((remark) => remark.level === level);
    const isSkipped = reading.choices.skip.includes(line);
    body.className = has("doubt") ? "red" : has("left-out") ? "left-out" : line === reading.header ? "headings" : "";
    isUsed.checked = !has("left-out");
    isUsed.disabled = !isSkipped && (has("left-out") || line === reading.header);
    remarks.replaceChildren(...own.map(remarkText));
    remarks.parentElement?.toggleAttribute("hidden", own.length === 0);
    for (const [at, cell] of cells.entries()) {
      const column = reading.columns[at]?.index ?? 0;
      const isBeingTyped = cell === document.activeElement && cell.value !== cell.defaultValue;
      cell.defaultValue = texts[column] ?? "";
      if (!isBeingTyped && cell.value !== cell.defaultValue) cell.value = cell.defaultValue;
      cell.readOnly = own.some(({ kind }) => kind === "out-hidden");
      cell.ariaInvalid = String(own.some((remark) => remark.level === "doubt" && remark.column === column));
      cell.classList.toggle(
        "corrected",
        reading.choices.cells.some(([row, other]) => row === line && other === column),
      );
    }
  }

  private move(event: KeyboardEvent): void {
    const from = event.target;
    if (!(from instanceof HTMLInputElement) || event.isComposing) return;
    if (event.key === "Escape" && from.type === "text") from.value = from.defaultValue;
    const [down, right] = STEPS[event.key] ?? [0, 0];
    const edge = right < 0 ? 0 : from.value.length;
    const staysInText =
      right !== 0 && from.type === "text" && (from.selectionStart !== edge || from.selectionEnd !== edge);
    if ((down === 0 && right === 0) || staysInText || event.shiftKey) return;
    const inputs = this.rows.map(({ isUsed, cells }) => [isUsed, ...cells]);
    const row = inputs.findIndex((own) => own.includes(from));
    const to = inputs[row + down]?.[(inputs[row]?.indexOf(from) ?? 0) + right];
    if (to === undefined) return;
    event.preventDefault();
    to.focus();
  }
}
