// Import by looking: from a sheet to a trail, and from the changed sheet to the same trail.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { openStudio, place } from "./support.js";

const STOPS = "Town,Miles,Notes\nFranklin,0,<b>Wagons</b> gather.\nFort Larnd,120,\nSanta Fe,260,\n";
const BANK =
  "Question,A,B,C,Correct\nWhich river?,Ohio,Platte,Hudson,B\nWhat pulls?,Hens,Cats,Oxen,#REF!\nWho led?,Meek,Polk,Clay,A\n";
const FIXTURES = fileURLToPath(new URL("../../../tests/spreadsheets/fixtures", import.meta.url));

function parts({ page }) {
  const view = page.locator("#view-import");
  return {
    view,
    cell: (name) => view.getByRole("textbox", { name, exact: true }),
    says: (text) => view.getByRole("status").filter({ hasText: text }).waitFor(),
    async entries(selector) {
      await view.locator(".desk[aria-busy=false]").waitFor();
      return view.locator(`.preview ol ${selector}`).allTextContents();
    },
  };
}

test("sheets make a trail, a doubt is put right in its cell, and the changed sheets keep her edits", async (t) => {
  const tab = await openStudio(t);
  const { page } = tab;
  const { view, cell, says, entries } = parts(tab);
  await tab.show("import");
  await tab.passesAxe("before a sheet");
  await tab.choose(place("stops.csv", STOPS));
  assert.deepEqual(await entries("strong"), ["Franklin", "Fort Larnd", "Santa Fe"]);
  assert.deepEqual(await entries("p.faint"), ["<b>Wagons</b> gather."]);
  assert.equal(await view.getByLabel("What column 2 is").inputValue(), "distance");
  await view.getByLabel("What column 2 is").selectOption("leg");
  assert.deepEqual(await entries(".chip"), ["0 miles", "120 miles", "380 miles"]);

  await tab.choose(place("bank.csv", BANK));
  await says("1 thing to put right");
  await tab.passesAxe("with a doubt");
  assert.ok(await page.evaluate(() => document.querySelector("#view-import").scrollHeight <= innerHeight));
  await tab.click("Make the trail");
  await cell("Row 3, column 5").and(page.locator(":focus[aria-invalid=true]")).waitFor();
  await page.keyboard.type("C");
  await page.keyboard.press("Enter");
  await says("Ready");
  await cell("Row 4, column 5").and(page.locator(":focus")).waitFor();
  assert.deepEqual(await entries(".right"), ["Platte(right)", "Oxen(right)", "Meek(right)"]);
  await view.getByLabel("Use row 4").uncheck();
  assert.deepEqual(await entries("strong"), ["Which river?", "What pulls?"]);
  await view.getByLabel("Title", { exact: true }).fill("Unit 4");
  await tab.button("Make the trail").dblclick();

  const editor = page.locator(".cm-content");
  await editor.getByText("Unit 4").waitFor();
  await editor.press("Control+End");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" # my own remark");

  const stops = place("stops.csv", STOPS.replace("Larnd", "Larned").replace("260", "200"));
  await tab.choose(stops, place("bank.csv", BANK.replace("\n", "\nHow far?,Near,Far,Farther,C\n")));
  await view.getByText("Added to the trail").waitFor();
  assert.deepEqual(await entries(".right"), ["Farther(right)", "Platte(right)", "Oxen(right)"], "her corrections hold");
  await tab.click("Update the trail");
  await editor.waitFor();
  await editor.press("Control+End");
  await editor.getByText("Fort Larned").waitFor();
  const text = await editor.innerText();
  assert.match(text, /fort-larnd: \{ name: Fort Larned, distance: 120/);
  assert.match(text, /santa-fe: \{ name: Santa Fe, distance: 320, event: quiz-question \} # my own remark/);
});

test("sheets that come together are offered together", async (t) => {
  const tab = await openStudio(t);
  const second = await tab.stall('"sheet_purposes":{"name":"bank.csv"');
  await tab.choose(place("stops.csv", STOPS), place("bank.csv", BANK));
  await second.reached();
  assert.equal(await tab.button("Make the trail").count(), 0);
  await second.release();
  await tab.button("Make the trail").waitFor();
  assert.equal(await tab.page.getByRole("button", { name: /: (stops|bank)\.csv$/ }).count(), 2);
});

test("in Spanish, pasted cells in doubt are settled by a way that was tried, and a workbook is read", async (t) => {
  const tab = await openStudio(t, { locale: "es" });
  const { view, says, entries } = parts(tab);
  await tab.show("import");
  await tab.click("Pegar celdas");
  await tab.dialog.getByRole("textbox").fill("Inglés\tEspañol\nriver\trío\nox\tbuey\n");
  await tab.click("Leerlas");
  await says("1 cosa por arreglar");
  await tab.passesAxe("with ways");
  await tab.button("Si son los encabezados").press("Enter");
  await says("Todo listo");
  assert.deepEqual(await entries("strong"), ["river", "ox"]);

  await tab.choose(place("notes.xls", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0])));
  await tab.dialog.getByText("old Excel workbook").waitFor();
  await tab.page.keyboard.press("Escape");
  assert.deepEqual(await entries("strong"), ["river", "ox"], "a refused file costs nothing");

  await tab.choose(join(FIXTURES, "quizzes/spanish.xlsx"));
  await view.getByText("3 preguntas").waitFor();
  assert.deepEqual(
    await entries(".right"),
    ["Verdadero", "1.500", "20 de julio de 1969"].map((text) => `${text}(correcta)`),
  );
  await tab.click("Crear la ruta");
  await tab.page.locator(".cm-content").getByText("language").waitFor();
});
