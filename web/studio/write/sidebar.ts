// The parts of the trail and its files, each a click away.

import { button, html } from "../../src/dom";
import { action } from "../controls";
import { type IconName, icon } from "../icons";
import type { Studio } from "../studio";
import { word } from "../words";
import type { Part } from "./calls";
import { newFile } from "./files";

/** A longer list starts folded, so that those below it are in sight. */
const MAX_UNFOLDED = 12;

const GROUPS = [
  ["stops", "flag", "green"],
  ["events", "fork", "orange"],
  ["people", "person", "purple"],
  ["items", "bag", "blue"],
  ["pictures", "picture", "pink"],
] as const;

function group(id: string, picture: IconName, colour: string, list: HTMLElement): HTMLDetailsElement {
  const summary = html("summary", {}, icon(picture), word(`studio-group-${id}`));
  return html("details", { class: `${colour} ${id}`, open: "" }, summary, list);
}

const shown = new WeakMap<HTMLElement, string>();

/** Leaves the list alone unless it would differ, so that the focus stays in it. */
function refill(list: HTMLElement, key: unknown, rows: () => HTMLElement[]): void {
  const text = JSON.stringify(key);
  if (shown.get(list) === text) return;
  shown.set(list, text);
  list.replaceChildren(...rows().map((row) => html("li", {}, row)));
}

export function sidebar(studio: Studio, openFile: (path: string) => void) {
  const files = html("ul");
  const fileGroup = group("files", "folder", "yellow", files);
  fileGroup.append(action(word("studio-new-file"), { icon: "plus", class: "small quiet" }, () => newFile(studio)));
  const groups = GROUPS.map(([id, picture, colour]) => {
    const list = html("ul");
    return { id, list, element: group(id, picture, colour, list), parts: [] as Part[] };
  });

  const showParts = async (): Promise<void> => {
    const outline = await studio.quick.call("outline", {});
    if (outline === null) return;
    for (const group of groups) {
      group.parts = outline[group.id];
      if (group.element.hidden) group.element.open = group.parts.length <= MAX_UNFOLDED;
      group.element.hidden = group.parts.length === 0;
      const names = group.parts.map(({ name }) => name);
      const goTo = (index: number) => group.parts[index] && studio.goTo(group.parts[index].place);
      refill(group.list, names, () => names.map((name, index) => button(name, { title: name }, () => goTo(index))));
    }
  };
  studio.on("open", () => {
    for (const { element } of groups) element.hidden = true;
  });
  // The list of problems tells why, if the trail is too deep to read.
  studio.on("checked", () => void showParts().catch(() => {}));

  const showFiles = (current: string): void => {
    const entry = studio.project?.entry;
    const paths = [...(studio.project?.files.keys() ?? [])];
    paths.sort((one, other) => Number(other === entry) - Number(one === entry) || one.localeCompare(other));
    const row = (path: string): HTMLElement => {
      const slash = path.lastIndexOf("/") + 1;
      const element = button(path.slice(slash), { title: path, "aria-current": String(path === current) }, () =>
        openFile(path),
      );
      element.append(html("small", {}, ` ${path.slice(0, slash)}`));
      return element;
    };
    refill(files, [paths, current], () => paths.map(row));
  };
  const attributes = { class: "sidebar", "aria-label": word("studio-parts") };
  return { element: html("section", attributes, ...groups.map(({ element }) => element), fileGroup), showFiles };
}
