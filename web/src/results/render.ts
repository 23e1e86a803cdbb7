import "./results.css";

import type { EngineEvent, Objection, Place, Shown } from "../engine/events.ts";
import { type Child, h } from "../support/dom.ts";
import { figureElement } from "./picture.ts";
import { renderSteps } from "./steps.ts";
import { counted, prose, textBlock } from "./text.ts";

export { renderSteps };

export interface Actions {
  /** Makes games clickable. */
  onGame?: (shown: Shown, element: HTMLElement) => void;
  /** The control for a script's `play`. */
  offerPlay?: (shown: Shown) => HTMLElement;
  /** Whether the reader can see the place already, underlined. */
  isInSight?: (place: Place) => boolean;
}

const longestLargeValue = 60;
const longestClickable = 4000;

function renderShown(shown: Shown, actions: Actions): Node | string {
  const { items, text } = shown;
  if (items) {
    const inner = items.flatMap((item, index) => [index > 0 && ", ", renderShown(item, actions)]);
    return h("span", { class: "list" }, "[", ...inner, "]");
  }
  const { onGame } = actions;
  // A plain number is a game too, but is more often a count.
  if (!onGame || !shown.isGame || shown.kind === "number") return text;
  // Unlike a <button>, it breaks across lines with the text around it.
  const element = h(
    "span",
    {
      class: "askable",
      role: "button",
      tabindex: 0,
      title: "Explain it, list its moves or play it",
      onclick: () => onGame(shown, element),
      onkeydown: (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onGame(shown, element);
      },
    },
    text,
  );
  return element;
}

function renderResult(event: EngineEvent, actions: Actions): HTMLElement {
  const { shown, text } = event;
  const isOneLine = !text.includes("\n") && text.length <= longestClickable;
  if (event.svg) {
    return h("div", {}, isOneLine && textBlock(text), figureElement(event.svg, event.tikz));
  }
  if (!shown || shown.kind === "string" || !isOneLine) return textBlock(text);
  const size = text.length <= longestLargeValue ? "value large" : "value";
  return h("p", { class: size }, renderShown(shown, actions));
}

function renderTable(rows: Shown[][], actions: Actions): HTMLElement {
  const lines = rows.map((row, index) => {
    const cells = row.map((cell, column) =>
      index > 0 && column > 0
        ? h("td", {}, renderShown(cell, actions))
        : h("th", { scope: index === 0 ? "col" : "row" }, cell.text),
    );
    return h("tr", { class: index === 0 && "heading" }, ...cells);
  });
  return h("div", { class: "scrolls" }, h("table", { class: "grid" }, h("tbody", {}, ...lines)));
}

function excerptOf(place: Place): HTMLElement {
  return h("code", { class: "excerpt" }, place.before, h("mark", {}, place.marked), place.after);
}

/** A cell's name, such as <cell 7>, would mean nothing to the reader. */
function nameOf(place: Place): string {
  return place.file.startsWith("<") ? `line ${place.line}` : `${place.file}, line ${place.line}`;
}

function placesOf(event: EngineEvent, actions: Actions): Child[] {
  const line = (lead: string, place?: Place | null): HTMLElement =>
    h("p", { class: "place" }, lead, place && `${nameOf(place)}: `, place && excerptOf(place));
  const { place, callers = [], moreCallers } = event;
  return [
    place && !actions.isInSight?.(place) && line("at ", place),
    ...callers.map(({ name, place }) => line(`in ${name}${place ? ", called at " : ""}`, place)),
    moreCallers !== undefined && line(`and ${counted(moreCallers, "more call")}`),
  ];
}

function callout(kind: string, title: string, ...content: Child[]): HTMLElement {
  return h("div", { class: `callout ${kind}` }, h("strong", {}, title), ...content);
}

function renderObjection({ claim, parts, steps }: Objection, actions: Actions): Child[] {
  const sides = parts.flatMap(({ label, shown }) => [
    h("dt", {}, label),
    h("dd", { class: "value" }, renderShown(shown, actions)),
  ]);
  return [
    h("code", { class: "claim" }, claim),
    sides.length > 0 && h("dl", { class: "sides" }, ...sides),
    steps.length > 0 && renderSteps(steps),
  ];
}

function renderCheck(event: EngineEvent, actions: Actions): HTMLElement {
  if (event.holds) return h("p", { class: "holds" }, "The check holds.");
  const reasons = event.objection
    ? renderObjection(event.objection, actions)
    : [textBlock(event.text)];
  return callout("failed-check", "This check fails", ...reasons, ...placesOf(event, actions));
}

function renderRemark(title: string, event: EngineEvent, actions: Actions): HTMLElement {
  const message = h("p", { class: "text" }, ...prose(event.text));
  return callout(event.kind, title, message, ...placesOf(event, actions));
}

export function renderEvent(event: EngineEvent, actions: Actions = {}): HTMLElement {
  if (event.table) return renderTable(event.table, actions);
  switch (event.kind) {
    case "result":
      return renderResult(event, actions);
    case "picture":
      return event.svg ? figureElement(event.svg, event.tikz) : textBlock(event.text);
    case "explanation":
      return event.steps ? renderSteps(event.steps) : textBlock(event.text);
    case "check":
      return renderCheck(event, actions);
    case "game":
      return (event.shown && actions.offerPlay?.(event.shown)) ?? textBlock(event.text);
    case "note":
      return renderRemark("Note", event, actions);
    case "error":
      return renderRemark("Error", event, actions);
    case "limit":
      return renderRemark("Out of reach", event, actions);
    case "interrupt":
      return callout("interrupt", "Stopped");
    default:
      return textBlock(event.text);
  }
}
