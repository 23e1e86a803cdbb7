import type { App } from "../shell/view.ts";
import { h, iconButton } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { showMenu } from "../support/menu.ts";
import type { Reader } from "./reader.ts";
import type { Runner } from "./runner.ts";
import type { CellData, Sheet } from "./sheet.ts";

export interface Cell {
  readonly data: CellData;
  readonly element: HTMLElement;
  focus(at?: "start" | "end"): void;
  /** Types at the cursor. */
  type(text: string): void;
  destroy(): void;
}

/** The worksheet, as its cells see it. */
export interface CellHost {
  readonly app: App;
  readonly reader: Reader;
  readonly runner: Runner;
  readonly sheet: Sheet;
  onChange(): void;
  onFocus(cell: Cell): void;
  run(cell: Cell, options: { movesOn: boolean }): void;
  leave(cell: Cell, step: -1 | 1): boolean;
  addBeside(cell: Cell, kind: CellData["kind"], offset: 0 | 1): void;
  move(cell: Cell, step: -1 | 1): void;
  remove(cell: Cell): void;
  showHelp(name?: string): void;
}

export function cellMenu(cell: Cell, host: CellHost): HTMLElement {
  const opener = iconButton(icons.more, "Cell menu", () =>
    showMenu(opener, [
      { icon: icons.plus, label: "Add a cell above", run: () => host.addBeside(cell, "code", 0) },
      { icon: icons.plus, label: "Add a cell below", run: () => host.addBeside(cell, "code", 1) },
      { icon: icons.note, label: "Add a note above", run: () => host.addBeside(cell, "note", 0) },
      { icon: icons.up, label: "Move up", run: () => host.move(cell, -1) },
      { icon: icons.down, label: "Move down", run: () => host.move(cell, 1) },
      { icon: icons.bin, label: "Delete", run: () => host.remove(cell) },
    ]),
  );
  return h("div", { class: "cell-menu" }, opener);
}
