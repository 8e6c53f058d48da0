// The reader's place is never lost, on a phone held either way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desk, FERRY, open, PHONE, SIDEWAYS } from "./support.js";

const LINES = Array.from({ length: 40 }, (_, index) => `Line ${index} of the ferryman's long tale.`);
const CHOICES = Array.from(
  { length: 9 },
  (_, index) => `          c${index}: { label: Ask him about wreck ${index} again }`,
);
const WORDY = FERRY.replace("The ferry is on the far bank.", JSON.stringify(LINES.join("\n")))
  .replace("        choices:\n", `        choices:\n${CHOICES.join("\n")}\n`)
  .replace(
    "actions:\n",
    'actions:\n  muse: { script: "for day in 0..40 { journal(`Thought ` + day + `.`) }", free: yes }\n',
  );
desk.write("wordy.yaml", WORDY);
const wordy = desk.export("wordy.html", ["wordy.yaml", "--seed", "1"]);

/** Runs in the page. The lines of the story that can be read in full. */
function linesOnView() {
  const isClear = (line, y) => line.contains(document.elementFromPoint(line.getBoundingClientRect().left + 5, y));
  const lines = [...document.querySelectorAll("#log .story > span")];
  const isWhole = (line) => {
    const { top, bottom } = line.getClientRects()[0];
    return isClear(line, top + 2) && isClear(line, bottom - 2);
  };
  return lines.filter(isWhole).map((line) => line.textContent.trim());
}

async function turn({ page }, viewport) {
  await page.setViewportSize(viewport);
  await page.waitForFunction((width) => document.documentElement.clientWidth === width, viewport.width);
}

for (const [name, device] of Object.entries({ upright: PHONE, "on its side": SIDEWAYS })) {
  test(`Read on skips no line, and never gives way to an option, on a phone ${name}`, async (t) => {
    const tab = await open(t, wordy, device);
    await tab.box.focus();
    await tab.type("", "", "travel");
    const spot = await tab.spotOf("Read on");
    const read = new Set();
    for (let taps = 0; taps < 30; taps++) {
      for (const line of await tab.page.evaluate(linesOnView)) read.add(line);
      await tab.page.mouse.click(...spot);
    }
    assert.deepEqual(
      LINES.filter((line) => !read.has(line)),
      [],
    );
    assert.ok(await tab.isOnView(tab.page.locator("#question")));
    assert.ok(await tab.isOnView(tab.button("Swim")));
    assert.equal(await tab.page.evaluate((spot) => document.elementFromPoint(...spot).id, spot), "strip");
  });
}

test("turning the phone keeps the line that was being read, or the question", async (t) => {
  const tab = await open(t, wordy, PHONE);
  await tab.box.focus();
  await tab.type("", "", "travel");
  await tab.click("Read on");
  const [, line] = await tab.page.evaluate(linesOnView);
  await turn(tab, SIDEWAYS.viewport);
  assert.ok(await tab.isOnView(tab.log.getByText(line)));
  await tab.type("wait");
  await tab.page.keyboard.press("PageDown");
  for (const { viewport } of [PHONE, SIDEWAYS, PHONE]) {
    await turn(tab, viewport);
    assert.ok(await tab.isOnView(tab.button("Quit")));
    assert.ok(await tab.isOnView(tab.page.locator("#question")));
  }
});

test("the journal opens beside the question at its latest entry, at the ending too", async (t) => {
  const tab = await open(t, wordy, PHONE);
  await tab.box.focus();
  await tab.type("", "", "muse");
  await tab.click("Journal");
  assert.ok(await tab.isOnView(tab.button("Quit")));
  const [entry, pane] = [await tab.lookup.getByText("Thought 39.").boundingBox(), await tab.lookup.boundingBox()];
  assert.ok(entry.y > pane.y && entry.y + entry.height <= pane.y + pane.height);
  await tab.click("Close", "Quit", "Yes");
  await tab.reload();
  await tab.click("Journal");
  await tab.shows("Thought 39.", tab.lookup);
  await tab.click("Map");
  await tab.shows("Town", tab.lookup);
});
