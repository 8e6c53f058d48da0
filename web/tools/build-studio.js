// Builds dist/studio.js, with the studio's words, and dist/studio.css. The licences of what they hold go in
// dist/studio-loader.js, which is not packed and so can be read.

import { readdirSync, readFileSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { build } from "esbuild";

/** @param {string} code */
function wordsOf(code) {
  const names = readdirSync(`../languages/${code}`).filter((name) => /^studio.*\.ftl$/.test(name));
  const texts = names.sort().map((name) => readFileSync(`../languages/${code}/${name}`, "utf8"));
  return texts.join("\n");
}

/** @param {string} folder */
function licenceOf(folder) {
  const name = readdirSync(folder).find((name) => /^licen[sc]e/i.test(name));
  if (name !== undefined) return readFileSync(`${folder}/${name}`, "utf8").trim();
  return JSON.parse(readFileSync(`${folder}/package.json`, "utf8")).license;
}

const outdir = process.argv[2] ?? "dist";
const languages = readdirSync("../languages").sort();
const words = languages.map((code) => [code, wordsOf(code)]).filter(([, text]) => text !== "");

const { metafile } = await build({
  entryPoints: { studio: "studio/main.ts", "studio-loader": "studio/loader.ts" },
  outdir,
  bundle: true,
  minify: true,
  target: "es2022",
  define: { WORDS: JSON.stringify(Object.fromEntries(words)) },
  loader: { ".woff2": "dataurl", ".svg": "dataurl" },
  metafile: true,
  logLevel: "warning",
});

const folders = Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
/** @type {Map<string, string[]>} */
const licences = new Map();
for (const folder of new Set(folders.sort())) {
  const text = licenceOf(folder);
  licences.set(text, [...(licences.get(text) ?? []), folder.replace("node_modules/", "")]);
}
const notices = [...licences].map(([text, names]) => `${names.join(", ")}:\n\n${text}`);
await appendFile(`${outdir}/studio-loader.js`, `/*\n${notices.join("\n\n\n")}\n*/\n`);
