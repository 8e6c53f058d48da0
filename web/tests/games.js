// Whole games, and that they are the ones that the command plays.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { botGame, TRAILS } from "../tools/harness.js";
import { desk, FERRY, ferry, open, PHONE, profile, Tab } from "./support.js";

const ONLY_FOR_THE_PAGE = ["art", "answered"];

/** Keeps each message that the engine gives the page in reply to a start or an answer. */
function overhear() {
  window.heard = [];
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const value = parse(text);
    window.heard.push(...(value?.Ok?.messages ?? []));
    return value;
  };
}

/** A power can differ in its last digit between WebAssembly and the command. */
function rounded(messages) {
  const round = (_, value) => (typeof value === "number" && !Number.isInteger(value) ? +value.toPrecision(12) : value);
  return JSON.parse(JSON.stringify(messages, round));
}

for (const trail of [...TRAILS, "encounters", "puzzle-mix"]) {
  test(`${trail} plays message for message as --json does, and its diary verifies`, async (t) => {
    const { seed, answers } = botGame(desk, trail, 1);
    const lines = [answers[0], "/help", "/map", "/journal", "/status", "/nonsense", ...answers.slice(1)];
    const printed = desk.run(["play", trail, "--json", "--no-save", "--seed", seed], `${lines.join("\n")}\n`);
    const expected = printed.trim().split("\n").map(JSON.parse);
    assert.equal(expected.at(-1).type, "end");

    const address = desk.export(`${trail}.html`, [trail, "--seed", seed]);
    const context = await profile(t);
    await context.addInitScript(overhear);
    const tab = await Tab.open(context, address);
    await tab.box.evaluate((box, lines) => {
      for (const line of lines) {
        box.value = line;
        box.form.requestSubmit();
      }
    }, lines);

    const heard = await tab.page.evaluate(() => JSON.stringify(window.heard));
    const shared = JSON.parse(heard).filter(({ type }) => !ONLY_FOR_THE_PAGE.includes(type));
    assert.deepEqual(rounded(shared.map(({ drawn, terms, ...message }) => message)), rounded(expected));
    const story = expected.filter(({ topic }) => topic === "story" || topic === "heading").map(({ text }) => text);
    const shown = await tab.log.locator(".story, h2").allTextContents();
    assert.ok(shown.length >= Math.min(story.length, 50));
    assert.deepEqual(shown, story.slice(-shown.length));

    // Where no name was typed for the leader, the diary asks for one.
    const isUnnamed = !expected.some(({ id }) => id === "leader.name");
    if (isUnnamed) {
      await tab.click("Diary");
      await tab.page.keyboard.insertText("Ada");
    }
    const { verified, remarks, ending } = await tab.handIn(trail, isUnnamed ? "Download the diary" : "Diary");
    assert.deepEqual([verified, remarks, ending], [true, [], expected.at(-1).ending]);
  });
}

