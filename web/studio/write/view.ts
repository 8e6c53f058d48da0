// The Write view: the buttons that add, the trail's parts, the editor with its problems, and the game beside it.

import "./write.css";
import "./editor.css";
import { redo, undo } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import type { Command } from "@codemirror/view";
import { html } from "../../src/dom";
import { action, attempt } from "../controls";
import type { IconName } from "../icons";
import type { Place } from "../project";
import type { Studio } from "../studio";
import type { View } from "../view";
import { word } from "../words";
import { Editor } from "./editor";
import { changeFile, takeFiles } from "./files";
import { add, dilemmaForm, itemForm, personForm, stopForm } from "./forms";
import { dataUrl } from "./pictures";
import { Preview } from "./preview";
import { problemList } from "./problems";
import { sidebar } from "./sidebar";

function addButtons(studio: Studio): HTMLElement {
  const picker = html("input", { type: "file", accept: "image/*", hidden: "" });
  picker.addEventListener("change", () => {
    const files = [...(picker.files ?? [])].map((file) => ({ path: file.name, file }));
    picker.value = "";
    void attempt(() => takeFiles(studio, files, true));
  });
  const button = (kind: string, icon: IconName, colour: string, work: () => unknown): HTMLElement => {
    const element = action(word(`studio-add-${kind}`), { icon, class: colour }, work);
    element.ariaLabel = word(`studio-add-${kind}-title`);
    return element;
  };
  return html(
    "div",
    { class: "adding row" },
    html("h2", {}, word("studio-add")),
    button("stop", "flag", "green", () => add(studio, "stop", stopForm)),
    button("dilemma", "fork", "orange", () => add(studio, "dilemma", dilemmaForm)),
    button("person", "person", "purple", () => add(studio, "person", personForm)),
    button("item", "bag", "blue", () => add(studio, "item", itemForm)),
    button("picture", "picture", "pink", () => picker.click()),
    picker,
  );
}

class Desk {
  readonly element = html("div", { class: "write" });
  private readonly editor: Editor;
  private readonly preview: Preview;
  private readonly sidebar: ReturnType<typeof sidebar>;
  private readonly fileName = html("h2");
  private readonly builtIn = html("span", { class: "chip yellow" }, word("studio-read-only"));
  private readonly picture = html("div", { class: "picture-file" });
  private readonly tools = html("div", { class: "tools" });
  private readonly rename: HTMLElement;
  private file = "";
  private isBuiltIn = false;

  constructor(private readonly studio: Studio) {
    this.editor = new Editor(studio, () => void this.findSubject());
    this.preview = new Preview(studio);
    this.sidebar = sidebar(studio, (path) => this.show(path));
    const tool = (name: "undo" | "redo" | "search", command: Command) =>
      action(word(`studio-${name}`), { icon: name, class: "small quiet icon-only" }, () => command(this.editor.view));
    const look = { icon: "pencil", class: "small quiet icon-only" } as const;
    this.rename = action(word("studio-this-file"), look, () => changeFile(studio, this.file));
    this.tools.append(tool("undo", undo), tool("redo", redo), tool("search", openSearchPanel));
    const bar = html("div", { class: "bar" }, this.fileName, this.builtIn, this.rename, this.tools);
    const keys = html("p", { id: "editor-keys", hidden: "" }, word("studio-editor-keys"));
    const source = html(
      "div",
      { class: "source card" },
      bar,
      this.editor.view.dom,
      this.picture,
      keys,
      problemList(studio),
    );
    this.element.append(addButtons(studio), this.sidebar.element, source, this.preview.element);

    studio.on("open", () => {
      this.editor.forgetAll();
      this.show("");
    });
    studio.on("change", () => this.isBuiltIn || this.show(this.file));
    studio.on("checked", () => this.editor.mark(studio.checked?.diagnostics ?? []));
    const tryOnKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      void attempt(() => this.findSubject().then(() => this.preview.try()));
    };
    source.addEventListener("keydown", tryOnKey, { capture: true });
  }

  async goTo({ file, line, column }: Place): Promise<void> {
    const builtIn = this.studio.project?.files.has(file)
      ? undefined
      : await this.studio.quick.call("built_in", { file });
    if (builtIn === null) return;
    this.show(file, builtIn);
    this.editor.goTo(line, column ?? 1);
  }

  /** For a file that is not there, it shows the main one. */
  private show(wanted: string, builtInText?: string): void {
    const { project, checked } = this.studio;
    if (project === null) return;
    this.isBuiltIn = builtInText !== undefined;
    const file = this.isBuiltIn || project.files.has(wanted) ? wanted : project.entry;
    const content = builtInText ?? project.files.get(file) ?? "";
    const isAnother = file !== this.editor.file;
    this.file = file;
    this.fileName.textContent = file;
    this.builtIn.hidden = !this.isBuiltIn;
    this.rename.hidden = this.isBuiltIn;
    this.picture.hidden = typeof content === "string";
    this.tools.hidden = !this.picture.hidden;
    this.sidebar.showFiles(file);
    if (typeof content !== "string") {
      void this.showPicture(file, content);
      return;
    }
    this.editor.show(file, content, this.isBuiltIn);
    if (isAnother) {
      this.editor.mark(checked?.diagnostics ?? []);
      void this.findSubject();
    }
  }

  private async showPicture(file: string, bytes: Uint8Array): Promise<void> {
    const image = html("img", { src: await dataUrl(file, bytes), alt: file });
    image.addEventListener("error", () => image.replaceWith(html("p", {}, word("studio-not-shown"))));
    const size = html("p", { class: "faint" }, word("studio-size", { size: Math.ceil(bytes.length / 1000) }));
    if (file === this.file) this.picture.replaceChildren(image, size);
  }

  private findSubject(): Promise<void> {
    const cursor = { file: this.editor.file, offset: this.editor.view.state.selection.main.head };
    return this.preview.setSubject(this.studio.quick.call("subject", cursor).catch(() => null));
  }
}

export function writeView(studio: Studio): View {
  const desk = new Desk(studio);
  return {
    id: "write",
    label: word("studio-write"),
    icon: "pencil",
    colour: "orange",
    element: desk.element,
    needsProject: true,
    goTo: (place) => void attempt(() => desk.goTo(place)),
    async onDrop(kind, files) {
      if (studio.project === null || (kind !== "pictures" && kind !== "parts")) return false;
      studio.show("write");
      await takeFiles(studio, files, kind === "pictures");
      return true;
    },
  };
}
