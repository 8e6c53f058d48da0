// Completion and help on hover, as Rust gives them.

import { autocompletion, type CompletionSource, startCompletion } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { EditorView, hoverTooltip } from "@codemirror/view";
import { html } from "../../src/dom";
import type { Engine } from "../engine";
import { hasWord, word } from "../words";
import type { Help } from "./calls";

/** What is between backticks is code. */
export function withCode(text: string): (Node | string)[] {
  return text.split("`").map((part, index) => (index % 2 === 1 ? html("code", {}, part) : part));
}

function helpText({ help, topic }: Help): HTMLElement {
  const id = `studio-key-${topic}` as const;
  return html("p", {}, ...withCode(hasWord(id) ? word(id) : help));
}

export function assistance(engine: Engine, file: string): Extension {
  const complete: CompletionSource = async (context) => {
    const isAfterKey = context.matchBefore(/(: |vars\.|rules\.)$/) !== null;
    if (!context.explicit && !isAfterKey && context.matchBefore(/[\p{L}\d_:-]*[\p{L}\d_-]|::/u) === null) return null;
    const { from, options } = await engine.call("complete", { file, offset: context.pos });
    const typed = context.state.sliceDoc(from, context.pos);
    // A list that offers what is already typed, or every function there is, would only swallow the Enter key.
    const isInTheWay = (option: { apply: string; kind: string }) =>
      option.apply === typed || (option.kind === "function" && typed === "");
    if (!context.explicit && options.some(isInTheWay)) return null;
    return {
      from,
      options: options.map((option, index) => ({
        label: option.label,
        apply: option.apply,
        type: option.kind,
        sortText: String(index).padStart(5, "0"),
        info: option.help === "" ? undefined : () => helpText(option),
      })),
    };
  };
  const hover = hoverTooltip(
    async (_view, offset) => {
      const found = await engine.call("hover", { file, offset });
      if (found === null) return null;
      const dom = html("div", { class: "hover-help" }, html("b", {}, found.title), helpText(found));
      return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
    },
    { hideOnChange: true },
  );
  // A key that was just completed may want an id next.
  const goOn = EditorView.updateListener.of(({ transactions, view, state }) => {
    const { head } = state.selection.main;
    const isCompleted = transactions.some((transaction) => transaction.isUserEvent("input.complete"));
    if (!isCompleted || state.sliceDoc(head - 2, head) !== ": ") return;
    void engine.call("complete", { file, offset: head }).then(({ options }) => {
      if (options[0] && options[0].kind !== "function") startCompletion(view);
    });
  });
  return [autocompletion({ override: [complete], icons: false }), hover, goOn];
}
