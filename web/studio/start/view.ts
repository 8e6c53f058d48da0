// The Start view: a new trail, one of your own, or one that is shipped.

import "./start.css";
import { html } from "../../src/dom";
import { action, dialog, field, toast } from "../controls";
import { type DraftInfo, deleteDraft, listDrafts } from "../drafts";
import { chooseFiles, chooseFolder } from "../drops";
import { Fault } from "../engine";
import { icon } from "../icons";
import type { Trail } from "../project";
import type { Studio } from "../studio";
import type { View } from "../view";
import { language, timeText, word } from "../words";
import { panorama, vignette } from "./scenery";

interface Shipped {
  name: string;
  title: string;
  summary: string;
}

/** With no base, it is the small trail. */
type Starter = { base: string | null; is_copy: boolean };

declare module "../calls" {
  interface Calls {
    shipped: { request: Empty; reply: Shipped[] };
    start_trail: { request: Starter & { title: string; language: string }; reply: Trail };
  }
}

const COLOURS = ["green", "orange", "purple", "blue", "pink", "yellow"];

async function begin(studio: Studio, starter: Starter, suggested: string): Promise<void> {
  const title = html("input", { value: suggested, required: "", pattern: ".*\\S.*", maxlength: 80 });
  const work = async () =>
    studio.open(await studio.quick.call("start_trail", { ...starter, title: title.value, language }));
  await dialog(
    word("studio-name-it"),
    [field(word("studio-field-title"), title)],
    [{ label: word("studio-begin"), work }],
  );
}

function shippedCard(studio: Studio, { name, title, summary }: Shipped, index: number): HTMLElement {
  const button = (kind: "mod" | "copy"): HTMLElement => {
    const starter = { base: name, is_copy: kind === "copy" };
    const look = { class: `small ${kind === "mod" ? COLOURS[index % COLOURS.length] : ""}` };
    const element = action(word(`studio-${kind}`), look, () =>
      begin(studio, starter, word("studio-my-version", { title })),
    );
    element.ariaLabel = `${element.textContent}: ${title}`;
    return element;
  };
  const words = [html("h3", { lang: "en" }, title), html("p", { lang: "en", title: summary }, summary)];
  const buttons = html("div", { class: "row" }, button("mod"), button("copy"));
  return html("li", { class: `card ${COLOURS[index % COLOURS.length]}` }, vignette(index), ...words, buttons);
}

function draftCard(studio: Studio, draft: DraftInfo, refresh: () => void): HTMLElement {
  const open = action(draft.title, { class: "quiet" }, () => studio.resume(draft.id));
  const remove = async (): Promise<void> => {
    if (!(await deleteDraft(draft.id))) throw new Fault(word("studio-draft-in-use"));
    toast(word("studio-draft-removed", { title: draft.title }));
    refresh();
  };
  const name = word("studio-remove-draft", { title: draft.title });
  const ask = () => {
    const warning = html("p", {}, word(draft.isInFile ? "studio-remove-saved" : "studio-remove-unsaved"));
    const buttons = [{ label: word("studio-keep") }, { label: word("studio-remove"), work: remove, class: "red" }];
    return dialog(name, [warning], buttons);
  };
  const [colour, kept] = draft.isInFile ? ["green", "in-file"] : ["yellow", "not-in-file"];
  const state = html("span", { class: `chip ${colour}` }, word(`studio-${kept}`));
  const isOpen = draft.id === studio.keeper?.draft.id;
  return html(
    "li",
    { class: "card" },
    icon("flag"),
    html("div", {}, open, html("p", { class: "faint" }, timeText(draft.changed), " ", state)),
    isOpen ? null : action(name, { icon: "trash", class: "small quiet icon-only" }, ask),
  );
}

function welcome(studio: Studio): HTMLElement {
  const small = { base: null, is_copy: false };
  const buttons = [
    action(word("studio-new-trail"), { icon: "plus", class: "primary orange" }, () =>
      begin(studio, small, word("studio-my-trail")),
    ),
    action(word("studio-open-file"), { icon: "file" }, chooseFiles),
    action(word("studio-open-folder"), { icon: "folder" }, chooseFolder),
  ];
  const words = [html("h2", {}, word("studio-welcome")), html("p", {}, word("studio-welcome-about"))];
  return html(
    "div",
    { class: "welcome" },
    panorama(),
    html("div", {}, ...words, html("div", { class: "row" }, ...buttons)),
  );
}

export function startView(studio: Studio): View {
  const drafts = html("ul", { class: "drafts" });
  const own = html("section", { hidden: "" }, html("h2", {}, word("studio-your-trails")), drafts);
  const refresh = async (): Promise<void> => {
    // The top bar says so if the browser keeps nothing.
    const all = await listDrafts().catch(() => []);
    own.hidden = all.length === 0;
    drafts.replaceChildren(...all.map((draft) => draftCard(studio, draft, refresh)));
  };

  const shipped = html("ul", { class: "shipped" });
  void studio.quick.call("shipped", {}).then((all) => {
    shipped.append(...all.map((trail, index) => shippedCard(studio, trail, index)));
  });
  const about = html("p", { class: "faint" }, word("studio-remix-about"));
  const remix = html(
    "section",
    {},
    html("div", { class: "row" }, html("h2", {}, word("studio-remix")), about),
    shipped,
  );

  const element = html("div", { class: "start" }, welcome(studio), html("div", { class: "sheet" }, own, remix));
  const onShow = () => void refresh();
  return {
    id: "start",
    label: word("studio-start"),
    icon: "home",
    colour: "green",
    element,
    needsProject: false,
    onShow,
  };
}
