import { prose } from "../results/text.ts";
import { h, setChildren } from "../support/dom.ts";
import { type Cell, type CellHost, cellMenu } from "./cell.ts";
import type { CellData } from "./sheet.ts";

/** Lines run together, as they do in a comment, unless they are indented. */
function paragraphsOf(text: string): HTMLElement[] {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) =>
      /^ /m.test(paragraph) ? h("pre", {}, paragraph) : h("p", {}, ...prose(paragraph)),
    );
}

/** Prose between the cells, which a click opens for editing. */
export class NoteCell implements Cell {
  readonly element: HTMLElement;

  private readonly shown = h("div", { class: "note-text", tabindex: 0, title: "Click to edit" });
  private readonly field = h("textarea", { class: "field", "aria-label": "Note", hidden: true });

  constructor(
    readonly data: CellData,
    private readonly host: CellHost,
  ) {
    const { shown, field } = this;
    this.element = h("div", { class: "cell note-cell" }, shown, field, cellMenu(this, host));
    shown.addEventListener("click", () => {
      if (getSelection()?.isCollapsed !== false) this.focus();
    });
    shown.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.focus();
    });
    field.addEventListener("input", () => this.onEdit());
    field.addEventListener("blur", () => this.display());
    field.value = data.text;
    this.display();
  }

  focus(): void {
    this.shown.hidden = true;
    this.field.hidden = false;
    this.fit();
    this.field.focus();
    this.host.onFocus(this);
  }

  type(text: string): void {
    this.focus();
    this.field.setRangeText(text, this.field.selectionStart, this.field.selectionEnd, "end");
    this.onEdit();
  }

  destroy(): void {
    this.element.remove();
  }

  private onEdit(): void {
    this.data.text = this.field.value;
    this.fit();
    this.host.onChange();
  }

  private fit(): void {
    this.field.style.height = "auto";
    this.field.style.height = `${this.field.scrollHeight + 2}px`;
  }

  private display(): void {
    const empty = h("p", { class: "muted" }, "An empty note");
    setChildren(this.shown, ...(this.data.text.trim() ? paragraphsOf(this.data.text) : [empty]));
    this.shown.hidden = false;
    this.field.hidden = true;
  }
}
