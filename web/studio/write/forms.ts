// The forms behind the buttons that add to a trail. Rust writes the YAML.

import { type Child, html } from "../../src/dom";
import { action, dialog, field, menu, toast } from "../controls";
import { Fault } from "../engine";
import type { Studio } from "../studio";
import { word } from "../words";
import type { Addition, Effect, NewChoice, Outline } from "./calls";
import { dataUrl, madeSmall } from "./pictures";

const MAX_CHOICES = 6;
const MAX_NUMBER = 1_000_000;

export interface Form {
  body: Child[];
  read(): Addition;
}

function line(example: `studio-${string}`, isRequired = true): HTMLInputElement {
  const required = isRequired ? "" : null;
  return html("input", { placeholder: word(example), required, pattern: ".*\\S.*" });
}

function number(value: number | "", least: number, step = 1): HTMLInputElement {
  return html("input", {
    type: "number",
    value,
    min: least,
    max: MAX_NUMBER,
    step,
    required: value === "" ? null : "",
  });
}

function row(...fields: Child[]): HTMLElement {
  return html("div", { class: "row" }, ...fields);
}

export function stopForm({ stops, distances, unit }: Outline): Form {
  const gaps = distances.slice(1).map((to, index) => ({ from: distances[index] ?? 0, to }));
  const [widest] = gaps.sort((one, other) => other.to - other.from - (one.to - one.from));
  const name = line("studio-example-stop");
  const distance = number(widest ? Math.ceil((widest.from + widest.to) / 2) : 10, 1);
  const about = line("studio-example-about", false);
  const store = html("input", { type: "checkbox" });
  const between = html("p", { class: "note", role: "status" });
  const update = (): void => {
    const next = distances.findIndex((far) => far >= distance.valueAsNumber);
    const named = (index: number) => `${stops.at(index)?.name} (${distances.at(index)})`;
    between.textContent =
      next < 1
        ? word("studio-stop-last", { before: named(-1) })
        : word("studio-stop-between", { before: named(next - 1), after: named(next) });
  };
  distance.addEventListener("input", update);
  update();
  return {
    body: [
      row(field(word("studio-field-name"), name), field(word("studio-field-distance", { unit }), distance)),
      between,
      field(word("studio-field-arriving"), about),
      html("label", { class: "row" }, store, word("studio-field-store")),
    ],
    read: () => ({
      kind: "stop",
      name: name.value,
      distance: distance.valueAsNumber,
      about: about.value,
      has_store: store.checked,
    }),
  };
}

function effectsOf({ items, has_money }: Outline): [label: string, effect: Effect][] {
  const effects: [string, Effect][] = [[word("studio-effect-days"), { on: "days", amount: 1 }]];
  if (has_money) effects.push([word("studio-effect-pay"), { on: "cash", amount: -1 }]);
  if (has_money) effects.push([word("studio-effect-earn"), { on: "cash", amount: 1 }]);
  for (const { id, name } of items) {
    effects.push([word("studio-effect-lose", { name }), { on: "item", id, amount: -1 }]);
    effects.push([word("studio-effect-gain", { name }), { on: "item", id, amount: 1 }]);
  }
  return effects;
}

function choiceFields(outline: Outline, index: number): { element: HTMLElement; read(): NewChoice } {
  const label = line(`studio-example-label-${index % 2}`, index < 2);
  const says = line(`studio-example-result-${index % 2}`, false);
  const effects = effectsOf(outline);
  const effect = menu([
    ["", word("studio-effect-none")],
    ...effects.map(([text], at): [string, string] => [`${at}`, text]),
  ]);
  const amount = number(1, 1);
  amount.disabled = true;
  effect.addEventListener("change", () => {
    amount.disabled = effect.value === "";
  });
  const element = html(
    "div",
    { class: "choice", role: "group", "aria-label": word("studio-field-choice", { number: index + 1 }) },
    field(word("studio-field-choice", { number: index + 1 }), label),
    field(word("studio-field-result"), says),
    field(word("studio-field-effect"), effect),
    field(word("studio-field-amount"), amount),
  );
  const read = (): NewChoice => {
    const unit = effect.value === "" ? undefined : effects[Number(effect.value)]?.[1];
    return {
      label: label.value,
      says: says.value,
      effect: unit ? { ...unit, amount: unit.amount * amount.valueAsNumber } : null,
    };
  };
  return { element, read };
}

