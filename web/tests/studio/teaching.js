// A teacher's whole job in the studio: from sheets to the marks, with an edit half way.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { desk, open } from "../support.js";
import { BRIDGE, openStudio, place } from "./support.js";

const STOPS = "Town,Miles\nFranklin,0\nCouncil Grove,15\nFort Larned,30\nSanta Fe,45\n";
const KEY = { "Which river?": "Arkansas", "How many in a yoke?": "Two", "Which state?": "Missouri" };
const bank = (key) => `Question,Answer\n${Object.entries(key).join("\n")}\n`;

const WORDS = {
  en: {
    make: "Make the trail",
    update: "Update the trail",
    same: "Yes, the same for everyone",
    page: "Download the page",
    mark: "Mark diaries",
    edit: "Edit its trail",
    quiz: "The quiz",
    csv: "Download the marks",
    verified: "2 of 3 verified",
    noDiary: "it is not a diary",
    twin: "identical to $1: the same seed and answers, apart from any names",
  },
  es: {
    make: "Crear la ruta",
    update: "Actualizar la ruta",
    same: "Sí, la misma para todos",
    page: "Descargar la página",
    mark: "Corregir diarios",
    edit: "Editar su ruta",
    quiz: "Las preguntas",
    csv: "Descargar las notas",
    verified: "2 de 3 verificados",
    noDiary: "no es un diario",
    twin: "idéntico a $1: la misma semilla y las mismas respuestas, salvo los nombres",
  },
};

async function handOut(tab, words, name) {
  await tab.show("hand-out");
  // The verdict, which comes with the button, moves all that is below it.
  await tab.button(words.page).click({ trial: true });
  await tab.page.getByLabel(words.same).check();
  return place(name, (await tab.download(words.page)).bytes);
}

/** Plays to the ending, by `key` at the quiz and by the suggestion at all else, and gives the diary. */
async function play(t, page, name, key) {
  const pupil = await open(t, pathToFileURL(page).href);
  await pupil.type(name);
  for (let asked = 0; asked < 30 && (await pupil.box.isEnabled()); asked++) {
    const question = await pupil.question();
    await pupil.type(Object.entries(key).find(([text]) => question.includes(text))?.[1] ?? "");
    await pupil.frames();
  }
  const [download] = await Promise.all([pupil.page.waitForEvent("download"), pupil.page.locator("#diary").click()]);
  return place(`${name}.html`, readFileSync(await download.path()));
}

const cells = (tab, column) => tab.page.locator(`.marks tbody td:nth-child(${column})`).allTextContents();

for (const [locale, words] of Object.entries(WORDS)) {
  test(`from sheets to the marks, with a key mended half way, in ${locale}`, async (t) => {
    const tab = await openStudio(t, { locale });
    await tab.choose(place("stops.csv", STOPS), place("bank.csv", bank({ ...KEY, "Which state?": "Ohio" })));
    await tab.click(words.make);
    await tab.page.locator("#view-write").waitFor();
    const dora = await play(t, await handOut(tab, words, "first.html"), "Dora", KEY);
    await tab.passesAxe("hand out");

    await tab.choose(place("bank.csv", bank(KEY)));
    await tab.click(words.update);
    await tab.page.locator("#view-write").waitFor();
    const page = await handOut(tab, words, "second.html");
    const alma = await play(t, page, "Alma", KEY);

    // On another computer, with only the page.
    const home = await openStudio(t, { locale });
    await home.choose(page);
    await home.button(words.mark).waitFor();
    assert.equal(await home.button(words.edit).count(), 0, "a page with a quiz is not for editing");
    await home.click(words.mark);
    await home.choose(dora, alma, place("essay.html", "<p>My essay</p>"));
    await home.page.getByText(words.verified).waitFor();
    await home.passesAxe("the class");
    assert.deepEqual(await cells(home, 1), ["Alma", "Dora", "essay.html"]);
    const marks = await cells(home, 2);
    assert.deepEqual(
      marks.map((mark) => mark.match(/\d+/g)?.join("/")),
      ["3/3", "2/3", undefined],
    );
    await home.page.locator(".marks th button").nth(1).click();
    assert.deepEqual(await cells(home, 1), ["essay.html", "Dora", "Alma"]);

    await home.click(words.quiz);
    await home.page.locator(".quiz-question", { hasText: "Which state?" }).getByText("Dora").waitFor();
    await home.passesAxe("the quiz");
    const { bytes } = await home.download(words.csv);
    desk.run(["class", page, "Dora.html", "Alma.html", "essay.html", "--csv", `${locale}.csv`]);
    const byCommand = readFileSync(`${desk.folder}/${locale}.csv`, "utf8");
    const twin = /identical to (\S+): the same seed and answers, apart from any names/g;
    assert.equal(bytes.toString(), byCommand.replace(WORDS.en.noDiary, words.noDiary).replaceAll(twin, words.twin));

    await home.page.reload();
    await home.show("mark");
    await home.page.locator(".drop-here").waitFor();
    assert.equal(await home.page.locator(".marks").count(), 0, "pupils' work is not kept");
  });
}

