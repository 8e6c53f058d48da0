// Plays a game in Firefox and in WebKit, which the tests' driver cannot use as systems package them: a reload, a note,
// a second pupil, the ending, and a diary that `trail class` verifies.
// It needs `firefox-esr`, and `WebKitWebDriver` with a display: `xvfb-run npm run other-browsers [firefox|webkit]`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Desk } from "./harness.js";

const PATIENCE = 180_000;

/**
 * @typedef {object} Driver
 * @property {string} version
 * @property {(address: string) => Promise<unknown>} go
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, line: string) => Promise<unknown>} typeLine
 * @property {() => Promise<unknown>} close
 */

/** @param {string} what @param {() => Promise<unknown>} holds */
async function until(what, holds) {
  for (const start = Date.now(); !(await holds()); await sleep(200)) {
    assert.ok(Date.now() - start < PATIENCE, `gave up waiting for ${what}`);
  }
}

/** @param {import("node:http").Server} server @returns {Promise<number>} */
async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), "close");
  return port;
}

/** By WebDriver BiDi. @returns {Promise<Driver>} */
async function openFirefox() {
  const port = await freePort();
  const profile = new Desk();
  const options = ["--headless", "--no-remote", "--profile", profile.folder, `--remote-debugging-port=${port}`];
  const browser = spawn("firefox-esr", options, { stdio: "ignore" });
  process.on("exit", () => browser.kill());
  await until("Firefox", () => fetch(`http://127.0.0.1:${port}/`).catch(() => false));
  const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
  await once(socket, "open");
  /** One at a time, and with no subscription, so the next message is the reply. @param {string} method */
  const send = async (method, params = {}) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const reply = JSON.parse((await once(socket, "message"))[0].data);
    assert.equal(reply.type, "success", reply.message);
    return reply.result;
  };
  const { capabilities } = await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  /** @param {string} expression */
  const evaluate = async (expression) =>
    (await send("script.evaluate", { expression, target: { context }, awaitPromise: false })).result;
  /** @param {string} type @param {object[]} actions */
  const perform = (type, actions) => send("input.performActions", { context, actions: [{ type, id: type, actions }] });
  /** @param {string} selector */
  const click = async (selector) => {
    const origin = { type: "element", element: await evaluate(`document.querySelector(${JSON.stringify(selector)})`) };
    const presses = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await perform("pointer", [{ type: "pointerMove", x: 0, y: 0, origin }, ...presses]);
  };
  return {
    version: capabilities.browserVersion,
    go: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) => (await evaluate(expression)).value,
    click,
    async typeLine(selector, line) {
      await evaluate(`document.querySelector(${JSON.stringify(selector)}).focus()`);
      await perform(
        "key",
        [...`${line}\uE007`].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      );
    },
    async close() {
      browser.kill();
      await once(browser, "exit");
      profile.remove();
    },
  };
}

/** By classic WebDriver. @returns {Promise<Driver>} */
async function openWebKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  process.on("exit", () => driver.kill());
  /** @param {string} path @param {object} body */
  const send = async (path, body, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await until("the driver", () => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
  const { sessionId, capabilities } = await send("session", { capabilities: {} });
  const session = `session/${sessionId}`;
  /** @param {string} value */
  const element = async (value) =>
    `${session}/element/${Object.values(await send(`${session}/element`, { using: "css selector", value }))[0]}`;
  return {
    version: capabilities.browserVersion,
    go: (url) => send(`${session}/url`, { url }),
    evaluate: (expression) => send(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    typeLine: async (selector, line) => send(`${await element(selector)}/value`, { text: `${line}\uE007` }),
    close: () => send(session, {}, "DELETE").finally(() => driver.kill()),
  };
}

/** Runs in the page. Keeps the text of a download, where a driver can read it. */
function catchDownloads() {
  URL.createObjectURL = (blob) => {
    void (/** @type {Blob} */ (blob).text().then((text) => Object.assign(window, { downloaded: text })));
    return "#";
  };
  HTMLAnchorElement.prototype.click = () => {};
}

/** @param {Driver} driver @param {string} address @param {Desk} desk */
async function play(driver, address, desk) {
  /** @param {string} selector @param {string} text */
  const shows = (selector, text) =>
    until(`\`${text}\` in ${selector}`, async () => {
      const part = `document.querySelector(${JSON.stringify(selector)})`;
      return String(await driver.evaluate(`${part}?.value ?? ${part}?.textContent`)).includes(text);
    });
  /** @param {string} selector */
  const click = async (selector) => {
    await until("the buttons", () => driver.evaluate("document.querySelector('.settling') === null"));
    await driver.click(selector);
  };
  /** @param {string[]} lines */
  const type = async (...lines) => {
    for (const line of lines) await driver.typeLine("#box", line);
  };

  await driver.go(address);
  await shows("#question", "your name");
  await type("Ana", "Di", "store", "rope", "2", "leave", "travel");
  await click("#notes");
  await driver.typeLine("#lookup textarea", "Half a note");
  await driver.go(address);
  await shows("#log", "far bank");
  await click("#notes");
  await shows("#lookup textarea", "Half a note");
  await click("#new-game");
  await driver.typeLine("dialog input", "Ben");
  await shows("#player", "Ben");
  await click("#journeys");
  await click(".journeys li:last-child .option");
  await shows("#player", "Ana");
  await click("#controls .option");
  await type("travel");
  await shows("#controls", "Play again");
  await driver.evaluate(`(${catchDownloads})()`);
  await click("#diary");
  await until("the diary", () => driver.evaluate("'downloaded' in window"));
  desk.write("diary.html", String(await driver.evaluate("window.downloaded")));
  const [{ verified, outcome, notes }] = JSON.parse(desk.run(["class", "ferry.yaml", "diary.html", "--json"])).journeys;
  assert.deepEqual([verified, outcome, notes], [true, "won", ["Half a note"]]);
}

const desk = new Desk();
desk.write("ferry.yaml", readFileSync(new URL("../tests/ferry.yaml", import.meta.url), "utf8"));
const file = desk.export("ferry.html", ["ferry.yaml", "--seed", "1"]);
const server = createServer((_, response) => {
  response.writeHead(200, { "Content-Type": "text/html" }).end(readFileSync(new URL(file)));
});
const addresses = { "a file": file, "a web host": `http://127.0.0.1:${await listen(server)}/` };
try {
  for (const [name, open] of Object.entries({ firefox: openFirefox, webkit: openWebKit })) {
    if (process.argv.length > 2 && !process.argv.includes(name)) continue;
    const driver = await open();
    try {
      for (const [source, address] of Object.entries(addresses)) {
        await play(driver, address, desk);
        console.log(`${name} ${driver.version}, from ${source}: passed`);
      }
    } finally {
      await driver.close();
    }
  }
} finally {
  server.close();
  desk.remove();
}
