// Files that are dropped or opened, and where they go.

import { byId } from "../src/dom";
import type { DropKind } from "./calls";
import { attempt, dialog } from "./controls";
import { Fault } from "./engine";
import type { FileEntry } from "./project";
import type { Studio } from "./studio";
import type { Dropped } from "./view";
import { word } from "./words";

/** A folder is listed no further than this, which is past the limit that Rust then states. */
const MAX_LISTED = 5001;

export function chooseFiles(): void {
  byId("open", HTMLInputElement).click();
}

export function chooseFolder(): void {
  byId("open-folder", HTMLInputElement).click();
}

export function readAll(files: Dropped[]): Promise<[path: string, bytes: Uint8Array][]> {
  return Promise.all(files.map(async ({ path, file }) => [path, new Uint8Array(await file.arrayBuffer())]));
}

async function list(entry: FileSystemEntry, found: Dropped[]): Promise<void> {
  if (found.length >= MAX_LISTED || entry.name === ".git") return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return;
    for (const inner of batch) await list(inner, found);
  }
}

async function filesOf(transfer: DataTransfer): Promise<Dropped[]> {
  // The items are gone after the first wait.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const found: Dropped[] = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await list(entry, found);
    else if (file !== null) found.push({ path: file.name, file });
  }
  return found;
}

async function offer(studio: Studio, kind: DropKind, files: Dropped[]): Promise<boolean> {
  for (const view of studio.viewsInSightFirst()) {
    if (await view.onDrop?.(kind, files)) return true;
  }
  return false;
}

async function openTrail(studio: Studio, files: Dropped[], read: FileEntry[]): Promise<void> {
  const opened = await studio.quick.call("open", { files: read });
  if (opened.trail === null) {
    if (opened.kind === "pages" && (await offer(studio, opened.kind, files))) return;
    throw new Fault(word("studio-no-trail-inside", { name: files[0]?.path ?? "" }));
  }
  if (!(await studio.open(opened.trail, { isInFile: true })) || opened.recoded.length === 0) return;
  void dialog(word("studio-recoded-title"), [word("studio-recoded", { names: opened.recoded.join(", ") })]);
}

async function route(studio: Studio, dropped: Dropped[]): Promise<void> {
  if (dropped.length === 0) return;
  const sizes = dropped.map(({ path, file }): [string, number] => [path, file.size]);
  const { kind, paths } = await studio.quick.call("sort_files", { files: sizes });
  const files = dropped.filter(({ path }) => paths.includes(path));
  if (await offer(studio, kind, files)) return;
  if (kind === "trail") return openTrail(studio, files, await readAll(files));
  const isPart = kind === "pictures" || kind === "parts";
  throw new Fault(word(isPart ? "studio-open-a-trail-first" : "studio-cannot-open", { name: dropped[0]?.path ?? "" }));
}

export function takeDrops(studio: Studio): void {
  for (const id of ["open", "open-folder"]) {
    const input = byId(id, HTMLInputElement);
    const take = (): void => {
      const files = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      // So that choosing the same file again is a change.
      input.value = "";
      void attempt(() => route(studio, files));
    };
    input.addEventListener("change", take);
    // The page has loaded a moment before its script is unpacked.
    if (input.value !== "") take();
  }
  const showTarget = (isShown: boolean) => document.body.classList.toggle("dropping", isShown);
  const onFiles = (type: "dragenter" | "dragover" | "drop", work: (transfer: DataTransfer) => void): void => {
    const listener = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      work(event.dataTransfer);
    };
    addEventListener(type, listener, { capture: true });
  };
  // A drop that comes straight after an unanswered `dragenter` goes to the browser, which opens the file.
  onFiles("dragenter", () => showTarget(true));
  onFiles("dragover", () => showTarget(true));
  onFiles("drop", (transfer) => {
    showTarget(false);
    void attempt(async () => route(studio, await filesOf(transfer)));
  });
  addEventListener("dragleave", (event) => event.relatedTarget === null && showTarget(false));
  // There is none of these during a drag, so the target cannot be left in the way however one ends.
  addEventListener("pointermove", () => showTarget(false));
}
