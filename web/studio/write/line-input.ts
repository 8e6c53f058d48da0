// Line breaks that come from dictation or an input method, and not from the Enter key.
//
// CodeMirror lets the browser insert them, and then reads the text back from the page. In a file too long to be drawn
// whole, it drops the line break where the drawn part starts. So the change is taken from the event instead.

import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

interface Insertion {
  from: number;
  to: number;
  text: string;
}

function textOf({ inputType, data }: InputEvent): string {
  return inputType === "insertParagraph" || inputType === "insertLineBreak" ? "\n" : (data ?? "");
}

export function lineInput(): Extension {
  let pending: Insertion | null = null;
  // An input method replaces what it has composed so far, which is not selected.
  let composed = { from: 0, to: 0 };
  const note = EditorView.domEventObservers({
    compositionstart(_event, view) {
      composed = view.state.selection.main;
    },
    beforeinput(event, view) {
      const text = textOf(event);
      const isComposed = event.inputType === "insertCompositionText";
      const { from, to } = isComposed ? composed : view.state.selection.main;
      if (isComposed) composed = { from, to: from + view.state.toText(text).length };
      pending = /[\r\n]/.test(text) ? { from, to, text } : null;
    },
  });
  const apply = EditorView.inputHandler.of((view) => {
    if (pending === null) return false;
    const { from, to } = pending;
    const insert = view.state.toText(pending.text);
    pending = null;
    const selection = { anchor: from + insert.length };
    view.dispatch({ changes: { from, to, insert }, selection, scrollIntoView: true, userEvent: "input.type" });
    return true;
  });
  return [note, apply];
}
