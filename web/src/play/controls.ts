// Small controls that the editor and the boards share.
import { type Child, h } from "../support/dom.ts";

export const minusIcon = "M5 12h14";

export interface Chooser<T> {
  element: HTMLElement;
  show(chosen: T): void;
}

/** Buttons of which one is pressed. */
export function chooser<T>(
  label: string,
  options: readonly (readonly [T, ...Child[]])[],
  choose: (value: T) => void,
): Chooser<T> {
  const buttons = options.map(([value, ...content]) =>
    h("button", { type: "button", onclick: () => choose(value) }, ...content),
  );
  return {
    element: h("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons),
    show(chosen) {
      buttons.forEach((each, index) => {
        each.setAttribute("aria-pressed", String(options[index]?.[0] === chosen));
      });
    },
  };
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return h("div", { class: "setting" }, h("span", {}, label), control);
}

/** A section of the side panel that opens on request. */
export function fold(
  title: Child,
  content: Child[],
  onToggle?: (isOpen: boolean) => void,
): HTMLDetailsElement {
  const details = h(
    "details",
    { class: "fold", ontoggle: () => onToggle?.(details.open) },
    h("summary", {}, title),
    h("div", { class: "fold-body" }, ...content),
  );
  return details;
}

/** A live region speaks each time that it is written, so this writes only a change. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The engine's messages and actions start in lower case. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Unlike `disabled`, this leaves the focus where it is. */
export function setEnabled(control: HTMLElement, isEnabled: boolean): void {
  control.setAttribute("aria-disabled", String(!isEnabled));
}
