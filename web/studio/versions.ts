// The dialog that goes back to an earlier version.

import { html } from "../src/dom";
import { dialog, toast } from "./controls";
import type { Version } from "./drafts";
import { isExportList } from "./exporting";
import { changesBetween, type Project } from "./project";
import type { Studio } from "./studio";
import { timeText, word } from "./words";

function linesOf(files: Iterable<[string, unknown]>): string[] {
  const own = [...files].filter(([path]) => !isExportList(path));
  return own.flatMap(([path, content]) => (typeof content === "string" ? content.split("\n") : [path]));
}

/** Its time alone would not tell anybody which version they want. */
function describe(version: Version, project: Project): HTMLElement[] {
  const [then, now] = [new Set(linesOf(version.files)), new Set(linesOf(project.files))];
  const back = [...then].filter((line) => !now.has(line));
  const gone = [...now].filter((line) => !then.has(line));
  const sample = back.length > 0 ? html("ins", {}, back[0] ?? "") : html("del", {}, gone[0] ?? "");
  const counts = word("studio-version-lines", { back: back.length, gone: gone.length });
  return [html("b", {}, timeText(version.time)), html("small", {}, counts), html("code", {}, sample)];
}

export async function showVersions(studio: Studio): Promise<void> {
  const { project, keeper } = studio;
  if (project === null || keeper === null) return;
  const versions = await keeper.draft.versions().catch(() => []);
  if (versions.length === 0) {
    await dialog(word("studio-versions"), [html("p", {}, word("studio-no-versions"))]);
    return;
  }
  const radios = versions.map((_, index) =>
    html("input", { type: "radio", name: "version", checked: index ? null : "" }),
  );
  const rows = versions.map((version, index) =>
    html("label", {}, radios[index] ?? null, ...describe(version, project)),
  );
  const restore = async (): Promise<void> => {
    const version = versions[radios.findIndex((radio) => radio.checked)];
    if (version === undefined) return;
    const files = new Map(await keeper.draft.read(version.files));
    const changes = changesBetween(project.files, files).filter(([path]) => !isExportList(path));
    project.write(changes, { entry: version.entry });
    toast(word("studio-went-back", { time: timeText(version.time) }));
  };
  const body = [html("p", {}, word("studio-versions-about")), html("div", { class: "versions" }, ...rows)];
  await dialog(word("studio-versions"), body, [{ label: word("studio-go-back"), work: restore }]);
}
