// The stores and the people, beside the story.

import { byId, html } from "./dom";
import { figures } from "./figures";
import { image } from "./pictures";
import type { Glance, Member } from "./protocol";
import { word } from "./settings";

function drawMember({ name, about, fate, left = null, meters = [], portrait = null }: Member): HTMLElement {
  const remark = fate === null ? (left ?? about) : [word("page-dead"), fate].filter(Boolean).join(": ");
  const isThere = fate === null && left === null;
  const face = fate !== null ? "†" : ((portrait === null ? null : image(portrait, "")) ?? [...name][0] ?? "");
  return html(
    "li",
    { class: fate !== null ? "dead" : isThere ? null : "left" },
    html("span", { class: "initial", "aria-hidden": "true" }, face),
    html(
      "div",
      {},
      html("bdi", {}, name),
      remark === "" ? null : html("small", {}, ` ${remark}`),
      isThere && meters.length > 0 ? figures(meters) : null,
    ),
  );
}

/** Leaves what has not changed, so that a screen reader keeps its place in it. */
function redraw(id: string, children: HTMLElement[]): void {
  const parent = byId(id, HTMLElement);
  const isSame = children.every((child, index) => child.isEqualNode(parent.children[index] ?? null));
  if (!isSame || children.length !== parent.children.length) parent.replaceChildren(...children);
}

export class SidePanel {
  constructor() {
    const unfold = byId("unfold", HTMLButtonElement);
    unfold.addEventListener("click", () => {
      unfold.setAttribute("aria-expanded", String(byId("panel", HTMLElement).classList.toggle("unfolded")));
    });
  }

  show({ status, party, vacancies, chart }: Glance): void {
    const standing = status === null ? html("p", {}, chart.summary) : figures(status.lines);
    const seats = Array.from({ length: vacancies }, () =>
      html("li", { class: "initial vacant", "aria-hidden": "true" }),
    );
    redraw("figures", [standing]);
    redraw("members", [...party.map(drawMember), ...seats]);
    byId("sheet", HTMLDivElement).hidden = false;
  }
}
