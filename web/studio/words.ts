// The studio's words, from `languages/*/studio*.ftl`.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readPreference } from "./preferences";

export const LANGUAGES = Object.keys(WORDS);

const wanted = [location.hash.slice(1), readPreference("language") ?? "", ...navigator.languages];
export const language = wanted.map((tag) => tag.slice(0, 2)).find((code) => LANGUAGES.includes(code)) ?? "en";

const bundle = new FluentBundle(language, { useIsolating: false });
for (const code of ["en", language])
  bundle.addResource(new FluentResource(WORDS[code] ?? ""), { allowOverrides: true });

export function hasWord(id: string): boolean {
  return bundle.hasMessage(id);
}

export function word(id: `studio-${string}`, values: Record<string, string | number> = {}): string {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`there is no message ${id}`);
  return bundle.formatPattern(pattern, values);
}

export function timeText(time: number): string {
  return new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
