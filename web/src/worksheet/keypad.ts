import { h } from "../support/dom.ts";

const symbols = {
  "↑": "up",
  "↓": "down",
  "*": "star",
  "±": "plus or minus",
  "½": "half",
  "|": "bar",
  "{": "opening brace",
  "}": "closing brace",
  "⇑": "double up",
  "⇓": "double down",
  "¼": "quarter",
  "⊕": "nim-sum",
  "≤": "at most",
  "≥": "at least",
  "∥": "confused with",
  '"': "quote",
  "↵": "new line",
};

/** Buttons for what keyboards lack. They leave the focus, and a phone's keyboard, as they are. */
export function keypad(type: (text: string) => void): HTMLElement {
  const keys = Object.entries(symbols).map(([symbol, name]) =>
    h(
      "button",
      {
        type: "button",
        title: name,
        onmousedown: (event) => event.preventDefault(),
        onclick: () => type(symbol === "↵" ? "\n" : symbol),
      },
      symbol,
    ),
  );
  return h("div", { class: "keypad", role: "toolbar", "aria-label": "Symbols" }, ...keys);
}
