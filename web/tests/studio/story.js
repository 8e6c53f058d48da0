// "See the story": the graph, its odds, the solver and the tests.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openStudio } from "./support.js";

const HILLS = readFileSync(new URL("hills.yaml", import.meta.url), "utf8");

async function openStory(t, text, options) {
  const tab = await openStudio(t, options);
  await tab.openYaml("hills.yaml", text);
  await tab.show("story");
  return tab;
}

const box = (tab, label) => tab.page.locator(".box", { has: tab.page.getByText(label, { exact: true }) });
const shareOf = (tab, label) => box(tab, label).locator(".share").textContent();
const shows = (tab, card, text) => tab.page.locator(`#story-${card}`).getByText(text).waitFor();
/** Until then, the cards are being drawn again and move under the pointer. */
const oddsAreIn = (tab) => tab.page.locator("#story-odds .unreached").waitFor();
const activeLine = (tab) => tab.page.locator(".cm-activeLine").first();

/** Runs in the page. The next search goes unheard after its first wins, so that it cannot end before it is stopped. */
function suspendSolver() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    postMessage.call(this, message);
    if (message.request?.story?.job !== "solve") return;
    Worker.prototype.postMessage = postMessage;
    let hasStrategy = false;
    this.addEventListener("message", ({ data: { progress } }) => {
      hasStrategy ||= Boolean(progress?.bot_file);
      window.isSuspended ||= hasStrategy && progress?.recent_wins > 0;
      if (window.isSuspended) this.onmessage = null;
    });
  };
}

async function replaceText(tab, text) {
  await tab.show("write");
  await tab.page.locator(".cm-content").focus();
  await tab.page.keyboard.press("Control+a");
  await tab.page.keyboard.insertText(text);
  await tab.show("story");
}

test("the graph shows what games reach, leads to the lines, and follows an edit", async (t) => {
  const tab = await openStory(t, HILLS);
  await shows(tab, "odds", "Of 200 games");
  assert.equal(await shareOf(tab, "Home"), "100%");
  assert.equal(await shareOf(tab, "River"), await shareOf(tab, "Ford"));
  assert.ok(Math.abs(Number.parseInt(await shareOf(tab, "Swim"), 10) - 25) < 10);
  assert.equal(await shareOf(tab, "Take the <b>ferry</b>"), "never");
  await tab.page.getByText("Never reached: 2").click();
  await tab.passesAxe("the story");

  await tab.click("River › Take the <b>ferry</b>");
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.keyboard.press("ArrowRight");
  await tab.page.keyboard.press("Enter");
  await activeLine(tab).filter({ hasText: "thanks:" }).waitFor();

  await replaceText(tab, HILLS.replace("cash: $3", "cash: $30"));
  await shows(tab, "odds", "Never reached: 1");
  await tab.page.getByRole("searchbox").fill("NOTHING leads");
  assert.deepEqual(await tab.page.locator(".sections .box:visible .label").allTextContents(), ["Ghost"]);

  await replaceText(tab, HILLS.replace("event: river", "event: rivre"));
  await tab.page.locator("#story-problems").getByRole("button", { name: /rivre/ }).click();
  await activeLine(tab).filter({ hasText: "rivre" }).waitFor();
});

test("the solver says that it can be won, and can be stopped with its best so far", async (t) => {
  const tab = await openStory(t, HILLS);
  await tab.page.evaluate(suspendSolver);
  await tab.click("Find out");
  await shows(tab, "solver", /It won \d+ of its last/);
  await tab.page.waitForFunction("window.isSuspended");
  await tab.click("Stop");
  await shows(tab, "solver", /Yes\. .* of 200 new games/);

  await tab.click("Find out");
  await shows(tab, "solver", "Yes. The best player found won 100% of 1,200 new games.");
  await shows(tab, "odds", "100% were won");
  await tab.passesAxe("the solver's answer");

  await replaceText(tab, HILLS.replace("cash: $3", "cash: $30"));
  await shows(tab, "odds", "Never reached: 1");
  assert.equal(await tab.page.locator("#story-solver .note").count(), 0);
});

test("a played game is kept as a test, which notices an edit", async (t) => {
  const tab = await openStudio(t, { locale: "es" });
  await tab.openYaml("hills.yaml", HILLS);
  const game = tab.page.frameLocator(".preview iframe");
  for (const [line, then] of [
    ["walk", "Ford"],
    ["ford", "How will you cross?"],
    ["wait", "June 3"],
  ]) {
    await game.locator("#box:enabled").fill(line);
    await game.locator("#box").press("Enter");
    await game.getByText(then).first().waitFor({ state: "attached" });
  }
  await tab.show("story");
  await oddsAreIn(tab);
  await tab.click("Conservar mi partida", "Conservarla");
  await shows(tab, "tests", "La prueba salió bien.");
  await tab.passesAxe("the tests, in Spanish");

  await replaceText(tab, HILLS.replace("days: 2", "days: 3"));
  await oddsAreIn(tab);
  await tab.click("Probar");
  await shows(tab, "tests", "expected 1900-06-03, got 1900-06-04");
  await tab.click("Aceptar los nuevos resultados");
  await shows(tab, "tests", "La prueba salió bien.");
});
