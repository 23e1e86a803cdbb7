import { h, icon } from "./dom.ts";

export interface MenuItem {
  icon: string;
  label: string;
  run: () => void;
}

const margin = 8;

/** Opens a menu under a button, or over it if there is no room. */
export function showMenu(opener: HTMLElement, items: MenuItem[]): void {
  const buttons = items.map((item) => {
    const onclick = (): void => {
      menu.hidePopover();
      item.run();
    };
    return h("button", { type: "button", role: "menuitem", onclick }, icon(item.icon), item.label);
  });
  const onkeydown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = buttons.findIndex((button) => button === document.activeElement);
    buttons.at((index + step) % buttons.length)?.focus();
  };
  const menu = h("div", { class: "menu", role: "menu", popover: true, onkeydown }, ...buttons);
  menu.addEventListener("toggle", (event) => {
    if (event.newState === "closed") menu.remove();
  });
  document.body.append(menu);
  menu.showPopover();
  const { top, bottom, right } = opener.getBoundingClientRect();
  const fitsBelow = bottom + menu.offsetHeight + margin < innerHeight;
  menu.style.top = `${fitsBelow ? bottom : Math.max(top - menu.offsetHeight, margin)}px`;
  menu.style.left = `${Math.max(right - menu.offsetWidth, margin)}px`;
  buttons[0]?.focus();
}
