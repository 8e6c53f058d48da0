// A journey is never lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desk, FERRY, ferry, open, profile, Tab } from "./support.js";

const storedText = (tab) => tab.page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));

test("a reload at any question changes nothing", async (t) => {
  const tab = await open(t, ferry);
  for (const line of ["Cy", "Di", "store", "rope", "2", "leave", "travel", "haul", "travel"]) {
    await tab.type(line);
    const before = await tab.page.locator("main, aside").allTextContents();
    await tab.reload();
    assert.deepEqual(await tab.page.locator("main, aside").allTextContents(), before, line);
  }
  await tab.click("Hall of fame");
  assert.equal(await tab.page.locator(".scores li").count(), 1);
});

test("two tabs keep to one journey", async (t) => {
  const first = await open(t, ferry);
  const second = await Tab.open(first.page.context(), ferry);
  await first.type("Cy", "Di", "travel");
  await second.button("Wait for it").click();
  await first.button("Travel").click();
  await second.button("Play again").waitFor();
  await second.shows("Cy and Di", second.log.locator(".results"));
});

test("a tab that has missed a move catches up, and does not play over it", async (t) => {
  const first = await open(t, ferry);
  const stale = new Tab(await first.page.context().newPage());
  await stale.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await stale.go(ferry);
  await first.type("Cy", "Di");
  const isStored = (text) => JSON.stringify(Object.entries(localStorage).sort()) === text;
  await stale.page.waitForFunction(isStored, await storedText(first));
  await stale.type("Eve");
  await stale.shows("another tab");
  assert.equal(await stale.question(), "What will you do?");
  assert.doesNotMatch(await storedText(stale), /Eve/);
});

test("a newer export goes on with the journey, and another trail or seed does not", async (t) => {
  desk.write("edited.yaml", FERRY);
  const tab = await open(t, desk.export("first.html", ["edited.yaml"]));
  await tab.type("Cy", "Di", "travel");
  desk.write("edited.yaml", FERRY.replace("Wait for it", "Sit and wait").replace("items:", "items:\n  tea: {}"));
  await tab.go(desk.export("second.html", ["edited.yaml"]));
  await tab.shows("has changed");
  await tab.click("Sit and wait");

  await tab.go(desk.export("second.html", ["edited.yaml", "--set", "rules.speed=20"]));
  await tab.shows("Sit and wait");
  assert.equal(await tab.question(), "What will you do?");
  for (const other of [ferry, desk.export("seeded.html", ["edited.yaml", "--seed", "2"])]) {
    await tab.go(other);
    assert.equal(await tab.question(), "What is your name?");
  }
});

test("a journey whose stop is gone plays on by the rules that it began with", async (t) => {
  desk.write("cut.yaml", FERRY);
  const tab = await open(t, desk.export("cut.html", ["cut.yaml"]));
  await tab.type("Cy", "Di", "travel", "wait");
  const before = await storedText(tab);
  desk.write("cut.yaml", FERRY.replace("river:", "ford:"));
  await tab.go(desk.export("cut.html", ["cut.yaml"]));
  assert.equal(await storedText(tab), before);
  await tab.type("travel");
  const { verified, outcome } = await tab.handIn("cut.yaml");
  assert.deepEqual([verified, outcome], [true, "won"]);
});

test("two trails of one name keep their journeys apart", async (t) => {
  desk.write("maths/unit-1.yaml", FERRY);
  desk.write("history/unit-1.yaml", FERRY.replace("far bank", "near bank"));
  const tab = await open(t, desk.export("maths.html", ["maths/unit-1.yaml"]));
  const maths = tab.page.url();
  await tab.type("Cy", "Di", "travel");
  const diary = await tab.download("Diary");
  await tab.go(desk.export("history.html", ["history/unit-1.yaml"]));
  assert.equal(await tab.question(), "What is your name?");
  await tab.click("Journeys");
  await tab.dialog.locator("input[type=file]").setInputFiles(diary);
  await tab.dialog.getByText("the diary of another trail").waitFor();
  await tab.go(maths);
  await tab.shows("far bank");
});

/** What a page left in a browser, in this format: Cy drowned, and Eve is at the ferry, with a note. */
async function withStorage(t, format, address, path = new URL(address).pathname) {
  const fixture = readFileSync(new URL(`storage-format-${format}.json`, import.meta.url), "utf8");
  const tab = await open(t, address);
  await tab.page.evaluate(
    (entries) => {
      localStorage.clear();
      Object.assign(localStorage, entries);
    },
    JSON.parse(fixture.replaceAll("/ferry.html", path)),
  );
  await tab.reload();
  return tab;
}

