import { chooser, minusIcon, setEnabled } from "../play/controls.ts";
import { swatch } from "../play/ink.ts";
import { showDialog } from "../support/dialog.ts";
import { button, h, icon, iconButton } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { keyMeanings } from "./keys.ts";
import type { Tool } from "./pen.ts";
import { repeatOf } from "./repeats.ts";

const paths = {
  infinite: "M12 12c-2-3-3.5-4-5-4a4 4 0 000 8c1.5 0 3-1 5-4s3.5-4 5-4a4 4 0 010 8c-1.5 0-3-1-5-4",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  erase: "M20 20H9l-5-5L15 4l6 6-10 10M9 10l6 6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
};

export const toolKeys: Record<string, Tool> = {
  b: "blue",
  r: "red",
  g: "green",
  i: "infinite",
  m: "move",
  e: "erase",
};

export interface Commands {
  choose(tool: Tool): void;
  /** For the infinite tool. */
  setRepeat(repeat: string): void;
  undo(): void;
  redo(): void;
  clear(): void;
  play(): void;
  edit(): void;
  zoom(factor: number): void;
  fit(): void;
}

export const zoomStep = 1.3;

function showHelp(): void {
  const ways = [
    "Drag to draw an edge, or click its ends one after another. Start on the ground.",
    "Drag out from a vertex and back for a loop. Click an edge to change its colour.",
    "Infinite draws edges that repeat for ever: type their letters, such as BR, beside it.",
    "Move drags vertices, bends edges, and joins two vertices that meet.",
    "To look around, drag the background with Move, or use two fingers or the wheel.",
  ];
  const keys = keyMeanings.flatMap(([key, meaning]) => [h("dt", {}, key), h("dd", {}, meaning)]);
  showDialog(
    "Hackenbush",
    h(
      "p",
      {},
      "Left cuts blue edges, Right cuts red ones, and either may cut green. Whatever loses its " +
        "path to the ground falls. A player who cannot cut loses. The value says how many moves " +
        "Left is ahead.",
    ),
    h("ul", { class: "ways" }, ...ways.map((way) => h("li", {}, way))),
    h("h3", {}, "By keyboard, with the focus on the picture"),
    h("dl", { class: "keys" }, ...keys),
  );
}

/** What is not a repeat is marked as it is typed, and the last that was one stays in use. */
function repeatField(change: (repeat: string) => void): HTMLElement {
  const hint = "Letters B and R, or only G. Brackets repeat a part of them for ever.";
  const oninput = (): void => {
    const repeat = repeatOf(input.value);
    input.setAttribute("aria-invalid", String(!repeat));
    if (repeat) change(repeat);
  };
  const input = h("input", {
    class: "field code",
    value: "BR",
    title: hint,
    spellcheck: "false",
    autocapitalize: "characters",
    oninput,
  });
  return h("label", { class: "row repeat-field", hidden: true }, "Repeat", input);
}

/** The buttons above the picture, and those in its corner. */
export class Toolbar {
  readonly drawing: HTMLElement;
  readonly playing: HTMLElement;
  readonly corner: HTMLElement;
  readonly playButton: HTMLElement;

  private readonly tools;
  private readonly repeat: HTMLElement;
  private readonly undo: HTMLElement;
  private readonly redo: HTMLElement;

  constructor(commands: Commands) {
    const label = (text: string): HTMLElement => h("span", { class: "tool-name" }, text);
    this.tools = chooser<Tool>(
      "Tool",
      [
        ["blue", swatch("blue"), label("Blue")],
        ["red", swatch("red"), label("Red")],
        ["green", swatch("green"), label("Green")],
        ["infinite", icon(paths.infinite), label("Infinite")],
        ["move", icon(paths.move), label("Move")],
        ["erase", icon(paths.erase), label("Erase")],
      ],
      (tool) => commands.choose(tool),
    );
    this.tools.element.classList.add("tools");
    this.repeat = repeatField((repeat) => commands.setRepeat(repeat));
    this.undo = iconButton(icons.undo, "Undo", () => commands.undo());
    this.redo = iconButton(icons.redo, "Redo", () => commands.redo());
    this.playButton = button([icon(icons.play), "Play"], () => commands.play(), "primary last");
    this.drawing = h(
      "div",
      { class: "toolbar" },
      this.tools.element,
      this.repeat,
      h(
        "div",
        {},
        this.undo,
        this.redo,
        iconButton(icons.bin, "Clear the picture", () => commands.clear()),
      ),
      iconButton(icons.help, "How to draw and play", showHelp),
      this.playButton,
    );
    this.playing = h(
      "div",
      { class: "toolbar" },
      button([icon(paths.pencil), "Back to drawing"], () => commands.edit()),
      iconButton(icons.help, "How to draw and play", showHelp),
    );
    this.corner = h(
      "div",
      { class: "corner" },
      iconButton(minusIcon, "Zoom out", () => commands.zoom(1 / zoomStep)),
      iconButton(icons.plus, "Zoom in", () => commands.zoom(zoomStep)),
      iconButton(paths.fit, "Show everything", () => commands.fit()),
    );
  }

  show(tool: Tool, history: { canUndo: boolean; canRedo: boolean }): void {
    this.tools.show(tool);
    this.repeat.hidden = tool !== "infinite";
    setEnabled(this.undo, history.canUndo);
    setEnabled(this.redo, history.canRedo);
  }
}
