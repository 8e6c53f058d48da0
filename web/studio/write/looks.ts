// How text looks in the editor. The colours are in `editor.css`.

import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, indentService, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { type Extension, RangeSetBuilder } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, MatchDecorator, ViewPlugin } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const MAX_HANGING_COLUMNS = 24;

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), class: "token-key" },
  { tag: tags.comment, class: "token-comment" },
  { tag: [tags.keyword, tags.number, tags.atom, tags.bool], class: "token-keyword" },
  { tag: [tags.separator, tags.punctuation, tags.bracket], class: "token-mark" },
]);

const rhaiStrings = HighlightStyle.define([{ tag: [tags.string, tags.special(tags.string)], class: "token-string" }]);

/** A line that wraps goes on under its own start, so that the indentation can still be read. */
const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const builder = new RangeSetBuilder<Decoration>();
  let from = 0;
  for (const line of doc.iterLines()) {
    const columns = Math.min(line.length - line.trimStart().length, MAX_HANGING_COLUMNS);
    if (columns > 0) builder.add(from, from, INDENTS[columns] as Decoration);
    from += line.length + 1;
  }
  return builder.finish();
});

const INDENTS = Array.from({ length: MAX_HANGING_COLUMNS + 1 }, (_, columns) =>
  Decoration.line({ attributes: { style: `--indent: ${columns}ch` } }),
);

const formulaMatcher = new MatchDecorator({
  regexp: /\$\{[^}]{0,200}\}/g,
  decoration: Decoration.mark({ class: "token-formula" }),
});

const formulas = ViewPlugin.define(
  (view) => ({
    marks: formulaMatcher.createDeco(view) as DecorationSet,
    update(update) {
      this.marks = formulaMatcher.updateDeco(update, this.marks);
    },
  }),
  { decorations: (plugin) => plugin.marks },
);

/** The language's own rule goes by what parses, and would put a new key's first line beside it, not under it. */
const yamlIndent = indentService.of((context, position) => {
  const line = context.lineAt(position, -1);
  if (context.simulatedBreak === null || line.text.trim() === "") return undefined;
  return context.lineIndent(position, -1) + (/^[^#]*:( +[>|]-?)? *$/.test(line.text) ? context.unit : 0);
});

export function looksOf(file: string): Extension {
  const shared = [syntaxHighlighting(colours), EditorView.lineWrapping, hangingIndent];
  if (/\.ya?ml$/i.test(file)) return [shared, yaml(), yamlIndent, formulas];
  if (!file.endsWith(".rhai")) return shared;
  // Rhai's comments, strings and most of its keywords are JavaScript's.
  return [shared, StreamLanguage.define(javascript), syntaxHighlighting(rhaiStrings)];
}
