// The page inside the studio's frame.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { desk, FERRY, ferry, profile } from "./support.js";

const HOST = `<iframe name="trail-preview" sandbox="allow-scripts" src="ferry.html" width="480" height="640"></iframe>
<input autofocus><script>heard = []; onmessage = ({ data }) => heard.push(data);</script>`;

function packed(yaml) {
  desk.write("previewed.yaml", yaml);
  const page = readFileSync(new URL(desk.export("previewed.html", ["previewed.yaml"])), "utf8");
  return /<script id="scenario"[^>]*>(.*?)<\/script>/s.exec(page)[1];
}

test("a preview plays what it is told, goes on after an edit, and leads back to the source", async (t) => {
  desk.write("editor.html", HOST);
  const page = await (await profile(t)).newPage();
  await page.goto(new URL("editor.html", ferry).href);
  const frame = page.frameLocator("iframe");
  const next = async (type) => {
    await page.waitForFunction((type) => heard.some((message) => message.type === type), type);
    return page.evaluate((type) => heard.splice(0).findLast((message) => message.type === type), type);
  };
  const load = (message) =>
    page.evaluate((message) => frames[0].postMessage({ type: "load", ...message }, "*"), message);
  const answer = async (name) => {
    await frame.getByRole("button", { name }).click();
    return next("state");
  };

  await next("ready");
  await page.locator("input:focus").waitFor();
  await load({ start: { kind: "new", seed: "3" } });
  await next("state");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await answer("Ada");
  const turn = await answer("Ben");
  const { save, log, seed, answers, question } = await answer("Travel");
  assert.deepEqual([seed, answers, question], ["3", ["Ada", "Ben", "travel"], "crossing"]);

  await load({ scenario: packed(FERRY.replace("far bank", "river bed")), start: { kind: "resume", save, log } });
  assert.deepEqual((await next("state")).answers, answers);
  assert.doesNotMatch(await frame.getByRole("log").textContent(), /far bank/);
  await frame.getByText("river bed").click();
  assert.deepEqual(await next("source"), { type: "source", text: "The ferry is on the river bed.", event: "crossing" });
  await frame.getByRole("button", { name: "Swim" }).click({ modifiers: ["Alt"] });
  assert.equal((await next("source")).text, "Swim");

  await load({ start: { kind: "try", id: "crossing", save: turn.save } });
  await frame.locator(".ask").first().waitFor({ state: "detached" });
  await frame.getByRole("button", { name: "Wait for it" }).click();
  await frame.getByText("the end of this part").waitFor();
  assert.deepEqual(await page.evaluate(() => heard), []);
  await load({ start: { kind: "try", id: "crosing", save: turn.save } });
  assert.match((await next("fault")).text, /crossing/);
});
