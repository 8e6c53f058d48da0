// What a mod or a player writes stays text, and a faulty script leaves the page alive.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desk, FERRY, ferry, host, open, profile, Tab } from "./support.js";

const MARKUP = "</script></title><!--<i id=x>&amp;{{engine}}";

test("markup is shown as it was written", async (t) => {
  const quoted = JSON.stringify(MARKUP);
  const marked = FERRY.replace("The Ferry", `${quoted}\nart: { title: ${quoted} }`)
    .replace("The ferry is on the far bank.", quoted)
    .replace("label: Swim", `label: ${quoted}`)
    .replace("a strong swimmer", quoted)
    .replace("rope: { price", `rope: { name: ${quoted}, price`)
    .replace("river: {", `river: { name: ${quoted},`);
  desk.write("marked.yaml", marked);
  const tab = await open(t, desk.export("marked.html", ["marked.yaml", "--set", `summary=${quoted}`]));
  assert.equal(await tab.page.title(), MARKUP);
  const lines = ["<i id=x>Cy", "", "store", "rope", "0", "leave", "/map", "travel", MARKUP.slice(0, 9), MARKUP];
  for (const line of lines) {
    await tab.type(line);
    assert.equal(await tab.page.locator("#x").count(), 0, line);
  }
  await tab.reload();
  await tab.click("Journeys");
  await tab.shows("<i id=x>Cy", tab.dialog);
  assert.equal(await tab.page.locator("#x").count(), 0);
  await tab.click("Close", "Hall of fame");
  await tab.shows("<i id=x>Cy", tab.dialog);
  await tab.shows(MARKUP, tab.page.locator("#members"));
  assert.equal(await tab.page.locator("#x").count(), 0);
});

test("an endless loop gets a message, and the journey goes on", async (t) => {
  const tab = await open(t, ferry);
  await tab.type("Cy", "Di", "spin");
  await tab.shows("endless loop", tab.log.locator(".fault"));
  await tab.shows("ferry.yaml:", tab.log.locator(".fault"));
  await tab.type("travel", "wait", "travel");
  assert.ok(await tab.button("Play again").isVisible());
});

test("a script that overflows the browser's stack gets a message, and the journey goes on", async (t) => {
  const deep = `fn down(n) { ${"if true { ".repeat(14)}if n > 0 { down(n - 1) } else { events::run("deep") }${" }".repeat(14)} } down(20)`;
  const event = `    pick:\n      deep: { script: ${JSON.stringify(deep)} }`;
  desk.write("deep.yaml", FERRY.replace("loop {}", "events::run(`deep`)").replace("    pick:", event));
  const tab = await open(t, desk.export("deep.html", ["deep.yaml"]));
  await tab.type("Cy", "Di", "spin");
  await tab.log.getByText("too deep").waitFor();
  await tab.type("travel");
  await tab.shows("The ferry is on the far bank.");
});

test("a fault before the first question is shown", async (t) => {
  desk.write("stuck.yaml", FERRY.replace("size: 2", "size: 2\n  fixed: yes").concat('start: { script: "loop {}" }\n'));
  const tab = await open(t, desk.export("stuck.html", ["stuck.yaml"]));
  await tab.shows("could not start");
  assert.ok(await tab.box.isDisabled());
});

for (const [missing, cause] of Object.entries({ WebAssembly: "switched off", DecompressionStream: "too old" })) {
  test(`a browser with no ${missing} says so`, async (t) => {
    const context = await profile(t);
    await context.addInitScript((name) => delete window[name], missing);
    await (await Tab.open(context, ferry)).shows(cause);
  });
}

test("a host that forbids WebAssembly or scripts, and a preview that runs none, each get their cause", async (t) => {
  const page = readFileSync(new URL(ferry));
  const policy = (rule) => [{ "Content-Security-Policy": `script-src ${rule}` }, page];
  const site = await host(t, { "/no-wasm": policy("'unsafe-inline'"), "/no-scripts": policy("'self'") });
  const tab = await open(t, `${site}/no-wasm`, { offline: false, expected: /Content Security Policy/ });
  await tab.shows("forbids WebAssembly");
  await tab.page.goto(`${site}/no-scripts`);
  await tab.page.evaluate(() => document.getAnimations()[0]?.finish());
  assert.ok(await tab.page.getByText("put it on a web host").isVisible());
  const preview = await (await profile(t, { javaScriptEnabled: false })).newPage();
  await preview.goto(ferry);
  assert.ok(await preview.getByText("put it on a web host").isVisible());
});

test("in a frame that allows only scripts, typing works and the diary can be copied", async (t) => {
  desk.write("framed.html", '<iframe sandbox="allow-scripts" src="ferry.html" width="900" height="600"></iframe>');
  const page = await (await profile(t, { expected: /Download is disallowed/ })).newPage();
  await page.goto(new URL("framed.html", ferry).href);
  const frame = page.frameLocator("iframe");
  for (const line of ["Cy", "Di"]) {
    await frame.locator("#box").fill(line);
    await frame.locator("#box").press("Enter");
  }
  await frame.locator("#diary").click();
  desk.write("copied.html", await frame.getByRole("dialog").getByRole("textbox").inputValue());
  const { leader, verified } = JSON.parse(desk.run(["class", "ferry.yaml", "copied.html", "--json"])).journeys[0];
  assert.deepEqual([leader, verified], ["Cy", true]);
});
