// Making, renaming, deleting and dropping the trail's files.

import { html } from "../../src/dom";
import { type DialogButton, dialog, field, toast } from "../controls";
import { readAll } from "../drops";
import { Fault } from "../engine";
import type { Change } from "../project";
import type { Studio } from "../studio";
import type { Dropped } from "../view";
import { word } from "../words";
import { add, pictureForm } from "./forms";
import { madeSmall } from "./pictures";

async function freePath(studio: Studio, name: string, own?: string): Promise<string> {
  const path = await studio.quick.call("path_for", { name });
  // Many disks tell no capital from its small letter, and none has a file and a folder of one name.
  const slashed = (path: string) => `${path.toLowerCase()}/`;
  const clashes = (other: string) =>
    slashed(other).startsWith(slashed(path)) || slashed(path).startsWith(slashed(other));
  const taken = [...(studio.project?.files.keys() ?? [])].find((other) => other !== own && clashes(other));
  if (taken !== undefined) throw new Fault(word("studio-file-exists", { name: taken }));
  return path;
}

export async function newFile(studio: Studio): Promise<void> {
  const name = html("input", { required: "", placeholder: word("studio-example-file"), autocapitalize: "off" });
  let file = "";
  const work = async (): Promise<void> => {
    file = await freePath(studio, name.value);
    studio.project?.write([[file, ""]]);
  };
  const body = [field(word("studio-field-name"), name), html("p", { class: "faint" }, word("studio-new-file-about"))];
  if ((await dialog(word("studio-new-file"), body, [{ label: word("studio-add"), work }])) !== null) {
    studio.goTo({ file, line: 1 });
  }
}

export async function changeFile(studio: Studio, file: string): Promise<void> {
  const { project } = studio;
  const content = project?.files.get(file);
  if (project === null || content === undefined) return;
  const name = html("input", { required: "", value: file, autocapitalize: "off" });
  const rename = async (): Promise<void> => {
    const path = name.value === file ? file : await freePath(studio, name.value, file);
    const changes: Change[] = [
      [file, null],
      [path, content],
    ];
    if (path !== file) project.write(changes, { entry: file === project.entry ? path : project.entry });
    studio.goTo({ file: path, line: 1 });
  };
  const remove = (): void => {
    project.write([[file, null]]);
    toast(word("studio-deleted", { name: file }));
  };
  const buttons: DialogButton[] = [{ label: word("studio-rename"), work: rename }];
  if (file !== project.entry) {
    const makeMain = () => project.write([], { entry: file });
    if (/\.ya?ml$/i.test(file)) buttons.push({ label: word("studio-make-main"), work: makeMain });
    buttons.push({ label: word("studio-delete"), work: remove, class: "red" });
  }
  await dialog(word("studio-this-file"), [field(word("studio-field-name"), name)], buttons);
}

/** A script or a picture that the trail has or asks for goes to its place. Any other picture gets its form. */
export async function takeFiles(studio: Studio, dropped: Dropped[], arePictures: boolean): Promise<void> {
  const named = dropped.map(({ file }) => ({ path: file.name, file }));
  const files = arePictures ? named.map(({ path }): [string, string] => [path, ""]) : await readAll(named);
  const placed = await studio.quick.call("place_files", { files });
  const changes: Change[] = [];
  for (const { file } of named) {
    const [, path, content] = placed.find(([name]) => name === file.name) ?? [];
    if (path !== undefined) changes.push([path, arePictures ? (await madeSmall(file)).bytes : (content ?? "")]);
    else if (arePictures) await add(studio, "picture", (outline) => pictureForm(outline, file));
  }
  if (changes.length === 0) return;
  studio.project?.write(changes);
  toast(word("studio-files-placed", { names: changes.map(([path]) => path).join(", ") }));
}
