import about from "embedded:about";

import { showDialog } from "../support/dialog.ts";
import { h } from "../support/dom.ts";
import type { Slot, Store } from "../support/storage.ts";

/** Each becomes a data attribute of the root element. The first choice is the default. */
const settings = {
  theme: { title: "Colours", choices: { auto: "Automatic", light: "Light", dark: "Dark" } },
  size: { title: "Text size", choices: { normal: "Normal", large: "Large", huge: "Projector" } },
};
type Name = keyof typeof settings;
const names = Object.keys(settings) as Name[];

function slotFor(store: Store, name: Name): Slot<string> {
  const read = (data: unknown): string | undefined =>
    typeof data === "string" && data in settings[name].choices ? data : undefined;
  return store.slot(name, { version: 1, read });
}

export function startAppearance(store: Store): void {
  for (const name of names) {
    const [usual] = Object.keys(settings[name].choices);
    document.documentElement.dataset[name] = slotFor(store, name).load() ?? usual;
  }
}

function chooser(store: Store, name: Name): HTMLElement {
  const { title, choices } = settings[name];
  const group = h("div", { class: "segmented", role: "group", "aria-label": title });
  for (const [value, label] of Object.entries(choices)) {
    const onclick = (): void => {
      document.documentElement.dataset[name] = value;
      slotFor(store, name).save(value);
      for (const other of group.children)
        other.setAttribute("aria-pressed", String(other === choice));
    };
    const isChosen = document.documentElement.dataset[name] === value;
    const choice = h("button", { type: "button", "aria-pressed": isChosen, onclick }, label);
    group.append(choice);
  }
  return h("div", { class: "setting" }, h("span", {}, title), group);
}

export function showSettings(store: Store): void {
  const licences = about.licences.map(({ name, summary, text }) =>
    h(
      "details",
      { class: "licence" },
      h("summary", {}, name, " ", h("span", { class: "muted" }, summary)),
      h("pre", {}, text),
    ),
  );
  showDialog(
    "Settings and about",
    ...names.map((name) => chooser(store, name)),
    h("h3", {}, `Upstar ${about.version}`),
    h(
      "p",
      {},
      "A calculator for combinatorial games. All of it is in this one file, which uses no " +
        "network. Your work is kept in this browser, and nowhere else.",
    ),
    h("h3", {}, "Licences"),
    h("div", {}, ...licences),
  );
}
