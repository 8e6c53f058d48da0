// Opening the studio, for its tests. STUDIO names a ready file, in place of the one that the command writes.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { desk, profile } from "../support.js";

if (!process.env.STUDIO) desk.run(["studio", "-o", "studio.html"]);
export const address = pathToFileURL(process.env.STUDIO ?? join(desk.folder, "studio.html")).href;

/** Writes a file on the desk, with its folders, and gives its path. */
export function place(name, content) {
  const path = join(desk.folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export class StudioTab {
  static async open(context) {
    const tab = new StudioTab(await context.newPage());
    await tab.page.goto(address);
    return tab;
  }

  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  show(view) {
    return this.page.locator(`#tab-${view}`).click();
  }

  /** Through Open. */
  choose(...paths) {
    return this.page.locator("input[type=file]").first().setInputFiles(paths);
  }

  /** Opens a trail of one file. */
  async openYaml(name, text) {
    await this.choose(place(name, text));
    await this.page.locator("#view-write").waitFor();
  }

  /** Clicks a button, and gives the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const path = join(desk.folder, "downloads", download.suggestedFilename());
    await download.saveAs(path);
    return { path, bytes: readFileSync(path) };
  }

  async passesAxe(screen) {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => axe.run({ resultTypes: ["violations"], iframes: false }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    assert.deepEqual(found, [], screen);
  }
}

/** In a browser profile of its own. `{ locale: "es" }` gives it in Spanish. */
export async function openStudio(t, options = {}) {
  return StudioTab.open(await profile(t, { reducedMotion: "reduce", ...options }));
}