test("each trail's page does not grow past 1.6 MB without its pictures", () => {
  const sizes = TRAILS.map((trail) => {
    const page = readFileSync(new URL(desk.export("weighed.html", [trail])), "utf8");
    return [trail, Buffer.byteLength(page.replaceAll(/"data:image\/[^"]*"/g, ""))];
  });
  assert.deepEqual(
    sizes.filter(([, size]) => size >= 1_600_000),
    [],
  );
});

test("oregon-1852 is played to its end by clicking, through reloads", async (t) => {
  const tab = await open(t, desk.export("clicked.html", ["oregon-1852", "--seed", "7"]));
  const options = tab.page.locator("#controls .option:not([aria-disabled])");
  let clicks = 0;
  while (await tab.box.isEnabled()) {
    await options.first().dispatchEvent("click");
    if (++clicks % 15 === 0) await tab.reload();
    assert.ok(clicks < 300, "the journey has no end");
  }
  assert.ok(clicks > 15);
  const { verified, remarks, outcome } = await tab.handIn("oregon-1852");
  assert.deepEqual([verified, remarks], [true, []]);
  assert.match(outcome, /won|lost/);
});

test("the box takes the terminal's words at every kind of question", async (t) => {
  const tab = await open(t, ferry);
  const answers = ["", "", "store", "rope", "2", "leave", "travel", "haul", "travel"];
  for (const [index, answer] of answers.entries()) {
    const question = await tab.question();
    await tab.type("help");
    assert.equal(await tab.lookup.locator(".help").count(), 1, question);
    await tab.type("map", `/note Note ${index}`);
    assert.equal(await tab.lookup.locator(".route").count(), 1, question);
    assert.equal(await tab.question(), question);
    await tab.type(answer);
  }
  assert.equal(await tab.log.locator(".rejected").count(), 0);
  const { verified, leader, outcome, notes } = await tab.handIn("ferry.yaml");
  assert.deepEqual([verified, leader, outcome], [true, "Ada", "won"]);
  assert.deepEqual(
    notes,
    Array.from(answers.keys(), (index) => `Note ${index}`),
  );
});

test("back leaves an action, and is refused once it is too late", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("", "", "rest", "back");
  assert.equal(await tab.question(), "What will you do?");
  await tab.type("travel", "back");
  assert.equal(await tab.log.locator(".rejected").count(), 1);
  assert.ok(await tab.button("Wait for it").isVisible());
});

test("a game is played on a phone by its buttons alone", async (t) => {
  const tab = await open(t, ferry, PHONE);
  await tab.click("Ada", "Ben", "Rest", "Go back", "Store", "Rope", "More", "More");
  await tab.shows("$94.00", tab.page.locator(".outlook"));
  await tab.click("Buy", "Leave the store", "Travel", "Haul it over", "Travel");
  await tab.shows("$6.00");
  await tab.shows("Place in the hall of fame: 1", tab.page.locator("#controls"));
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await tab.click("Play again", "Start");
  assert.equal(await tab.question(), "What is your name?");
});

test("a game is played by keyboard alone, with slips, a note and a change of mind", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Zoë", "", "fly");
  await tab.shows("fly");
  assert.equal(await tab.log.locator(".rejected").count(), 1);
  await tab.type("/note The river looks cold.", "quit", "perhaps", "no");
  assert.equal(await tab.question(), "What will you do?");
  for (const key of ["ArrowDown", "Enter"]) await tab.page.keyboard.press(key);
  await tab.shows("The ferry is on the far bank.");
  await tab.type("wait", "quit", "y");
  await tab.shows("Zoë", tab.log.locator(".results"));
  assert.match(readFileSync(await tab.download("Diary"), "utf8"), /The river looks cold\./);
});

test("a locked option says why, and cannot be taken", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("", "", "travel");
  assert.ok(await tab.button("Haul it over").isDisabled());
  const why = await tab.page.locator(".locked small").textContent();
  assert.match(why, /rope/i);
  const story = await tab.log.textContent();
  await tab.button("Haul it over").click({ force: true });
  assert.equal(await tab.log.textContent(), story);
  await tab.type("haul");
  await tab.shows(why, tab.log.locator(".rejected"));
});

test("the page speaks the scenario's language", async (t) => {
  desk.write("barca.yaml", `${FERRY}language: es\n`);
  const tab = await open(t, desk.export("barca.html", ["barca.yaml"]));
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "es");
  await tab.type("", "", "quit", "ayuda");
  assert.equal(await tab.lookup.locator(".help").count(), 1);
  await tab.click("Sí", "Salón de la fama");
  await tab.shows("Abandono", tab.page.getByRole("dialog"));
});

test("a language that is written from right to left is laid out so", async (t) => {
  desk.write("rtl/scenarios/rtl.yaml", `${FERRY}language: ar\n`);
  desk.write("rtl/languages/ar.ftl", "page-help = مساعدة\n");
  const tab = await open(t, desk.export("rtl.html", ["rtl"]));
  const [story, panel] = await Promise.all([tab.log.boundingBox(), tab.page.locator("#panel").boundingBox()]);
  assert.ok(panel.x < story.x);
  assert.ok(await tab.button("مساعدة").isVisible());
});
