// The bar along the top, and the tabs down the side.

import { html } from "../src/dom";
import { action, attempt, toasts } from "./controls";
import { chooseFiles } from "./drops";
import { icon } from "./icons";
import { readPreference, writePreference } from "./preferences";
import type { Studio } from "./studio";
import { showVersions } from "./versions";
import type { View } from "./view";
import { LANGUAGES, language, word } from "./words";

function themeButton(): HTMLElement {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = readPreference("theme");
  const isDark = (): boolean => (chosen === null ? system.matches : chosen === "dark");
  const apply = (): void => {
    document.documentElement.classList.toggle("dark", isDark());
    button.setAttribute("aria-pressed", String(isDark()));
  };
  const button = action(word("studio-dark"), { icon: "moon", class: "quiet icon-only" }, () => {
    chosen = isDark() ? "light" : "dark";
    writePreference("theme", chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
  return button;
}

/** The studio starts again in the next language, and opens the same trail. */
function languageButton(studio: Studio): HTMLElement {
  const next = LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length] ?? language;
  const name = new Intl.DisplayNames(next, { type: "language" }).of(next) ?? next;
  const button = action(name.charAt(0).toUpperCase() + name.slice(1), { class: "quiet" }, async () => {
    if (!(await studio.mayLeave())) return;
    writePreference("language", next);
    removeEventListener("beforeunload", warn);
    location.hash = next;
    location.reload();
  });
  button.lang = next;
  return button;
}

function warn(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

function topBar(studio: Studio): HTMLElement {
  const title = html("h1", {}, word("studio-name"));
  const state = html("p", { id: "kept", role: "status" });
  const save = action(word("studio-save"), { icon: "download", class: "sunny" }, () => studio.save());
  const share = action(word("studio-export"), { icon: "send", class: "quiet" }, () => studio.show("hand-out"));
  const versions = action(word("studio-versions"), { icon: "clock", class: "quiet" }, () => showVersions(studio));
  const update = (): void => {
    const { keeper } = studio;
    for (const element of [state, save, share, versions]) element.hidden = keeper === null;
    if (keeper === null) return;
    const kept = keeper.isInFile ? "in-file" : keeper.isStored ? "in-browser" : "nowhere";
    if (state.className !== kept)
      state.replaceChildren(icon(keeper.isInFile ? "tick" : "warning"), word(`studio-${kept}`));
    state.className = kept;
    title.textContent = keeper.title;
    document.title = `${keeper.isInFile ? "" : "• "}${keeper.title} – ${word("studio-name")}`;
    // A school's browser may forget everything when its pupil signs out.
    if (!keeper.isInFile) addEventListener("beforeunload", warn);
    else removeEventListener("beforeunload", warn);
  };
  studio.on("kept", update);
  studio.on("checked", update);
  update();
  const open = action(word("studio-open"), { icon: "folder", class: "quiet" }, chooseFiles);
  const tools = html("div", { class: "row" }, versions, open, share, save, languageButton(studio), themeButton());
  return html("header", {}, html("span", { class: "logo" }, icon("flag")), title, state, tools);
}

function tabFor(studio: Studio, view: View): HTMLButtonElement {
  const attributes = { type: "button", role: "tab", id: `tab-${view.id}`, "aria-controls": `view-${view.id}` };
  const tab = html("button", { ...attributes, class: view.colour }, icon(view.icon), view.label);
  tab.addEventListener("click", () => studio.show(view.id));
  const update = (): void => {
    tab.disabled = view.needsProject && studio.project === null;
    tab.tabIndex = studio.inSight === view ? 0 : -1;
    tab.setAttribute("aria-selected", String(studio.inSight === view));
  };
  studio.on("open", update);
  studio.on("view", update);
  return tab;
}

function tabList(studio: Studio): HTMLElement {
  const tabs = studio.views.map((view) => tabFor(studio, view));
  const list = html("div", { role: "tablist", "aria-orientation": "vertical" }, ...tabs);
  list.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const usable = tabs.filter((tab) => !tab.disabled);
    const next = usable.at((usable.indexOf(event.target as HTMLButtonElement) + step) % usable.length);
    next?.click();
    next?.focus();
  });
  return html("nav", { "aria-label": word("studio-views") }, list);
}

function panelFor(studio: Studio, view: View): HTMLElement {
  const attributes = { role: "tabpanel", id: `view-${view.id}`, "aria-labelledby": `tab-${view.id}`, hidden: "" };
  const panel = html("div", attributes, view.element);
  studio.on("view", () => {
    panel.hidden = studio.inSight !== view;
  });
  return panel;
}

export function drawFrame(studio: Studio): void {
  document.documentElement.lang = language;
  document.title = word("studio-name");
  const main = html("main", {}, ...studio.views.map((view) => panelFor(studio, view)), toasts);
  main.append(html("div", { id: "drop-target" }, html("p", {}, icon("download"), word("studio-drop-here"))));
  document.body.append(topBar(studio), tabList(studio), main);
  addEventListener("keydown", (event) => {
    const shortcut = { s: () => studio.save(), o: chooseFiles }[event.key];
    if (shortcut === undefined || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    void attempt(shortcut);
  });
}
