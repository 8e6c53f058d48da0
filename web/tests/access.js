// Each kind of screen, held to axe-core's rules.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ferry, open, PHONE } from "./support.js";

const DEVICES = { "a laptop, in light": {}, "a phone, in dark": { ...PHONE, colorScheme: "dark" } };

for (const [name, device] of Object.entries(DEVICES)) {
  test(`every screen is accessible on ${name}`, async (t) => {
    const tab = await open(t, ferry, device);
    const check = (screen) => tab.passesAxe(screen);
    assert.deepEqual([await tab.log.count(), await tab.box.count()], [1, 1]);
    await tab.box.focus();
    const screens = [["Cy", "Di", "store"], ["rope"], ["0", "leave", "travel", "/map", "haul"], ["wait", "travel"]];
    for (const lines of screens) {
      await tab.type(...lines);
      await check(lines.at(-1));
    }
    await tab.click("Hall of fame");
    await check("the hall of fame");
    await tab.click("Close", "Notes", "Journeys");
    await check("the journeys");
    await tab.click("New game");
    await check("a name");
    await tab.click("Cancel");
    await check("the notes");
  });
}

test("the colours follow the system until the player picks", async (t) => {
  const tab = await open(t, ferry, { colorScheme: "dark" });
  const scheme = () => tab.page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
  assert.equal(await scheme(), "dark");
  await tab.click("Dark colours");
  await tab.reload();
  assert.equal(await scheme(), "light");
});
