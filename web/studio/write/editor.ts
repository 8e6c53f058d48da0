// CodeMirror, with a state for each file, so that each keeps its own undo history and cursor.

import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { lintGutter, lintKeymap, type Diagnostic as Mark, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, type ChangeSpec, EditorState, type Text } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { html } from "../../src/dom";
import type { Diagnostic } from "../calls";
import type { Studio } from "../studio";
import { word } from "../words";
import { assistance, withCode } from "./assistance";
import { lineInput } from "./line-input";
import { looksOf } from "./looks";

/** Marks a change that the project has already. */
const fromProject = Annotation.define<boolean>();

const PHRASES = ["Find", "Replace", "next", "previous", "all", "match case", "regexp", "by word", "replace"]
  .concat("replace all", "close", "Completions", "Go to line", "go")
  .map((phrase) => [phrase, `studio-editor-${phrase.replaceAll(" ", "-")}`] as const);

/** A column counts characters, and an offset counts UTF-16 units. */
function offsetOf(doc: Text, line: number, column: number): number {
  const { from, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  return from + [...text.slice(0, 2 * column)].slice(0, column - 1).join("").length;
}

/** One change that leaves the start and the end that the texts share. */
function difference(old: string, text: string): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let from = 0;
  while (from < most && old[from] === text[from]) from++;
  let tail = 0;
  while (tail < most - from && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

/** The list of problems grows upwards, and must not hide the line that is being typed. */
function keepCursorInSight(view: EditorView): void {
  let oldBottom = 0;
  new ResizeObserver(() => {
    const { bottom } = view.scrollDOM.getBoundingClientRect();
    const cursor = view.hasFocus ? view.coordsAtPos(view.state.selection.main.head) : null;
    if (cursor !== null && cursor.bottom > bottom && cursor.top < oldBottom) view.dispatch({ scrollIntoView: true });
    oldBottom = bottom;
  }).observe(view.scrollDOM);
}

export class Editor {
  readonly view = new EditorView();
  file = "";
  private states = new Map<string, EditorState>();

  constructor(
    private readonly studio: Studio,
    private readonly onCursor: () => void,
  ) {
    keepCursorInSight(this.view);
  }

  forgetAll(): void {
    this.states.clear();
    this.file = "";
  }

  /** Shows this text. If the file has changed since it was last shown, that change can be undone. */
  show(file: string, text: string, isReadOnly = false): void {
    if (file !== this.file) {
      if (this.file !== "") this.states.set(this.file, this.view.state);
      this.file = file;
      this.view.setState(this.states.get(file) ?? this.newState(file, text, isReadOnly));
      this.view.dispatch({ scrollIntoView: true });
    }
    const shown = this.view.state.doc.toString();
    if (shown === text) return;
    const annotations = [fromProject.of(true), isolateHistory.of("full")];
    this.view.dispatch({ changes: difference(shown, text), annotations });
  }

  goTo(line: number, column: number): void {
    const anchor = offsetOf(this.view.state.doc, line, column);
    this.view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    this.view.focus();
  }

  mark(diagnostics: Diagnostic[]): void {
    const { doc } = this.view.state;
    const own = diagnostics.filter(({ file, line }) => file === this.file && line !== null);
    const marks = own.map(({ line, column, length, severity, message, help }): Mark => {
      const said = [message, help].filter((text) => text !== null);
      return {
        from: offsetOf(doc, line ?? 1, column ?? 1),
        to: offsetOf(doc, line ?? 1, (column ?? 1) + (length ?? 1)),
        severity: severity === "note" ? "info" : severity,
        message,
        renderMessage: () => html("div", {}, ...said.map((text) => html("p", {}, ...withCode(text)))),
      };
    });
    this.view.dispatch(setDiagnostics(this.view.state, marks));
  }

  private newState(file: string, doc: string, isReadOnly: boolean): EditorState {
    const listener = EditorView.updateListener.of(({ docChanged, selectionSet, transactions, state }) => {
      if (docChanged && !transactions.some((transaction) => transaction.annotation(fromProject))) {
        this.studio.project?.write([[file, state.doc.toString()]], { isTyped: true });
      }
      if (docChanged || selectionSet) this.onCursor();
    });
    const keys = [{ key: "Tab", run: acceptCompletion }, indentWithTab];
    const extensions = [
      [lintGutter(), lineNumbers(), highlightActiveLine(), highlightActiveLineGutter(), highlightSpecialChars()],
      [history(), drawSelection(), indentUnit.of("  "), indentOnInput(), bracketMatching(), search({ top: true })],
      keymap.of([...keys, ...defaultKeymap, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      looksOf(file),
      lineInput(),
      isReadOnly ? EditorState.readOnly.of(true) : assistance(this.studio.quick, file),
      EditorState.phrases.of(Object.fromEntries(PHRASES.map(([phrase, id]) => [phrase, word(id)]))),
      EditorView.contentAttributes.of({ "aria-label": file, "aria-describedby": "editor-keys", tabindex: "0" }),
      listener,
    ];
    return EditorState.create({ doc, extensions });
  }
}
