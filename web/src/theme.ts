// Light or dark: as the system has it, until the player says otherwise.

import { byId } from "./dom";
import { isPreview } from "./settings";
import * as storage from "./storage";

const KEY = "trail:theme";
const toggle = byId("theme", HTMLButtonElement);

export function showTheme(isDark: boolean): void {
  document.documentElement.classList.toggle("dark", isDark);
  toggle.setAttribute("aria-pressed", String(isDark));
}

export function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = isPreview ? null : storage.read(KEY);
  const apply = (): void => showTheme(chosen === null ? system.matches : chosen === "dark");
  toggle.addEventListener("click", () => {
    chosen = document.documentElement.classList.contains("dark") ? "light" : "dark";
    if (!isPreview) storage.write(KEY, chosen);
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}
