import { counted } from "../results/text.ts";
import { showDialog } from "../support/dialog.ts";
import { button, h, icon, iconButton, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import type { Sheet } from "./sheet.ts";
import type { Shelf } from "./shelf.ts";

export interface SheetActions {
  title: string;
  rename(title: string): void;
  open(id: string): void;
  create(): void;
  openFile(): void;
  discard(id: string): void;
}

function describe({ origin, cells, saved }: Sheet): string {
  const count = counted(cells.filter((cell) => cell.text !== "").length, "cell");
  const time = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [{ own: "", link: "From a link", lesson: "Lesson" }[origin], count, time]
    .filter(Boolean)
    .join(" · ");
}

/** Every worksheet that this browser keeps. */
export function showSheetsDialog(shelf: Shelf, actions: SheetActions): void {
  const thenClose = (action: () => void) => (): void => {
    dialog.close();
    action();
  };
  const row = (id: string, sheet: Sheet): HTMLElement => {
    const open = thenClose(() => actions.open(id));
    const discard = (): void => {
      actions.discard(id);
      const undo = (): void => {
        shelf.slot(id).save(sheet);
        list();
      };
      const remark = h("div", { class: "muted" }, `${sheet.title} is deleted.`);
      setChildren(element, remark, button("Undo", undo, "small"));
    };
    const element = h(
      "li",
      {},
      h(
        "button",
        { type: "button", class: "found", onclick: open },
        h("span", {}, sheet.title),
        h("span", { class: "muted" }, describe(sheet)),
      ),
      iconButton(icons.bin, `Delete ${sheet.title}`, discard),
    );
    return element;
  };
  const rows = h("ul", { class: "listing" });
  const list = (): void => setChildren(rows, ...shelf.all().map(({ id, sheet }) => row(id, sheet)));
  const name = h("input", { class: "field", value: actions.title, maxlength: 80 });
  name.addEventListener("input", () => {
    actions.rename(name.value.trim() || "Worksheet");
    list();
  });
  list();
  const create = thenClose(() => actions.create());
  const openFile = thenClose(() => actions.openFile());
  const dialog = showDialog(
    "Worksheets",
    h("label", { class: "row" }, "This one is called", name),
    h(
      "div",
      { class: "row wraps" },
      button([icon(icons.plus), "New worksheet"], create, "primary"),
      button([icon(icons.open), "Open a .cgt file"], openFile),
    ),
    rows,
  );
}