async function finishEvesJourney(tab, trail = "ferry.yaml") {
  await tab.shows("The ferry is on the far bank.");
  await tab.type("wait");
  await tab.reload();
  await tab.type("travel");
  await tab.shows("You pass the grave of Cy: Should have waited");
  const { leader, notes, outcome, verified } = await tab.handIn(trail);
  assert.deepEqual([leader, notes, outcome, verified], ["Eve", ["The water is high."], "won", true]);
  await tab.click("Hall of fame");
  assert.deepEqual(await tab.page.locator(".scores bdi").allTextContents(), ["Eve", "Cy"]);
  await tab.click("Close", "Journeys");
}

test("all that a page stored in format 2 opens under a new export", async (t) => {
  // The teacher's list has the export that left it, whose built-in files are not today's.
  const version = "f4a2d8c40d7fd392";
  const versions = [{ version, own_files: [], settings: [] }];
  desk.write("exported/ferry.yaml", FERRY);
  desk.write(
    "exported/ferry.exports.json",
    JSON.stringify({ format: 1, id: version, name: "ferry", stops: [], versions }),
  );
  const tab = await withStorage(t, 2, ferry);
  await tab.pick("Eve");
  await finishEvesJourney(tab, "exported/ferry.yaml");
  await tab.pick("Cy");
  await tab.shows("Should have waited");
});

test("all that a page stored in format 1 opens under a new export", async (t) => {
  const tab = await withStorage(t, 1, ferry);
  await finishEvesJourney(tab);
  const [journey, earlier, ...others] = await tab.dialog.locator(".journeys .option").allTextContents();
  assert.deepEqual([journey.slice(0, 3), others], ["Eve", []]);
  assert.match(readFileSync(await tab.download(earlier), "utf8"), /Swim/);
});

test("a journey of format 1 that may be of another trail is offered, and not taken over", async (t) => {
  desk.write("other/ferry.yaml", FERRY.replace("far bank", "near bank"));
  const tab = await withStorage(t, 1, desk.export("other.html", ["other/ferry.yaml", "--seed", "1"]), "/ferry.html");
  await tab.shows("begun on another page", tab.dialog);
  await tab.newGame("Gus");
  assert.match(await storedText(tab), /The water is high/);
});

test("damaged storage gets a message, and a new game", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Cy", "Di", "quit", "yes");
  await tab.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) localStorage[key] = localStorage[key].slice(0, 30);
  });
  await tab.reload();
  await tab.shows("left as it is");
  await tab.newGame("Cy");
  await tab.type("Cy", "Di", "travel", "wait", "travel");
  await tab.shows("Place in the hall of fame: 1", tab.page.locator("#controls"));
});

const REFUSALS = {
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, refuse] of Object.entries(REFUSALS)) {
  test(`with storage ${name}, the page says so and plays to the diary`, async (t) => {
    const context = await profile(t);
    await context.addInitScript(refuse);
    const tab = await Tab.open(context, ferry);
    await tab.shows("not being saved", tab.page.getByRole("alert"));
    await tab.type("Cy", "Di", "/save", "travel", "wait", "travel");
    await tab.shows("not being saved");
    assert.match(readFileSync(await tab.download("Download the diary"), "utf8"), /Cy/);
  });
}

test("full storage drops nothing, says so, and takes the journey once there is room", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Cy", "Di", "travel");
  await tab.newGame("Eve");
  await tab.page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size > 0; ) {
      try {
        localStorage.setItem(`other-${index++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.type("Eve", "Flo");
  await tab.shows("storage is full", tab.page.getByRole("alert"));
  await tab.click("Journeys");
  await tab.pick("Cy");
  await tab.shows("far bank");
  await tab.click("Journeys");
  await tab.pick("Eve");
  await tab.click("Journeys", "Remove: Cy", "Remove", "Close");
  assert.equal(await tab.page.locator("#notice").textContent(), "");
  await tab.reload();
  await tab.shows("Flo", tab.page.locator("#members"));
});

test("scores and graves outlive a journey, and only a win is given a place", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Cy", "Di", "travel", "swim", "Should have waited");
  assert.doesNotMatch(await tab.controls.textContent(), /hall of fame/);
  await tab.click("Play again", "Start");
  await tab.type("Eve", "Flo", "travel", "wait");
  await tab.reload();
  await tab.type("travel");
  await tab.shows("You pass the grave of Cy: Should have waited");
  await tab.shows("You have met this trail's one encounter.");
  await tab.click("Hall of fame");
  assert.deepEqual(await tab.page.locator(".scores bdi").allTextContents(), ["Eve", "Cy"]);
});
