// A trail's pictures. They are only ever shown by `<img>`, where an SVG can run no script.

import { html } from "./dom";
import type { Picture } from "./protocol";
import { settings } from "./settings";

let sources = new Map(Object.entries(settings.pictures));

export function replacePictures(pictures: Record<string, string>): void {
  sources = new Map(Object.entries(pictures));
}

/** Null if this page does not carry it, as when an older version of the trail named it. */
export function image(id: string, alt: string): HTMLElement | null {
  const src = sources.get(id);
  return src === undefined ? null : html("img", { src, alt });
}

export function drawPicture({ id, alt, credit }: Picture, isPortrait: boolean): HTMLElement {
  const shown = image(id, alt);
  if (shown === null) return html("p", { class: "aside" }, alt);
  const caption = credit === null ? null : html("figcaption", {}, credit);
  return html("figure", { class: isPortrait ? "picture portrait" : "picture" }, shown, caption);
}
