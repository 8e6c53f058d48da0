import { html } from "../../src/dom";
import type { Studio } from "../studio";
import type { View } from "../view";
import { word } from "../words";

export function writeView(studio: Studio): View {
  const element = html("div", { class: "sheet" });
  studio.on("checked", () => element.replaceChildren(html("pre", {}, JSON.stringify(studio.checked, null, 2))));
  return { id: "write", label: word("studio-write"), icon: "pencil", colour: "orange", element, needsProject: true };
}
