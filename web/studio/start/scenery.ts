// The pictures of the Start view. Their colours are in `start.css`.

import { svg } from "../../src/dom";

function path(look: string, d: string): SVGElement {
  return svg("path", { class: look, d });
}

function at(x: number, y: number, scale: number, ...parts: SVGElement[]): SVGElement {
  return svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...parts);
}

function pine(x: number, y: number, scale = 1): SVGElement {
  return at(
    x,
    y,
    scale,
    path("wood", "M-2 0h4v-9h-4z"),
    path("pine", "M-14-7L-6-21h-4L-3-33h-3L0-46l6 13H3l7 12H6l8 14z"),
  );
}

function cloud(x: number, y: number, scale = 1): SVGElement {
  return at(x, y, scale, path("cloud", "M0 0a11 11 0 0 1 3-21 17 17 0 0 1 32-6 13 13 0 0 1 20 8A10 10 0 0 1 56 0z"));
}

function flag(x: number, y: number, scale = 1): SVGElement {
  return at(x, y, scale, path("flag", "M0-38l26 8-26 9z"), path("line", "M0 0v-39"));
}

function wheel(x: number, radius: number): SVGElement {
  const rim = svg("circle", { class: "line", r: 10 });
  return at(x, -radius, radius / 10, rim, path("line thin", "M-10 0h20M0-10v20M-7-7L7 7M-7 7L7-7"));
}

function wagon(x: number, y: number, scale = 1): SVGElement {
  return at(
    x,
    y,
    scale,
    path("canvas", "M-33-30l-8-31q11 4 20 1 10 4 21 1 11 3 21-1 9 3 20-1l-8 31z"),
    path("line thin pale", "M-18-31l-3-28M0-31v-27M18-31l3-28"),
    path("flag", "M-37-32h74l-5 16h-64z"),
    path("line", "M33-20l26-2"),
    wheel(-19, 13),
    wheel(21, 11),
    path("line", "M58-13v12M65-12v11M79-12v11M85-14v13M55-30q-5 4-4 13"),
    path("ox", "M54-25q0-10 11-10h12q6-5 12 0 9-2 12 5l3 7q0 5-6 5l-9-2q-1 10-9 10H62q-8 0-8-9z"),
    path("line thin horn", "M93-35q-2-6 3-9M97-34q6-2 6-8"),
  );
}

function signpost(x: number, y: number): SVGElement {
  return at(
    x,
    y,
    1,
    path("wood", "M-2 0h4v-46h-4z"),
    path("sun", "M-8-44h26l7 6-7 6H-8z"),
    path("canvas", "M8-28h-26l-7 6 7 6H8z"),
  );
}

function drawing(viewBox: string, fit: string, ...parts: SVGElement[]): SVGElement {
  return svg(
    "svg",
    { class: "scenery", viewBox, preserveAspectRatio: `${fit} slice`, "aria-hidden": "true" },
    ...parts,
  );
}

export function panorama(): SVGElement {
  const road = "M330 290C520 240 690 268 850 246S1090 222 1010 200s60-30 138-44";
  return drawing(
    "0 0 1280 270",
    "xMaxYMax",
    svg("circle", { class: "sun", cx: 905, cy: 78, r: 42 }),
    cloud(715, 66, 1.2),
    cloud(1150, 52, 0.9),
    cloud(910, 118, 0.8),
    path("far", "M520 270l200-130 50 28 62-62 84 76 104-122 70 74 46-36 144 110v62z"),
    path("cloud", "M1020 60l-36 42 21-7 13 16 15-17 24 5zM832 106l-26 26 17-4 9 11 11-11 15 1z"),
    path("middle", "M0 270v-22q240-28 480-10t420-44 250-42 130 20v98z"),
    path("near", "M0 270v-8q300-16 560-24t420 4 300-22v50z"),
    path("road", road),
    path("road-dots", road),
    pine(930, 196, 0.7),
    pine(908, 203, 0.55),
    pine(1226, 178, 0.8),
    pine(1198, 256, 1.3),
    pine(1240, 264, 1.7),
    pine(610, 240, 0.8),
    flag(1150, 156, 1.1),
    signpost(1064, 240),
    wagon(770, 254, 1.15),
  );
}

const LANDSCAPES = [
  () => [path("far", "M0 90V58l44-30 36 24 50-36 70 44 40-20v50z"), wagon(104, 82, 0.7), pine(214, 84, 0.9)],
  () => [path("far", "M0 90V60l30-4 8-22h34l8 24 70 2 6-34h8l6 34 70-4v34z"), wagon(84, 83, 0.6), signpost(200, 86)],
  () => [
    path("far", "M0 90V50l52-38 50 46 48-30 50 30 40-36v68z"),
    pine(30, 86),
    pine(56, 88, 0.7),
    flag(150, 76, 1.1),
  ],
  () => [path("far", "M0 90V52q40-30 90-4t150-14v56z"), cloud(28, 34, 0.6), signpost(120, 82), flag(196, 78, 0.8)],
];

/** One of a few small landscapes. */
export function vignette(index: number): SVGElement {
  const [far, ...things] = LANDSCAPES[index % LANDSCAPES.length]?.() ?? [];
  const sun = svg("circle", { class: "sun", cx: 40 + ((index * 67 + 140) % 170), cy: 26, r: 14 });
  const ground = path("near", "M0 90V76q60-10 120-3t120-4v21z");
  return drawing("0 0 240 90", "xMidYMax", sun, ...(far ? [far] : []), ground, ...things);
}