export function dilemmaForm(outline: Outline): Form {
  const says = line("studio-example-dilemma");
  const stops = outline.stops.map(({ id, name }): [string, string] => [id, word("studio-at-stop", { name })]);
  const stop = menu([...stops, ["", word("studio-by-chance")]], outline.stops[1]?.id);
  const choices = [0, 1].map((index) => choiceFields(outline, index));
  const list = html("div", { class: "choices" }, ...choices.map(({ element }) => element));
  const more = action(word("studio-another-choice"), { icon: "plus", class: "small" }, () => {
    const added = choiceFields(outline, choices.length);
    more.hidden = choices.push(added) === MAX_CHOICES;
    list.append(added.element);
    added.element.querySelector("input")?.focus();
  });
  const isFilled = ({ label, says }: NewChoice) => label.trim() !== "" || says.trim() !== "";
  return {
    body: [field(word("studio-field-happens"), says), field(word("studio-field-where"), stop), list, row(more)],
    read: () => ({
      kind: "dilemma",
      says: says.value,
      stop: stop.value || null,
      choices: choices.map(({ read }) => read()).filter(isFilled),
    }),
  };
}

export function personForm(): Form {
  const name = line("studio-example-person");
  const pronouns = menu(["she", "he", "they"].map((id) => [id, word(`studio-pronouns-${id}`)]));
  const about = line("studio-example-who", false);
  return {
    body: [
      row(field(word("studio-field-name"), name), field(word("studio-field-pronouns"), pronouns)),
      field(word("studio-field-who"), about),
    ],
    read: () => ({ kind: "person", name: name.value, about: about.value, pronouns: pronouns.value }),
  };
}

export function itemForm({ has_money }: Outline): Form {
  const name = line("studio-example-item");
  const start = number(1, 0);
  const price = number("", 0.01, 0.01);
  return {
    body: [
      field(word("studio-field-name"), name),
      row(field(word("studio-field-start"), start), has_money ? field(word("studio-field-price"), price) : null),
    ],
    read: () => ({ kind: "item", name: name.value, start: start.valueAsNumber, price: price.valueAsNumber || null }),
  };
}

export async function pictureForm(outline: Outline, file: File): Promise<Form> {
  const { stops, events, pictures, pictured_stops, pictured_events } = outline;
  const { name, bytes } = await madeSmall(file);
  const alt = line("studio-example-alt");
  const places = [
    { label: word("studio-at-opening"), stop: null, event: null },
    ...stops.map(({ id, name }) => ({ label: word("studio-at-stop", { name }), stop: id, event: null })),
    ...events.map(({ id, name }) => ({ label: word("studio-in-event", { name }), stop: null, event: id })),
  ];
  const isTaken = ({ stop, event }: (typeof places)[number]): boolean => {
    if (stop !== null) return pictured_stops.includes(stop);
    return event !== null ? pictured_events.includes(event) : pictures.some(({ id }) => id === "title");
  };
  const labels = places.map((place) =>
    isTaken(place) ? word("studio-replaces-picture", { place: place.label }) : place.label,
  );
  const firstFree = Math.max(
    0,
    places.findIndex((place) => !isTaken(place)),
  );
  const where = menu(
    labels.map((label, index) => [`${index}`, label]),
    `${firstFree}`,
  );
  const image = html("img", { class: "new-picture", src: await dataUrl(name, bytes), alt: "" });
  return {
    body: [image, field(word("studio-field-alt"), alt), field(word("studio-field-shown"), where)],
    read: () => {
      const { stop = null, event = null } = places[Number(where.value)] ?? {};
      return { kind: "picture", file_name: name, bytes, alt: alt.value, stop, event };
    },
  };
}

/** Asks what to add, adds it, and goes to it. */
export async function add(
  studio: Studio,
  kind: Addition["kind"],
  makeForm: (outline: Outline) => Form | Promise<Form>,
): Promise<void> {
  const outline = await studio.quick.call("outline", {});
  if (outline === null) throw new Fault(word("studio-refused-unreadable"));
  const form = await makeForm(outline);
  let goToIt = (): void => {};
  const work = async (): Promise<void> => {
    const added = await studio.checker.call("add", form.read());
    if ("Err" in added) throw new Fault(word(`studio-refused-${added.Err.why}`, { detail: added.Err.detail }));
    studio.project?.write(added.Ok.changes);
    goToIt = () => {
      studio.goTo(added.Ok.place);
      toast(word(kind === "stop" || kind === "dilemma" ? "studio-added-try" : "studio-added"));
    };
  };
  await dialog(word(`studio-add-${kind}-title`), form.body, [{ label: word("studio-add"), work }]);
  goToIt();
}
