// No work is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BRIDGE, openStudio, place, StudioTab, studioProfile } from "./support.js";

/** Runs in the page. No later write is done before the page goes. */
async function occupyDatabase() {
  const request = indexedDB.open("trail-studio");
  await new Promise((resolve) => request.addEventListener("success", resolve));
  const store = request.result.transaction(["drafts", "versions"], "readwrite").objectStore("drafts");
  const keepBusy = () => store.count().addEventListener("success", keepBusy);
  keepBusy();
}

async function showVersionsAfterAnotherTrail(tab, file) {
  await tab.openYaml(file, BRIDGE.replace("The Bridge", "Another"));
  await tab.page.getByRole("heading", { name: "Another" }).waitFor();
  await tab.show("start");
  await tab.click("The Bridge");
  await tab.page.locator("#view-write").waitFor();
  await tab.click("Earlier versions");
  await tab.dialog.waitFor();
}

test("the last keystroke outlives a reload, another trail and going back", async (t) => {
  const tab = await openStudio(t);
  await tab.openYaml("bridge.yaml", BRIDGE);
  await tab.says("No mistakes");
  await tab.isKept("Saved in a file");
  await tab.append("# mine");
  await tab.page.reload();
  await tab.isKept("Not in a file yet");
  assert.equal(await tab.text(), `${BRIDGE}# mine`);

  await showVersionsAfterAnotherTrail(tab, "bridge.yaml");
  await tab.passesAxe("earlier versions");
  for (const text of [BRIDGE, `${BRIDGE}# mine`]) {
    await tab.click("Go back to this one");
    await tab.dialog.waitFor({ state: "detached" });
    assert.equal(await tab.text(), text);
    await tab.click("Earlier versions");
  }
});

test("a reload while the database is busy keeps both the new text and the text before it", async (t) => {
  const tab = await openStudio(t);
  await tab.openYaml("bridge.yaml", BRIDGE);
  await tab.says("No mistakes");
  await tab.page.evaluate(occupyDatabase);
  await tab.append("# mine");
  for (let reloads = 0; reloads < 2; reloads++) {
    await tab.page.reload();
    await tab.isKept("Not in a file yet");
    assert.equal(await tab.text(), `${BRIDGE}# mine`);
  }
  await tab.click("Earlier versions");
  await tab.dialog.waitFor();
  assert.equal(await tab.dialog.getByRole("radio").count(), 1);
  await tab.click("Go back to this one");
  await tab.dialog.waitFor({ state: "detached" });
  assert.equal(await tab.text(), BRIDGE);
});

test("a reload keeps a trail that the database has not yet taken at all", async (t) => {
  const tab = await openStudio(t);
  await tab.button("New trail").waitFor();
  await tab.page.evaluate(occupyDatabase);
  await tab.openYaml("bridge.yaml", BRIDGE);
  await tab.says("No mistakes");
  await tab.append("# mine");
  await tab.page.reload();
  assert.equal(await tab.text(), `${BRIDGE}# mine`);
  await tab.show("start");
  await tab.button("The Bridge").waitFor();
});

test("a slow computer does not mistake its own trail for another tab's", async (t) => {
  const context = await studioProfile(t);
  await context.addInitScript(() => {
    AbortSignal.timeout = () => AbortSignal.abort();
  });
  const tab = await StudioTab.open(context);
  await tab.openYaml("bridge.yaml", BRIDGE);
  await tab.append("# mine");
  await tab.says("No mistakes");
  await showVersionsAfterAnotherTrail(tab, "other.yaml");
  assert.equal(await tab.dialog.getByRole("radio").count(), 1);
});

test("a draft of version 1 opens, with its picture and its earlier version", async (t) => {
  const context = await studioProfile(t);
  const blank = await context.newPage();
  await blank.goto(pathToFileURL(place("empty.html", "")).href);
  const stores = JSON.parse(readFileSync(new URL("drafts-1.json", import.meta.url), "utf8"));
  await blank.evaluate(async (stores) => {
    const request = indexedDB.open("trail-studio", 1);
    request.onupgradeneeded = () => {
      for (const [name, entries] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        for (const [key, value] of entries) store.put(name === "bytes" ? new Uint8Array(value) : value, key);
      }
    };
    await new Promise((resolve) => request.addEventListener("success", resolve));
    request.result.close();
  }, stores);
  const tab = await StudioTab.open(context);
  await tab.click("The Bridge");
  await tab.says("No mistakes");
  assert.match(await tab.text(), /image: troll\.gif.*\n# mine$/);
  await tab.click("Earlier versions");
  await tab.page.getByRole("button", { name: "Go back to this one" }).last().click();
  await tab.dialog.waitFor({ state: "detached" });
  assert.match(await tab.text(), /image: troll\.gif.*\n$/);
});

test("two tabs on one trail keep the work of both", async (t) => {
  const context = await studioProfile(t);
  const first = await StudioTab.open(context);
  await first.openYaml("bridge.yaml", BRIDGE);
  await first.says("No mistakes");
  const second = await StudioTab.open(context);
  await second.click("The Bridge");
  await second.page.getByText("open in another tab").waitFor();
  await second.append("# second");
  await first.append("# first");
  for (const [tab, mark] of [
    [first, "# first"],
    [second, "# second"],
  ]) {
    await tab.page.reload();
    assert.equal(await tab.text(), BRIDGE + mark);
  }
});

const STORAGE_FAULTS = {
  blocked: () => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(STORAGE_FAULTS)) {
  test(`with storage that is ${name}, the studio says so and asks before work would go`, async (t) => {
    const context = await studioProfile(t);
    await context.addInitScript(fault);
    const tab = await StudioTab.open(context);
    await tab.openYaml("bridge.yaml", BRIDGE);
    await tab.append("broken: [");
    await tab.isKept("cannot keep your work");
    await tab.choose(place("other.yaml", BRIDGE));
    const { path } = await tab.download("Save it");
    await tab.page.getByRole("heading", { name: "other.yaml" }).waitFor();
    await tab.choose(path);
    await tab.page.getByRole("heading", { name: "bridge.yaml" }).waitFor();
    assert.equal(await tab.text(), `${BRIDGE}broken: [`);
  });
}

test("a script that never ends holds up neither typing nor saving", async (t) => {
  const tab = await openStudio(t);
  await tab.openYaml("bridge.yaml", `${BRIDGE}start:\n  script: loop { }\n`);
  await tab.append("# still here");
  await tab.download("Save");
  await tab.isKept("Saved in a file");
  await tab.game.locator(".fault").waitFor();
});
