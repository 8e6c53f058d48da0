// Opening the studio, for its tests. STUDIO names a ready file, in place of the one that the command writes.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { desk, profile } from "../support.js";

if (!process.env.STUDIO) desk.run(["studio", "-o", "studio.html"]);
export const address = pathToFileURL(process.env.STUDIO ?? join(desk.folder, "studio.html")).href;

export const BRIDGE = `extends: blank
title: The Bridge
party: { fixed: yes, names: [Ada] }
route:
  home: {}
  bridge: { distance: 10, event: troll }
  town: { distance: 30 }
events:
  story:
    after: []
    pick:
      troll:
        says: A troll wants a toll.
        choices:
          pay: { label: Pay, cash: -$1 }
          sing: { label: Sing, days: 1 }
`;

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
    this.game = page.frameLocator(".preview iframe");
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

  /** Answers a dialog by its first field alone. */
  async fill(text) {
    await this.dialog.getByRole("textbox").first().fill(text);
    await this.page.keyboard.press("Enter");
    // What follows a dialog is done when it leaves the page, which is a moment after it closes.
    await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  /** From the first request with `text` in its JSON, that Worker answers nothing until `release`. */
  async stall(text) {
    await this.page.evaluate((text) => {
      const { postMessage } = Worker.prototype;
      const held = [];
      Worker.prototype.postMessage = function (message) {
        if (window.stalled === undefined && JSON.stringify(message).includes(text)) window.stalled = this;
        if (window.stalled === this) held.push(message);
        else postMessage.call(this, message);
      };
      window.release = () => {
        Worker.prototype.postMessage = postMessage;
        for (const message of held) window.stalled.postMessage(message);
      };
    }, text);
    return {
      reached: () => this.page.waitForFunction("'stalled' in window"),
      release: () => this.page.evaluate("release()"),
    };
  }

  /** Of a file short enough for the editor to draw whole. */
  async text() {
    await this.page.locator(".cm-content[aria-label]").waitFor();
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async append(text) {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.type(text);
  }

  /** Waits for the verdict on the text as it now is. */
  says(verdict) {
    return this.page.locator("#problems:not([aria-busy]) > p", { hasText: verdict }).waitFor();
  }

  isKept(state) {
    return this.page.locator("#kept", { hasText: state }).waitFor();
  }

  /** Clicks a button, and gives the file that it downloads. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const path = join(desk.folder, "downloads", download.suggestedFilename());
    await download.saveAs(path);
    return { path, bytes: readFileSync(path) };
  }

  async passesAxe(screen) {
    // The studio's script is unpacked after the page has loaded.
    await this.page.getByRole("main").waitFor();
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => axe.run({ resultTypes: ["violations"], iframes: false }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    assert.deepEqual(found, [], screen);
  }
}

/** A Worker's script is at a `blob:` address, which is in memory. */
export function studioProfile(t, options = {}) {
  return profile(t, { reducedMotion: "reduce", expected: /^blob:/, ...options });
}

/** In a browser profile of its own. `{ locale: "es" }` gives it in Spanish. */
export async function openStudio(t, options = {}) {
  return StudioTab.open(await studioProfile(t, options));
}
