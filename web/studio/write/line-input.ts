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

function insertionOf(event: InputEvent, view: EditorView): Insertion | null {
  const isBreak = event.inputType === "insertParagraph" || event.inputType === "insertLineBreak";
  const text = isBreak ? "\n" : (event.data ?? event.dataTransfer?.getData("text/plain") ?? "");
  if (!/[\r\n]/.test(text)) return null;
  // An input method replaces what it has composed so far, which is not selected.
  const [range] = event.inputType === "insertText" || isBreak ? [] : event.getTargetRanges();
  if (range === undefined) return { from: view.state.selection.main.from, to: view.state.selection.main.to, text };
  const from = view.posAtDOM(range.startContainer, range.startOffset);
  return { from, to: view.posAtDOM(range.endContainer, range.endOffset), text };
}

export function lineInput(): Extension {
  let pending: Insertion | null = null;
  const note = EditorView.domEventObservers({
    beforeinput(event, view) {
      pending = insertionOf(event, view);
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
