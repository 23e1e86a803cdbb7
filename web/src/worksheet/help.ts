import { prose } from "../results/text.ts";
import {
  button,
  type Child,
  h,
  icon,
  iconButton,
  searchField,
  setChildren,
} from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import type { Entry, Reader } from "./reader.ts";

const keys = [
  ["Enter", "Run the cell, if it is whole"],
  ["Shift Enter", "Run it in any case"],
  ["Alt Enter", "Start a new line"],
  ["Tab", "Complete a name, or a symbol such as \\up"],
  ["F1", "Help on the name at the cursor"],
  ["Esc", "Stop"],
] as const;

/** The reference, beside the worksheet. */
export class HelpPanel {
  readonly element: HTMLElement;

  private readonly body = h("div", { class: "help-body" });
  private readonly search = searchField("Search the reference", () => this.list());

  constructor(
    private readonly reader: Reader,
    private readonly tryExample: (script: string) => void,
  ) {
    const close = iconButton(icons.close, "Close help", () => (this.element.hidden = true));
    this.element = h(
      "aside",
      { class: "help", "aria-label": "Help", hidden: true },
      h("div", { class: "row" }, this.search, close),
      this.body,
    );
  }

  open(name?: string): void {
    this.element.hidden = false;
    const entry = name === undefined ? undefined : this.reader.entry(name);
    if (entry) this.showEntry(entry);
    else this.list();
  }

  private fill(...content: Child[]): void {
    setChildren(this.body, ...content);
    this.body.scrollTop = 0;
  }

  private list(): void {
    const word = this.search.value.trim().toLowerCase();
    this.fill(...(word === "" ? this.overview() : this.matches(word)));
  }

  private matches(word: string): Child[] {
    const has = (text: string): boolean => text.toLowerCase().includes(word);
    const rank = ({ name }: Entry): number => (name === word ? 0 : has(name) ? 1 : 2);
    const found = this.reader
      .reference()
      .filter(({ name, topic, help }) => has(name) || has(topic) || has(help))
      .sort((a, b) => rank(a) - rank(b))
      .map((entry) =>
        h(
          "button",
          { type: "button", class: "found", onclick: () => this.showEntry(entry) },
          h("code", {}, entry.name),
          h("span", { class: "muted" }, entry.help.replace(/(?<=\.) .*/s, "")),
        ),
      );
    return found.length > 0 ? found : [h("p", { class: "muted" }, "Nothing has that word.")];
  }

  private overview(): Child[] {
    const entries = this.reader.reference();
    const topics = [...new Set(entries.map((entry) => entry.topic))].flatMap((topic) => {
      const names = entries
        .filter((entry) => entry.topic === topic)
        .map((entry) => button(entry.name, () => this.showEntry(entry), "chip"));
      return [h("h3", {}, topic), h("div", { class: "chips" }, ...names)];
    });
    const rows = keys.flatMap(([key, use]) => [h("dt", {}, h("kbd", {}, key)), h("dd", {}, use)]);
    return [h("h3", {}, "Keys"), h("dl", { class: "shortcuts" }, ...rows), ...topics];
  }

  private showEntry({ signature, help, example, result }: Entry): void {
    const tryIt = (): void => {
      // On a narrow screen the panel covers the worksheet.
      if (getComputedStyle(this.element).position === "absolute") this.element.hidden = true;
      this.tryExample(example);
    };
    this.fill(
      h(
        "div",
        {},
        button([icon(icons.back), "Back"], () => this.list(), "quiet small"),
      ),
      h("pre", { class: "signature" }, signature),
      h("p", {}, ...prose(help)),
      h("h3", {}, "Example"),
      h("div", { class: "example" }, h("pre", {}, example), result && h("pre", {}, result)),
      h("div", {}, button([icon(icons.play), "Try it"], tryIt, "small")),
    );
  }
}
