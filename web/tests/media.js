// Meters, costs, people, trade, pictures, the glossary, links and writing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desk, open, PHONE } from "./support.js";

const ALPS = readFileSync(new URL("alps.yaml", import.meta.url), "utf8");
const SPEECH = "We go on.\n\nItaly lies below us, and <b>nothing</b> lies behind.";
desk.write(
  "pass.svg",
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"><path d="M0 20L20 0l20 20z"/></svg>',
);
desk.write("alps.yaml", ALPS);

const figure = (scope, label) => scope.locator(".figures > div", { hasText: label }).first();
const share = (row) => row.locator(".bar").evaluate((bar) => Number(bar.style.getPropertyValue("--share")));

/** Takes the default action until something else is asked. */
async function travel(tab) {
  for (let turns = 0; turns < 20 && (await tab.button("Travel").isVisible()); turns++) await tab.type("travel");
}

test("a trail with no Rhai is played to its end, and its writing is handed in", async (t) => {
  const tab = await open(t, desk.export("alps.html", ["alps.yaml", "--seed", "1"]));
  const [status, members] = [tab.page.locator("#figures"), tab.page.locator("#members")];
  await tab.shows("October 20, 218 BC", status);
  assert.equal(await share(figure(status, "Morale")), 0.5);
  assert.equal(await share(figure(members, "well")), 1);

  await tab.type("store");
  await tab.shows("The store pays $2.00", tab.controls);
  await tab.type("sell", "cloak");
  await tab.click("More");
  await tab.shows("$16.00", tab.page.locator(".outlook"));
  await tab.click("Sell", "Leave the store");
  await travel(tab);
  assert.match(await tab.button("Hire him").locator(".cost").textContent(), /\$5/);
  await tab.click("Hire him");
  await tab.shows("Brennos", members);
  await travel(tab);

  const picture = tab.log.getByRole("img", { name: "Elephants in single file on a ledge." });
  await picture.evaluate((image) => image.decode());
  const link = tab.log.getByRole("link", { name: "What Polybius wrote" });
  assert.deepEqual(await link.evaluate(({ href, target }) => [href, target]), [
    "https://example.org/polybius",
    "_blank",
  ]);
  await tab.page.keyboard.insertText(SPEECH);
  await tab.click("scree");
  await tab.shows("Loose stones on a mountainside.", tab.lookup);
  await tab.passesAxe("a picture, a word and a paragraph");
  await tab.reload();
  await picture.waitFor();
  assert.equal(await tab.controls.getByRole("textbox").inputValue(), SPEECH);
  await tab.click("I have finished");
  await travel(tab);
  await tab.shows("goes home to the goats", members.locator(".left"));

  await tab.click("Diary");
  await tab.dialog.getByRole("textbox").fill("Ana");
  const diary = await tab.download("Download the diary");
  const { verified, player, writing } = JSON.parse(desk.run(["class", "alps.yaml", diary, "--json"])).journeys[0];
  assert.deepEqual([verified, player], [true, "Ana"]);
  assert.match(JSON.stringify(writing), /We go on. Italy lies below us, and <b>nothing<\/b> lies behind./);
});

test("portraits, credits, a count of days and no money, in Spanish on a phone", async (t) => {
  const spanish = ALPS.replace(/^start: .*/m, "start: { date: Día 1, cash: null }\nlanguage: es")
    .replace(/^store: .*\n/m, "")
    .replace("{ store: 100% }", "{ about: 🐘 Un río con scree. }")
    .replaceAll(/, (price|cash): -?\$\d+/g, "")
    .replace("hanno: { always: yes,", "hanno: { art: face, always: yes,")
    .replace("art:\n", "art:\n  face: { image: pass.svg, alt: Un hombre con barba., credit: Dibujo de la clase }\n");
  desk.write("alpes.yaml", spanish);
  const tab = await open(t, desk.export("alpes.html", ["alpes.yaml"]), { ...PHONE, colorScheme: "dark" });
  await tab.shows("Día 1", tab.page.locator("#figures"));
  assert.doesNotMatch(await tab.page.locator("#panel").textContent(), /\$/);
  assert.equal(await tab.log.locator(".term").textContent(), "scree");
  await tab.shows("Dibujo de la clase", tab.log.locator(".portrait"));
  await tab.click("Provisiones y viajeros");
  assert.equal(await tab.page.locator("#members img").count(), 1);
  await tab.passesAxe("portraits");
});

test("a phone shows the stores, the deadline and the meters without unfolding", async (t) => {
  const tab = await open(t, desk.export("strip.html", ["oregon-1852", "--seed", "11"]), PHONE);
  for (const line of ["Zoe", "1", "", "1", "", "1", "", "farmer"]) {
    await tab.page.locator("#box").focus();
    await tab.type(line);
  }
  const strip = await tab.page.locator("#sheet").boundingBox();
  for (const label of ["Date", "Team", "Trust", "Stores", "Snow"]) {
    const { x, y, width, height } = await figure(tab.page.locator("#figures"), label).boundingBox();
    assert.ok(x + width <= strip.x + strip.width + 1 && y + height <= strip.y + strip.height + 1, label);
  }
});
