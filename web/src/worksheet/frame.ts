import { button, h, icon, iconButton } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { type MenuItem, showMenu } from "../support/menu.ts";
import { keypad } from "./keypad.ts";
import type { Worksheet } from "./worksheet.ts";

export interface Commands {
  showSheets: () => void;
  showOwnSheet: () => void;
  openFile: () => void;
  download: () => void;
  toggleHelp: () => void;
  menu: () => MenuItem[];
}

const suggestions = [
  "{0 | 1}",
  "↑ + ↑ + *",
  "domineering(3, 4)",
  'explain hackenbush("BRR")',
  "winning_moves(nim(3, 4, 5))",
  "thermograph({3 | {1 | -2}})",
  "table(domineering, 1..3, 1..4)",
  "check 1/2 + 1/2 = *",
];

function tool(path: string, label: string, run: () => void): HTMLElement {
  const element = button([icon(path), h("span", {}, label)], run, "quiet tool");
  element.setAttribute("aria-label", label);
  return element;
}

/** All that surrounds the cells: the toolbar above, and the symbols and Stop below. */
export class Frame {
  readonly element: HTMLElement;

  private worksheet: Worksheet | undefined;
  private readonly title = h("span");
  private readonly paper = h("div", { class: "paper" });
  private readonly linkBanner: HTMLElement;
  private readonly welcome = h(
    "div",
    { class: "welcome" },
    h("p", { class: "muted" }, "Or try one of these. Click a game in a result to ask about it."),
    h(
      "div",
      { class: "chips" },
      ...suggestions.map((text) => button(text, () => this.worksheet?.enter(text), "chip")),
    ),
  );
  private readonly stop = button([icon(icons.stop), "Stop"], () => this.worksheet?.stop(), "stop");
  private readonly run = button(
    [icon(icons.play), "Run"],
    () => this.worksheet?.run(this.worksheet.current, { movesOn: true }),
    "primary",
  );

  constructor(commands: Commands, help: HTMLElement) {
    const more = iconButton(icons.more, "More", () => showMenu(more, commands.menu()));
    const sheets = button([this.title, icon(icons.expand)], commands.showSheets, "quiet title");
    sheets.title = "Your worksheets";
    const toolbar = h(
      "div",
      { class: "sheet-bar" },
      h("h2", {}, sheets),
      tool(icons.play, "Run all", () => this.worksheet?.runAll()),
      tool(icons.open, "Open", commands.openFile),
      tool(icons.download, "Download", commands.download),
      tool(icons.help, "Help", commands.toggleHelp),
      more,
    );
    this.linkBanner = h(
      "p",
      { class: "banner" },
      "This came from a link. Your own work is as you left it.",
      button("Go to my worksheet", commands.showOwnSheet, "small"),
    );
    this.run.addEventListener("mousedown", (event) => event.preventDefault());
    this.stop.addEventListener("mousedown", (event) => event.preventDefault());
    const keys = keypad((text) => this.worksheet?.current.type(text));
    this.paper.append(this.welcome);
    const column = h(
      "div",
      { class: "column" },
      toolbar,
      this.linkBanner,
      h("div", { class: "scroller" }, this.paper),
      h("div", { class: "dock" }, keys, this.stop, this.run),
    );
    this.element = h("div", { class: "worksheet" }, column, help);
    this.element.addEventListener("keydown", ({ key, defaultPrevented }) => {
      if (key === "Escape" && !defaultPrevented) this.worksheet?.stop();
    });
  }

  show(worksheet: Worksheet): void {
    if (worksheet !== this.worksheet) {
      const isAnother = worksheet.sheet.title !== this.worksheet?.sheet.title;
      this.worksheet?.element.remove();
      this.worksheet = worksheet;
      this.paper.prepend(worksheet.element);
      if (isAnother) this.paper.parentElement?.scrollTo(0, 0);
    }
    this.title.textContent = worksheet.sheet.title;
    this.linkBanner.hidden = worksheet.sheet.origin !== "link";
    this.welcome.hidden = !worksheet.isEmpty;
    this.stop.hidden = !worksheet.isBusy;
  }
}
