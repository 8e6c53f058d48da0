// Buttons, fields, dialogs and messages. Their looks are in `style/controls.css`.

import { type Child, html } from "../src/dom";
import { Fault, Stopped } from "./engine";
import { type IconName, icon } from "./icons";
import { word } from "./words";

const TOAST_MILLISECONDS = 7000;

export const toasts = html("div", { id: "toasts", role: "status" });

/** Says what has just happened, for a few seconds. */
export function toast(text: string): void {
  const element = html("p", {}, text);
  toasts.replaceChildren(element);
  setTimeout(() => element.remove(), TOAST_MILLISECONDS);
}

/** Does some work, and shows why if it is refused. */
export async function attempt(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Stopped) return;
    const text = error instanceof Fault ? error.message : String(error);
    void dialog(word("studio-failed"), [html("p", { class: "detail", role: "alert" }, text)]);
    if (!(error instanceof Fault)) reportError(error);
  }
}

interface ButtonLook {
  icon?: IconName;
  /** Such as `primary`, `quiet`, `small` or a colour. With `icon-only`, the label is its tooltip. */
  class?: string;
}

/** Its work is an `attempt`, and a double click does it once. */
export function action(label: string, look: ButtonLook, work: () => unknown): HTMLButtonElement {
  const name = look.class?.includes("icon-only") ? label : null;
  const element = html(
    "button",
    { type: "button", class: `button ${look.class ?? ""}`, title: name, "aria-label": name },
    look.icon ? icon(look.icon) : null,
    name === null ? html("span", {}, label) : null,
  );
  element.addEventListener("click", (event) => event.detail !== 2 && void attempt(work));
  return element;
}

export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return html("label", { class: "field" }, html("span", {}, label), control);
}

export function menu(options: [value: string, label: string][], chosen?: string): HTMLSelectElement {
  const option = ([value, label]: [string, string]) =>
    html("option", { value, selected: value === chosen ? "" : null }, label);
  return html("select", {}, ...options.map(option));
}

export interface DialogButton {
  label: string;
  /** If this is refused, the dialog says why and stays open. */
  work?: () => unknown;
  class?: string;
}

let dialogCount = 0;

/** Enter takes the first button. Gives the index of the one that was taken, or null for none. */
export function dialog(title: string, body: Child[], buttons: DialogButton[] = []): Promise<number | null> {
  const id = `dialog-${++dialogCount}`;
  const refusal = html("p", { class: "refusal detail", role: "alert" });
  const submits = buttons.map(({ label, class: look }, index) =>
    html("button", { class: `button ${look ?? (index === 0 ? "primary" : "")}` }, label),
  );
  const leave = action(word(buttons.length > 0 ? "studio-cancel" : "studio-close"), {}, () => element.close());
  const form = html("form", {}, html("h2", { id }, title), ...body, refusal);
  form.append(html("div", { class: "row" }, ...submits, leave));
  const element = html("dialog", { "aria-labelledby": id }, form);
  let taken: number | null = null;
  let isBusy = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    const index = Math.max(0, submits.indexOf(event.submitter as HTMLButtonElement));
    try {
      await buttons[index]?.work?.();
      taken = index;
      element.close();
    } catch (error) {
      refusal.textContent = error instanceof Fault ? error.message : String(error);
    }
    isBusy = false;
  });
  document.body.append(element);
  element.showModal();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  return new Promise((resolve) =>
    element.addEventListener("close", () => {
      element.remove();
      resolve(taken);
    }),
  );
}

export function download(name: string, content: string | Uint8Array, type: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
