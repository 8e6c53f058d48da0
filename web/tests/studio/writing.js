// Making a trail in the studio, from the first click to the pupils' page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desk } from "../support.js";
import { BRIDGE, openStudio, place } from "./support.js";

test("a child makes a trail with the buttons alone, tries it and saves it", async (t) => {
  const tab = await openStudio(t);
  const { page } = tab;
  await page.locator(".shipped .card").first().waitFor();
  await tab.passesAxe("start");
  await tab.click("New trail");
  await tab.fill("The Salt Road");
  await tab.says("No mistakes");

  await tab.click("Add a stop");
  await tab.fill("Echo Cave");
  await tab.click("Add a dilemma");
  await tab.dialog.getByLabel("Where?").selectOption("At Echo Cave");
  await tab.dialog.getByRole("textbox", { name: "Choice 1" }).fill("Shout: hello!");
  await tab.dialog.getByRole("textbox", { name: "Choice 2" }).fill("Run, fast");
  await tab.passesAxe("the form for a dilemma");
  await tab.fill("Something growls in the dark.");
  await tab.says("No mistakes");
  await tab.click("Try this");
  await tab.game.getByRole("button", { name: "Shout: hello!" }).waitFor();
  await tab.passesAxe("write");

  await tab.click("Add a person");
  await tab.fill("Rosa");
  await tab.click("Add an item");
  await tab.fill("Lantern");
  const photo = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(4000, 3000);
    canvas.getContext("2d").fillRect(0, 0, 4000, 3000);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg" })).arrayBuffer())];
  });
  await tab.choose(place("IMG_0001.JPG", Buffer.from(photo)));
  await tab.fill("A cave");
  await tab.says("No mistakes");
  await page.getByRole("button", { name: "a-cave.jpg" }).click();
  const image = page.getByRole("img", { name: "pictures/a-cave.jpg" });
  assert.equal(await image.evaluate((image) => image.decode().then(() => image.naturalWidth)), 1280);

  const { path } = await tab.download("Save");
  const other = await openStudio(t);
  await other.choose(path);
  await other.says("No mistakes");
  assert.deepEqual((await other.download("Save")).bytes, readFileSync(path));
});

test("a mistake is shown at its line, and completion mends it", async (t) => {
  const tab = await openStudio(t, { locale: "es", colorScheme: "dark" });
  await tab.openYaml("bridge.yaml", BRIDGE.replace("event: troll", "event: trol"));
  await tab.says("1 error");
  await tab.passesAxe("a mistake, in Spanish and in dark");
  assert.equal(await tab.page.locator(".cm-lintRange-error").textContent(), "trol");
  await tab.page.getByRole("button", { name: "línea 6" }).click();
  await tab.page.keyboard.press("Control+ArrowRight");
  await tab.page.keyboard.press("Control+Space");
  await tab.page.getByRole("option", { name: "troll" }).click();
  await tab.says("Sin errores");
  assert.equal(await tab.text(), BRIDGE);
  await tab.page.locator(".token-key", { hasText: "distance" }).first().hover();
  await tab.page.locator(".hover-help", { hasText: "salida" }).waitFor();
});

test("the game goes on after an edit, and a line of it leads to its source", async (t) => {
  const tab = await openStudio(t);
  await tab.openYaml("bridge.yaml", BRIDGE);
  await tab.game.getByRole("button", { name: "Travel" }).click();
  await tab.game.getByText("A troll wants a toll.").click();
  await tab.page.locator(".cm-focused .cm-activeLine", { hasText: "A troll wants a toll." }).waitFor();
  await tab.page.keyboard.press("End");
  await tab.page.keyboard.type(" It is huge.");
  await tab.game.getByText("A troll wants a toll. It is huge.").waitFor();
  await tab.page.keyboard.type(" And green.");
  await tab.game.getByText("It is huge. And green.").waitFor();
  await tab.game.getByRole("button", { name: "Sing" }).waitFor();
});

