import { button, h } from "./dom.ts";

const millisecondsShown = 6000;
let area: HTMLElement | undefined;

/** A short remark at the foot of the page, perhaps with one thing to do about it. */
export function toast(text: string, action?: { label: string; run: () => void }): void {
  area ??= document.body.appendChild(h("div", { class: "toasts", role: "status" }));
  const act = (): void => {
    element.remove();
    action?.run();
  };
  const element = h("div", { class: "toast" }, text, action && button(action.label, act, "small"));
  area.replaceChildren(element);
  setTimeout(() => element.remove(), action ? 2 * millisecondsShown : millisecondsShown);
}
