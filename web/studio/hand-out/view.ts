// Handing a trail to a class: what to know first, whose luck, the page, and how it gets to pupils.

import "./hand-out.css";
import { html } from "../../src/dom";
import { action, attempt, field } from "../controls";
import { downloadPage } from "../exporting";
import { run } from "../story/calls";
import type { Studio } from "../studio";
import type { View } from "../view";
import { word } from "../words";

const TRIAL_GAMES = 50;
const WAYS = ["host", "platform", "ipad", "file"] as const;

function option(input: HTMLInputElement, id: string): HTMLLabelElement {
  const words = [html("b", {}, word(`studio-${id}`)), html("span", { class: "faint" }, word(`studio-${id}-why`))];
  return html("label", { class: "option" }, input, html("span", {}, ...words));
}

function step(id: string, ...body: HTMLElement[]): HTMLElement {
  return html("section", { class: "card step" }, html("h3", {}, word(`studio-step-${id}`)), ...body);
}

export function handOutView(studio: Studio): View {
  const engine = studio.newEngine();
  const verdict = html("div", { id: "hand-out-verdict", role: "status" });
  const ownLuck = html("input", { type: "radio", name: "luck", checked: "" });
  const sameLuck = html("input", { type: "radio", name: "luck" });
  const seed = html("input", { type: "number", min: 0, max: 999_999_999, value: 7, required: "" });
  const seedField = field(word("studio-luck-number"), seed);
  const allowsEditing = html("input", { type: "checkbox" });
  const showSeed = (): void => {
    seedField.hidden = !sameLuck.checked;
  };
  for (const radio of [ownLuck, sameLuck]) radio.addEventListener("change", showSeed);
  showSeed();

  const save = action(word("studio-download-page"), { icon: "download", class: "primary" }, async () => {
    if (sameLuck.checked && !seed.reportValidity()) return;
    const luck = sameLuck.checked ? { seed: String(seed.valueAsNumber) } : {};
    await downloadPage(studio, { ...luck, allows_editing: allowsEditing.checked });
  });

  const tell = (colour: string, text: string, view?: string): void => {
    const look = view ? action(word("studio-have-a-look"), { class: "small" }, () => studio.show(view)) : null;
    verdict.replaceChildren(html("div", { class: `note row ${colour}` }, html("span", {}, text), look));
  };

  /** The page is offered only once this has had its say, or has been skipped. */
  const examine = async (): Promise<void> => {
    engine.stop();
    save.disabled = true;
    tell("blue", word("studio-trying"));
    const { diagnostics, title } = await studio.whenChecked();
    if (title === null) return tell("red", word("studio-mend-first"), "write");
    verdict.firstElementChild?.append(
      action(word("studio-skip-trying"), { class: "small" }, () => {
        engine.stop();
        tell("yellow", word("studio-not-tried"));
        save.disabled = false;
      }),
    );
    const [bot = "random"] = (await run(engine, "graph", {})).bots;
    const odds = await run(engine, "odds", { player: { kind: "bot", name: bot }, games: TRIAL_GAMES });
    const figures = { wins: odds.wins, games: odds.games };
    const [fault] = Object.values(odds.faults);
    save.disabled = false;
    if (fault) tell("red", word("studio-bot-faults", { cause: fault.diagnostic.message }), "story");
    else if (odds.wins === 0) tell("red", word("studio-bot-never-wins", figures), "story");
    else if (diagnostics.some(({ severity }) => severity === "warning")) {
      tell("yellow", `${word("studio-bot-wins", figures)} ${word("studio-has-warnings")}`, "write");
    } else tell("green", word("studio-bot-wins", figures));
  };

  const ways = WAYS.flatMap((way) => [
    html("dt", {}, word(`studio-way-${way}`)),
    html("dd", {}, word(`studio-way-${way}-how`)),
  ]);
  const luck = html("div", { role: "radiogroup", "aria-label": word("studio-step-luck") });
  luck.append(option(ownLuck, "own-luck"), option(sameLuck, "same-luck"));
  const element = html(
    "div",
    { class: "sheet hand-out" },
    html("h2", {}, word("studio-hand-out-title")),
    verdict,
    html(
      "div",
      { class: "steps" },
      step("luck", luck, seedField),
      step(
        "page",
        option(allowsEditing, "allow-editing"),
        save,
        html("p", { class: "faint" }, word("studio-after-export")),
      ),
    ),
    step("send", html("dl", {}, ...ways)),
  );
  return {
    id: "hand-out",
    label: word("studio-hand-out"),
    icon: "send",
    colour: "pink",
    element,
    needsProject: true,
    onShow: () => void attempt(examine),
    onHide: () => engine.stop(),
  };
}
