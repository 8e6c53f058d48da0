// What is sent is what the player saw and chose, once.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desk, FERRY, ferry, open, PHONE } from "./support.js";

const ROOMY = FERRY.replace("price: 2, max: 40", "price: 0.01, max: 2000").replace("distance: 20", "distance: 900");
desk.write("roomy.yaml", ROOMY);
const roomy = desk.export("roomy.html", ["roomy.yaml", "--seed", "1"]);

const answers = (tab) => tab.log.locator(".answer bdi").allTextContents();

test("a second click counts for nothing, even at a question like the last", async (t) => {
  const tab = await open(t, roomy);
  await tab.button("Ada").dblclick();
  await tab.type("", "travel", "wait");
  await tab.button("Travel").dblclick();
  assert.deepEqual((await answers(tab)).slice(-2), ["Wait for it", "Travel"]);
  await tab.box.fill("travel");
  await tab.button("Send").dblclick();
  await tab.button("Send").click();
  assert.equal((await answers(tab)).length, 6);
  await tab.button("Travel").evaluate((button) => {
    button.click();
    button.click();
  });
  await tab.page.keyboard.down("Enter");
  await tab.page.keyboard.down("Enter");
  assert.equal((await answers(tab)).length, 8);
});

test("a tap on what has just appeared under the finger counts for nothing", async (t) => {
  const tab = await open(t, roomy, PHONE);
  await tab.box.focus();
  await tab.type("", "", "travel", "wait", "travel");
  await tab.page.clock.install();
  await tab.page.clock.pauseAt(Date.now() + 60_000);
  const { x, y } = await tab.button("Travel").boundingBox();
  for (const [pause, count] of [
    [0, 6],
    [500, 6],
    [500, 7],
  ]) {
    await tab.page.clock.runFor(pause);
    await tab.page.mouse.click(x + 10, y + 10);
    assert.equal((await answers(tab)).length, count);
  }
});

test("the button takes the amount or the name that is typed", async (t) => {
  const tab = await open(t, roomy);
  await tab.box.fill("Zoë");
  await tab.controls.getByRole("button").click();
  await tab.type("", "store", "rope");
  await tab.box.fill("1,000");
  assert.equal(await tab.page.locator(".count").textContent(), "1000");
  await tab.click("Buy");
  await tab.type("rope");
  await tab.box.fill("7000");
  assert.equal(await tab.page.locator(".count").textContent(), "7000");
  await tab.click("Buy");
  assert.equal(await tab.log.locator(".rejected").count(), 1);
  assert.deepEqual(await answers(tab), ["Zoë", "Ben", "Store", "Rope", "1000", "Rope"]);
});

test("help, the map and the menu leave the question and its amount alone", async (t) => {
  const tab = await open(t, roomy);
  await tab.type("", "", "store", "rope");
  await tab.page.getByRole("slider").fill("800");
  await tab.click("Help", "Map", "Journal", "Close", "Buy");
  await tab.type("rope");
  await tab.click("Dark colours");
  await tab.page.keyboard.press("Enter");
  assert.deepEqual((await answers(tab)).slice(-3), ["800", "Rope", "1"]);
  await tab.type("leave", "quit");
  await tab.click("Help", "New game", "Cancel");
  await tab.page.waitForFunction(() => document.activeElement.id === "box");
  await tab.type("help", "1");
  assert.ok(await tab.button("Play again").isVisible());
});

test("pasted paragraphs answer nothing by themselves", async (t) => {
  const tab = await open(t, ferry, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.page.evaluate(() => navigator.clipboard.writeText("Cy\nDi\ntravel\n"));
  await tab.page.keyboard.press("ControlOrMeta+v");
  assert.match(await tab.box.inputValue(), /^Cy Di travel/);
  assert.deepEqual(await answers(tab), []);
});
