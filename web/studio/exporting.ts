// The pupils' page.

import { byId } from "../src/dom";
import { unpack } from "../src/packed";
import type { ExportOptions, PageShell } from "./calls";
import { download, toast } from "./controls";
import { Fault } from "./engine";
import type { Studio } from "./studio";
import { word } from "./words";

let shell: Promise<PageShell> | undefined;

async function readShell(): Promise<PageShell> {
  const parts: PageShell = JSON.parse(new TextDecoder().decode(await unpack("page-shell")));
  return { ...parts, engine: byId("page-engine", HTMLScriptElement).text };
}

async function exported(studio: Studio, options: ExportOptions) {
  shell ??= readShell();
  return studio.checker.call("export", { options, shell: await shell });
}

/** The same text that `trail export` writes, for a page that is not handed out. */
export async function pageOf(studio: Studio): Promise<string> {
  return (await exported(studio, {})).page;
}

/** The list of a trail's exports, by which diaries are verified. It only ever grows. */
export function isExportList(path: string): boolean {
  return path.endsWith(".exports.json");
}

export async function downloadPage(studio: Studio, options: ExportOptions = {}): Promise<void> {
  if ((await studio.whenChecked()).title === null) throw new Fault(word("studio-mend-first"));
  const { project } = studio;
  const { page, history } = await exported(studio, options);
  if (project === null || project !== studio.project) return;
  const wasSaved = studio.keeper?.isInFile;
  if (history !== null && project.files.get(history[0]) !== history[1]) project.write([history], { isTyped: true });
  download(`${project.name}.html`, page, "text/html");
  const needsSavingAgain = wasSaved && !studio.keeper?.isInFile;
  toast(word(needsSavingAgain ? "studio-exported-save" : "studio-exported", { name: `${project.name}.html` }));
}
