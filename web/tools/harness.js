// Exporting pages and opening them in Chromium, for the tests and for `measure.js`.
// TRAIL names the command, and CHROMIUM the browser.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const TRAIL = process.env.TRAIL ?? fileURLToPath(new URL("../../target/debug/trail", import.meta.url));

export const TRAILS = ["oregon-1847", "oregon-1848", "oregon-1852", "south-pole-1911"];

/** A folder of its own to run the command in. */
export class Desk {
  folder = mkdtempSync(join(tmpdir(), "trail-page-"));

  /** @param {string} name @param {string} text */
  write(name, text) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  /** @param {string[]} args @returns {string} */
  run(args, input = "") {
    const env = { ...process.env, TRAIL_HOME: join(this.folder, "home") };
    return execFileSync(TRAIL, args, { cwd: this.folder, env, input, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
  }

  /** @param {string} name @param {string[]} args @returns {string} The page's address. */
  export(name, args) {
    this.run(["export", ...args, "-o", name]);
    return pathToFileURL(join(this.folder, name)).href;
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}

/** @returns {Promise<import("playwright-core").Browser>} */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (executablePath === undefined) throw new Error("there is no `chromium` in PATH; set CHROMIUM to a browser");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * The answers of a whole game by a scenario's bot.
 * @param {Desk} desk @param {string} scenario @param {number} seed
 * @returns {{ seed: string, answers: string[] }}
 */
export function botGame(desk, scenario, seed) {
  const text = desk.run(["simulate", scenario, "--bot", "careful", "--seed", `${seed}`, "--show-game", "1"]);
  const answers = [...text.matchAll(/^> (.*)$/gm)].map((match) => match[1] ?? "");
  return { seed: /seed (\d+)/i.exec(text)?.[1] ?? "", answers };
}
