// Prints the studio's size and speed. Chromium cannot slow a Worker, so these times are unslowed, and by the clock:
// run it on an idle machine.

import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { botGame, Desk, launch } from "./harness.js";

const DIARIES = 150;
const JOURNEYS = 10;

const desk = new Desk();
desk.run(["studio", "-o", "studio.html"]);
const studio = join(desk.folder, "studio.html");
const browser = await launch();
const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
page.on("dialog", (dialog) => dialog.accept());

/** @param {string} what @param {() => Promise<unknown>} work */
async function time(what, work) {
  const start = performance.now();
  await work();
  console.log(`${what}: ${Math.round(performance.now() - start)} ms`);
}

/** @param {string} text */
function verdict(text) {
  return page.waitForFunction(
    (text) => document.querySelector("#problems:not([aria-busy]) > p")?.textContent?.includes(text),
    text,
  );
}

/** @param {import("playwright-core").Locator} button */
async function start(button) {
  await page.locator("#tab-start").click();
  await button.click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("Measured");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await verdict("No mistakes");
  await page.frameLocator(".preview iframe").locator("#question").waitFor();
}

console.log(`Size: ${(statSync(studio).size / 1e6).toFixed(2)} MB`);
await time("Ready", async () => {
  await page.goto(pathToFileURL(studio).href);
  await page.getByRole("button", { name: "Copy" }).first().waitFor();
});

await start(page.getByRole("button", { name: "New trail", exact: true }));
await time("Odds from 200 games of the small trail", async () => {
  await page.locator("#tab-story").click();
  await page.waitForFunction(() => document.body.textContent?.includes("Of 200 games"));
});

for (const title of ["The Silk Road", "1852"]) {
  await start(page.locator(".card", { hasText: title }).getByRole("button", { name: "Copy" }));
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await time(`Diagnostics after a keystroke in ${title}`, async () => {
    await page.keyboard.insertText("titel: x");
    await verdict("1 mistake");
  });
}

mkdirSync(join(desk.folder, "diaries"));
desk.export("page.html", ["silk-road"]);
for (let journey = 0; journey < JOURNEYS; journey++) {
  const { seed, answers } = botGame(desk, "silk-road", journey + 1);
  desk.run(["play", "silk-road", "--json", "--seed", seed], `${answers.join("\n")}\n`);
  for (let copy = journey; copy < DIARIES; copy += JOURNEYS) desk.run(["diary", "-o", `diaries/${copy}.html`]);
}
await page.locator("#tab-mark").click();
await page.locator("#open").setInputFiles(join(desk.folder, "page.html"));
await page.getByText("Marking against the page").waitFor();
await time(`Marking ${DIARIES} diaries of silk-road`, async () => {
  await page.locator("#open-folder").setInputFiles(join(desk.folder, "diaries"));
  await page.getByText(`${DIARIES} of ${DIARIES} verified`).waitFor({ timeout: 120_000 });
});

await browser.close();
desk.remove();
