import type { Layout, Step } from "../engine/events.ts";
import { type Child, h } from "../support/dom.ts";
import { pictureElement } from "./picture.ts";
import { textBlock } from "./text.ts";

const scaleOfLead = 0.8;
const scaleOfItem = 0.55;

function tableOf({ rows, hasHeading, hasTotal }: NonNullable<Layout["table"]>): HTMLElement {
  const lines = rows.map((row, index) => {
    const isHeading = hasHeading && index === 0;
    const isTotal = hasTotal && index === rows.length - 1;
    return h(
      "tr",
      { class: isHeading ? "heading" : isTotal && "total" },
      ...row.map((cell, column) => h(isHeading || column === 0 ? "th" : "td", {}, cell)),
    );
  });
  return h("div", { class: "scrolls" }, h("table", { class: "sums" }, h("tbody", {}, ...lines)));
}

function partsOf({ lead, svg, items, table, closing }: Layout): Child[] {
  const itemElements = items.map((item) =>
    h(
      "li",
      { class: item.text.startsWith(" ") && "reply" },
      item.svg && pictureElement(item.svg, scaleOfItem),
      h("span", {}, item.text),
    ),
  );
  return [
    lead && textBlock(lead),
    svg && h("div", { class: "scrolls" }, pictureElement(svg, scaleOfLead)),
    items.length > 0 && h("ul", { class: "step-items" }, ...itemElements),
    table && tableOf(table),
    closing && textBlock(closing),
  ];
}

/** Some working. */
export function renderSteps(steps: Step[]): HTMLElement {
  const items = steps.map(({ text, layout }) =>
    h("li", {}, ...(layout ? partsOf(layout) : [textBlock(text)])),
  );
  return h("ol", { class: "steps" }, ...items);
}