test("Try this waits to learn what the cursor is in", async (t) => {
  const tab = await openStudio(t);
  await tab.openYaml("bridge.yaml", BRIDGE);
  await tab.game.getByRole("button", { name: "Travel" }).waitFor();
  const subject = await tab.stall('"subject":');
  await tab.page.locator(".cm-line", { hasText: "A troll wants a toll." }).click();
  await subject.reached();
  await tab.click("Try this");
  await subject.release();
  await tab.game.getByRole("button", { name: "Sing" }).waitFor();
});

test("Try this counts while the game is still being made", async (t) => {
  const tab = await openStudio(t);
  const game = await tab.stall('"export":');
  await tab.openYaml("bridge.yaml", BRIDGE);
  await game.reached();
  await tab.page.locator(".cm-line", { hasText: "A troll wants a toll." }).click();
  await tab.button("Try this").and(tab.page.getByTitle("troll")).click();
  await game.release();
  await tab.game.getByRole("button", { name: "Sing" }).waitFor();
});

const LONG = `${BRIDGE}${Array.from({ length: 400 }, (_, line) => `# ${line}\n`).join("")}`;

test("lines from dictation or an input method change nothing else in a long file", async (t) => {
  const tab = await openStudio(t);
  const { keyboard } = tab.page;
  const input = await tab.page.context().newCDPSession(tab.page);
  await tab.openYaml("long.yaml", LONG);
  await tab.append("");
  await keyboard.insertText("# said\n# aloud\n");
  await input.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  await keyboard.insertText("# 你\n# 好");
  await keyboard.type("!");
  await keyboard.press("ArrowUp");
  await keyboard.press("End");
  await keyboard.insertText("\n# between");
  const whole = await tab.page.locator(".cm-content").evaluate((content) => {
    const copied = new DataTransfer();
    content.dispatchEvent(new KeyboardEvent("keydown", { key: "a", ctrlKey: true }));
    content.dispatchEvent(new ClipboardEvent("copy", { clipboardData: copied }));
    return copied.getData("text/plain");
  });
  assert.equal(whole, `${LONG}# said\n# aloud\n# 你\n# between\n# 好!`);
});

test("the list of mistakes does not cover the line that is being typed", async (t) => {
  const tab = await openStudio(t);
  await tab.openYaml("long.yaml", LONG);
  await tab.says("No mistakes");
  await tab.append("stray: { a, b, c }");
  await tab.says("mistakes to fix");
  await tab.page.waitForFunction(() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return box(".cm-activeLine").top + 10 < box("#problems").top;
  });
});

test("a picture that is dropped in haste is taken, and a second does not replace it", async (t) => {
  const tab = await openStudio(t);
  const input = await tab.page.context().newCDPSession(tab.page);
  const picture = place("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>');
  await tab.openYaml("bridge.yaml", BRIDGE);
  for (const alt of ["One", "Two", "Three"]) {
    await tab.says("No mistakes");
    const data = { items: [], files: [picture], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await input.send("Input.dispatchDragEvent", { type, x: 600, y: 400, data });
    await tab.fill(alt);
  }
  assert.match(await tab.text(), /home:\s+art: two\n.*art: three }.*title: { image: pictures\/one.svg/s);
});

test("the export is the command's", async (t) => {
  const tab = await openStudio(t);
  const picture = place("dot.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>');
  await tab.openYaml("bridge.yaml", `${BRIDGE}art:\n  title: { image: dot.svg, alt: A dot. }\n`);
  await tab.says("1 mistake");
  await tab.choose(picture);
  await tab.says("No mistakes");
  await tab.click("Export");
  const { bytes } = await tab.download("Download the page");
  desk.run(["export", "bridge.yaml", "-o", "bridge.html"]);
  assert.ok(bytes.equals(readFileSync(`${desk.folder}/bridge.html`)));
});

test("a stranger's trail is only data", async (t) => {
  const tab = await openStudio(t);
  const markup = "<b id=planted>x";
  const text = BRIDGE.replace("The Bridge", markup).replace("home: {}", `home: { name: ${markup} }`);
  await tab.openYaml(`${markup}.yaml`, text);
  await tab.game.getByRole("heading", { name: markup }).first().waitFor();
  await tab.append(`${markup}: 1`);
  await tab.says("1 mistake");
  await tab.show("start");
  await tab.button(markup).waitFor();
  assert.equal(await tab.page.locator("#planted").count(), 0);
});
