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

/** The same text that `trail export` writes. */
export async function pageOf(studio: Studio, options: ExportOptions = {}): Promise<string> {
  shell ??= readShell();
  return studio.checker.call("export", { options, shell: await shell });
}

export async function downloadPage(studio: Studio, options: ExportOptions = {}): Promise<void> {
  if ((await studio.whenChecked()).title === null) throw new Fault(word("studio-mend-first"));
  const name = `${studio.project?.name}.html`;
  download(name, await pageOf(studio, options), "text/html");
  toast(word("studio-exported", { name }));
}
