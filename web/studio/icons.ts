// Line drawings on a grid of 24.

import { svg } from "../src/dom";

const PATHS = {
  home: "M3 20h18M4 20l8-15 8 15M12 5l-1.5-2.5M12 5l1.5-2.5M9 20l3-6 3 6",
  pencil: "M4 20l1-4.5L16.5 4a2.1 2.1 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  graph: "M3 10h5v4H3zM16 4h5v4h-5zM16 16h5v4h-5zM8 12c5 0 3-6 8-6M8 12c5 0 3 6 8 6",
  table: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14",
  send: "M21 3L3 10.5l7 3 3.5 7.5zM21 3L10 13.5",
  marks: "M8 5H5v16h14V5h-3M8 3h8v4H8zM8.5 14l2.5 2.5 4.5-5",
  folder: "M3 19V5h6l2 3h10v11z",
  file: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  code: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M4 16v4h16v-4",
  clock: "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 8v4.5l3 2",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  play: "M7 4.5v15L19.5 12z",
  stop: "M6 6h12v12H6z",
  again: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  search: "M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0zM15.5 15.5L21 21",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  tick: "M4.5 12.5l5 5L19.5 7",
  warning: "M12 3.5L2.5 20h19zM12 10v4.5M12 17.2v.1",
  flag: "M6 21V3l13 5-13 5",
  fork: "M12 21V3M12 5h6.5L21 7.5 18.5 10H12M12 11H5.5L3 13.5 5.5 16H12",
  person: "M16 8a4 4 0 1 1-8 0 4 4 0 0 1 8 0zM4.5 21c0-8.5 15-8.5 15 0",
  bag: "M9 7L7.5 3h9L15 7zM9 7c-7 6-6.5 14 3 14s10-8 3-14",
  picture: "M3 4.5h18v15H3zM3 17l6-6.5 5 5.5 2.5-2.5L21 18M16 8.7v.1",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.3 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  lock: "M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGSVGElement {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
