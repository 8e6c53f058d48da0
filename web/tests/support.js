import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import axe from "axe-core";
import { Desk, launch } from "../tools/harness.js";

export const FERRY = readFileSync(new URL("ferry.yaml", import.meta.url), "utf8");
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 320 } };

/** In milliseconds. It is there to end a hang, and no test measures speed by it. */
const PATIENCE = Number(process.env.PATIENCE ?? 180_000);

export const desk = new Desk();
desk.write("ferry.yaml", FERRY);
export const ferry = desk.export("ferry.html", ["ferry.yaml", "--seed", "1"]);
const browser = await launch();
after(async () => {
  await browser.close();
  desk.remove();
});

/** A browser profile of its own, offline. The test fails if a page of it throws, or asks for anything, that `expected` does not match. */
export async function profile(t, { expected, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, offline: true, ...options });
  context.setDefaultTimeout(PATIENCE);
  const problems = [];
  context.on("weberror", (failure) => problems.push(failure.error().stack));
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("request", (request) => request.isNavigationRequest() || problems.push(request.url()));
  context.on("dialog", (dialog) => dialog.accept());
  t.after(async () => {
    await context.close();
    assert.deepEqual(
      problems.filter((problem) => !expected?.test(problem)),
      [],
    );
  });
  return context;
}

export class Tab {
  static async open(context, address) {
    const tab = new Tab(await context.newPage());
    await tab.go(address);
    return tab;
  }

  constructor(page) {
    this.page = page;
    this.log = page.getByRole("log");
    this.box = page.locator("#box");
    this.controls = page.locator("#controls");
    this.lookup = page.locator("#lookup");
    this.dialog = page.getByRole("dialog");
  }

  async go(address) {
    await this.page.goto(address);
    await this.page.locator(".waiting").waitFor({ state: "detached" });
  }

  async reload() {
    await this.go(this.page.url());
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** In the dialog, if one is open. */
  async click(...names) {
    for (const name of names) {
      const scope = (await this.dialog.isVisible()) ? this.dialog : this.page;
      await scope.getByRole("button", { name, exact: true }).first().click();
    }
  }

  /** The middle of a button, for presses that wait for nothing. */
  async spotOf(name) {
    await this.button(name).click({ trial: true });
    const { x, y, width, height } = await this.button(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  async newGame(name) {
    await this.click("New game");
    await this.type(name);
  }

  async pick(name) {
    await this.dialog.locator(".journeys .option", { hasText: name }).first().click();
  }

  /** Waits until the page has drawn what it was last told, and has had its say on that. */
  frames() {
    const frame = () => new Promise(requestAnimationFrame);
    return this.page.evaluate(`(${frame})().then(${frame}).then(${frame})`);
  }

  /** Whether all of an element shows in the story's part of the screen. */
  async isOnView(locator) {
    await this.frames();
    const [inner, outer] = [await locator.boundingBox(), await this.page.locator("#scroller").boundingBox()];
    return inner.y >= outer.y - 1 && inner.y + inner.height <= outer.y + outer.height + 1;
  }

  async passesAxe(screen) {
    if (!(await this.page.evaluate("'axe' in window"))) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    assert.deepEqual(found, [], screen);
  }

  /** The row of `trail class` for the page's diary. */
  async handIn(scenario, button = "Diary") {
    return JSON.parse(desk.run(["class", scenario, await this.download(button), "--json"])).journeys[0];
  }

  /** By keyboard alone: the box has the focus at each question. */
  async type(...lines) {
    for (const line of lines) {
      await this.page.keyboard.insertText(line);
      await this.page.keyboard.press("Enter");
    }
  }

  question() {
    return this.page.locator("#question").textContent();
  }

  async shows(text, part = this.log) {
    const shown = await part.textContent();
    assert.ok(shown.includes(text), `no \`${text}\` in: ${shown}`);
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    const path = `${desk.folder}/${download.suggestedFilename()}`;
    await download.saveAs(path);
    return path;
  }
}

export async function open(t, address, options) {
  return Tab.open(await profile(t, options), address);
}

/** A web host on this machine, until the test ends. `pages` gives the headers and the text for each path. */
export async function host(t, pages) {
  const server = createServer((request, response) => {
    const [headers, text] = pages[request.url] ?? [{}, ""];
    response.writeHead(200, { "Content-Type": "text/html", ...headers }).end(text);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
