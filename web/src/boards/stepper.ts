import { minusIcon } from "../play/controls.ts";
import { h, iconButton } from "../support/dom.ts";
import { icons } from "../support/icons.ts";

/** A whole number, with buttons for one less and one more. */
export function stepper(
  label: string,
  value: number,
  [least, most]: readonly [number, number],
  change: (value: number) => void,
): HTMLElement {
  const set = (wanted: number): void => {
    if (Number.isFinite(wanted)) value = Math.min(Math.max(Math.round(wanted), least), most);
    input.value = String(value);
    change(value);
  };
  const input = h("input", {
    class: "field",
    type: "number",
    inputmode: "numeric",
    min: least,
    max: most,
    value,
    "aria-label": label,
    onchange: () => set(input.valueAsNumber),
  });
  return h(
    "div",
    { class: "stepper" },
    h("span", { class: "muted", "aria-hidden": true }, label),
    h(
      "div",
      {},
      iconButton(minusIcon, `${label}: one less`, () => set(value - 1)),
      input,
      iconButton(icons.plus, `${label}: one more`, () => set(value + 1)),
    ),
  );
}
