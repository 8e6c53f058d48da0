import { guardAgainstRepeats } from "./clicks";
import { byId, html } from "./dom";
import { Engine, whyNoEngine } from "./engine";
import { Game } from "./game";
import { Preview } from "./preview";
import { isPreview, word } from "./settings";
import { followTheme } from "./theme";

// Only a page whose script never runs is left showing this.
byId("no-scripts", HTMLParagraphElement).remove();

function showFailure(text: string, error: unknown): void {
  const detail = html("pre", { dir: "ltr" }, error instanceof Error ? error.message : String(error));
  byId("log", HTMLDivElement).append(html("div", { class: "card fault" }, html("p", {}, text), detail));
  byId("controls", HTMLFieldSetElement).replaceChildren();
}

async function main(): Promise<void> {
  followTheme();
  guardAgainstRepeats();
  const engine = await Engine.open();
  (isPreview ? new Preview(engine) : new Game(engine)).open();
}

main().catch(async (error: unknown) => showFailure(word(await whyNoEngine()), error));
