// Several pupils share a page, and none loses a journey or a note.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desk, ferry, open, Tab } from "./support.js";

const newNote = (tab) => tab.page.getByRole("textbox", { name: "New note" });
const notes = (tab) => tab.lookup.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value));
const names = (tab) => tab.dialog.locator(".journeys bdi").allTextContents();

test("each pupil picks their journey by name, and a diary says which attempt it was", async (t) => {
  const first = await open(t, ferry);
  await first.type("Ana", "", "travel", "/note Ana was here.");
  await first.newGame("Ben");
  await first.type("", "");
  const tab = await Tab.open(first.page.context(), ferry);
  await first.page.close();
  assert.deepEqual(await names(tab), ["Ben", "Ana"]);
  assert.equal(await tab.log.textContent(), "");
  await tab.pick("Ana");
  await tab.reload();
  await tab.type("wait", "travel");
  const ana = await tab.handIn("ferry.yaml");
  assert.deepEqual([ana.notes, ana.attempt, ana.verified], [["Ana was here."], 1, true]);

  await tab.click("Journeys", "Remove: Ben");
  await tab.shows("lost for good", tab.dialog);
  await tab.click("Keep it", "Remove: Ana");
  await tab.shows("has been downloaded", tab.dialog);
  await tab.click("Remove");
  assert.deepEqual(await names(tab), ["Ben"]);
  await tab.newGame("ana");
  assert.equal((await tab.handIn("ferry.yaml")).attempt, 2);
});

test("a dozen journeys end, and none is dropped", async (t) => {
  const tab = await open(t, ferry);
  for (let pupil = 1; pupil <= 12; pupil++) {
    await tab.type(`Pupil ${pupil}`, "", "quit", "yes");
    await tab.page.locator("#new-game").press("Enter");
    await tab.type("");
    // A dialog that has closed moves the focus at the next frame.
    await tab.frames();
  }
  await tab.click("Journeys");
  await tab.pick(/Pupil 1 /);
  assert.equal((await tab.handIn("ferry.yaml")).leader, "Pupil 1");
});

test("a journey goes on from its diary on another device", async (t) => {
  const school = await open(t, ferry);
  await school.type("Ana", "", "travel", "/note Before the ferry.");
  const diary = await school.download("Diary");
  const home = await open(t, ferry);
  const openDiary = async (file) => {
    await home.click("Journeys");
    await home.dialog.locator("input[type=file]").setInputFiles(file);
  };
  await openDiary(`${desk.folder}/ferry.yaml`);
  await home.dialog.getByText("cannot go on from this file").waitFor();
  await home.click("Close");
  await openDiary(diary);
  await home.button("Swim").waitFor();
  await home.type("wait", "travel");
  await openDiary(diary);
  await home.button("Swim").waitFor();
  await home.click("Journeys");
  assert.deepEqual(await names(home), ["Ana", "Ana"]);
  await home.pick("Won");
  const { verified, outcome, notes } = await home.handIn("ferry.yaml");
  assert.deepEqual([verified, outcome, notes], [true, "won", ["Before the ferry."]]);
});

test("a note is kept as it is typed, and can be changed after the ending", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Ana", "");
  await tab.click("Notes");
  await tab.type("travel", "", "Half a no");
  const half = "travel\n\nHalf a no\n";
  await tab.click("Help", "Map", "Notes");
  await tab.reload();
  const other = await Tab.open(tab.page.context(), ferry);
  await other.click("Map", "Notes");
  assert.deepEqual(await notes(other), [half]);
  await other.page.close();
  await tab.click("Travel", "Wait for it", "Travel", "Notes");
  assert.deepEqual(await notes(tab), [half.trim(), ""]);
  await tab.lookup.getByRole("textbox").first().fill("First.\n\nSecond.");
  await newNote(tab).fill("An afterthought.");
  const { verified, notes: handedIn } = await tab.handIn("ferry.yaml");
  assert.deepEqual([verified, handedIn], [true, ["First.\n\nSecond.", "An afterthought."]]);
  await tab.lookup.getByRole("textbox").first().fill("");
  await tab.click("Add the note");
  await tab.reload();
  await tab.click("Notes");
  assert.deepEqual(await notes(tab), ["An afterthought.", ""]);
});

test("a note past the limit is kept, and no diary leaves without it", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Ana", "");
  await tab.click("Notes");
  await newNote(tab).fill("a".repeat(5001));
  await tab.shows("5001 / 5000", tab.lookup);
  await tab.click("Travel", "Close");
  await tab.reload();
  const downloads = [];
  tab.page.on("download", (download) => downloads.push(download));
  await tab.click("Diary");
  assert.ok(await tab.lookup.getByRole("alert").isVisible());
  await tab.page.keyboard.press("ControlOrMeta+End");
  await tab.page.keyboard.press("Backspace");
  assert.deepEqual((await tab.handIn("ferry.yaml")).notes, ["a".repeat(5000)]);
  assert.equal(downloads.length, 1);
});