test("written answers stand side by side, a chart has no names, and a pupil's own page does not pass", async (t) => {
  const trail = BRIDGE.replace("{ fixed: yes, names: [Ada] }", "{ size: 1 }").replace(
    "        choices:",
    "        write: Why?\n$&",
  );
  desk.write("class/bridge.yaml", trail);
  desk.write("copy/bridge.yaml", trail.replace("-$1", "$50"));
  const diary = (name, scenario, why, choice) => {
    desk.run(["play", scenario, "--seed", "1"], `${name}\ntravel\n${why}\n${choice}\ntravel\n`);
    desk.run(["diary", "-o", `${name}.html`]);
    return `${desk.folder}/${name}.html`;
  };
  const diaries = [
    diary("Ana", "class/bridge.yaml", "<b>Trolls</b> eat.", "pay"),
    diary("Ben", "class/bridge.yaml", "Songs are free.", "sing"),
    diary("Cy", "copy/bridge.yaml", "It pays.", "pay"),
  ];
  desk.export("own-page.html", ["copy/bridge.yaml"]);
  const tab = await openStudio(t);
  await tab.openYaml("bridge.yaml", trail);
  await tab.choose(...diaries, `${desk.folder}/own-page.html`);
  await tab.page.getByText("2 of 4 verified").waitFor();
  await tab.page
    .locator(".marks tr", { hasText: "Cy" })
    .getByText("Played by changed rules", { exact: true })
    .waitFor();
  await tab.click("Ana");
  await tab.page.frameLocator(".pupils-diary").getByText("<b>Trolls</b> eat.").waitFor();
  await tab.click("Close", "Written answers");
  const written = await tab.page.locator(".written .pupils-words").allTextContents();
  assert.deepEqual(written, ["<b>Trolls</b> eat.", "Songs are free.", "It pays."]);
  await tab.passesAxe("written answers");
  await tab.click("Dilemmas");
  assert.match(await tab.page.locator(".split h3").innerText(), /A troll wants a toll/);
  assert.deepEqual(await tab.page.locator(".split li > b").allTextContents(), ["1", "1"]);
  assert.doesNotMatch(await tab.page.locator("#view-mark").innerText(), /Ana|Ben/);
  await tab.passesAxe("dilemmas");
});

test("a page with no quiz opens for editing, and a trail that is never won is warned of", async (t) => {
  desk.write(
    "lost/bridge.yaml",
    BRIDGE.replace("says: A troll", "ending: perished\n        says: A troll").replace(/ +choices:.*/s, ""),
  );
  desk.export("lost.html", ["lost/bridge.yaml"]);
  const tab = await openStudio(t);
  await tab.choose(`${desk.folder}/lost.html`);
  await tab.click("Edit its trail");
  assert.match(await tab.text(), /A troll wants a toll/);
  await tab.click("Export");
  await tab.page.getByText("never won").waitFor();
  await tab.show("write");
  await tab.append("titel: Oops\n");
  await tab.show("hand-out");
  await tab.page.locator("#hand-out-verdict .red", { hasNotText: "never won" }).waitFor();
  assert.ok(await tab.button("Download the page").isDisabled());
});
