import { html } from "../../src/dom";
import { action } from "../controls";
import { chooseFiles } from "../drops";
import type { Studio } from "../studio";
import type { View } from "../view";
import { word } from "../words";

export function startView(_studio: Studio): View {
  const element = html("div", { class: "sheet" }, action(word("studio-open"), { icon: "folder" }, chooseFiles));
  return { id: "start", label: word("studio-start"), icon: "home", colour: "green", element, needsProject: false };
}
