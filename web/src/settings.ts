import { byId } from "./dom";
import { PREVIEW_FRAME } from "./preview-protocol";
import type { Settings } from "./protocol";

export const settings: Settings = JSON.parse(byId("settings", HTMLScriptElement).text);

export const isPreview = window.name === PREVIEW_FRAME && parent !== window;

/** A message of `page.ftl`, in the scenario's language. */
export function word(id: `page-${string}`): string {
  return settings.words[id] ?? id;
}
