import { libraryFor } from "../lessons/examples.ts";
import type { App } from "../shell/view.ts";
import { h } from "../support/dom.ts";
import { toast } from "../support/toast.ts";
import type { Cell, CellHost } from "./cell.ts";
import { CodeCell } from "./code-cell.ts";
import { NoteCell } from "./note-cell.ts";
import type { Reader } from "./reader.ts";
import { Runner } from "./runner.ts";
import { type CellData, failureOf, type Sheet } from "./sheet.ts";

export interface WorksheetListener {
  /** There is something new to save. */
  onChange(): void;
  onBusy(): void;
  showHelp(name?: string): void;
}

interface Queued {
  cell: CodeCell;
  /** If it fails, the cells behind it are not run. */
  haltsOnFailure: boolean;
}

/** The cells of one sheet, with a calculator of their own. The last cell is always empty. */
export class Worksheet implements CellHost {
  readonly element = h("div", { class: "cells" });
  readonly runner: Runner;

  private cells: Cell[] = [];
  private focused: Cell | undefined;
  private queue: Queued[] = [];
  private isRunning = false;

  constructor(
    readonly sheet: Sheet,
    readonly app: App,
    readonly reader: Reader,
    private readonly listener: WorksheetListener,
  ) {
    this.runner = new Runner(app.newEngine(), sheet, () => libraryFor(sheet.folder));
    this.runner.onBusy = () => listener.onBusy();
    for (const data of sheet.cells.splice(0)) this.insert(data, this.cells.length);
    this.keepEmptyCell();
  }

  get isBusy(): boolean {
    return this.isRunning || this.runner.isBusy;
  }

  get isEmpty(): boolean {
    return this.cells.every(({ data }) => data.text === "");
  }

  /** The cell with the cursor, or that had it last. */
  get current(): Cell {
    return this.focused ?? this.keepEmptyCell();
  }

  /** Puts the text in a cell at the end, and runs it. */
  enter(text: string): void {
    const cell = this.keepEmptyCell();
    cell.type(text);
    this.run(cell, { movesOn: true });
  }

  /** From the top, with no names, as the command line would. A failure ends it. */
  runAll(): void {
    this.stop();
    this.runner.forgetNames();
    for (const cell of this.cells) {
      const isKnownToFail = cell.data.isSetAside ?? failureOf(cell.data)?.kind === "error";
      this.enqueue(cell, !isKnownToFail);
    }
  }

  stop(): void {
    this.clearQueue();
    this.runner.stop();
  }

  destroy(): void {
    this.clearQueue();
    this.runner.engine.reset();
    for (const cell of this.cells) cell.destroy();
    this.element.remove();
  }

  // ---- For the cells

  onChange(): void {
    this.listener.onChange();
  }

  onFocus(cell: Cell): void {
    this.focused = cell;
  }

  showHelp(name?: string): void {
    this.listener.showHelp(name);
  }

  run(cell: Cell, { movesOn }: { movesOn: boolean }): void {
    this.enqueue(cell, false);
    this.keepEmptyCell();
    if (movesOn) this.leave(cell, 1, "end");
  }

  leave(cell: Cell, step: -1 | 1, at: "start" | "end" = step > 0 ? "start" : "end"): boolean {
    if (step > 0) this.keepEmptyCell();
    const index = this.cells.indexOf(cell);
    const beyond = step > 0 ? this.cells.slice(index + 1) : this.cells.slice(0, index).reverse();
    const next = beyond.find(({ data }) => data.kind === "code");
    next?.focus(at);
    return next !== undefined;
  }

  addBeside(cell: Cell, kind: CellData["kind"], offset: 0 | 1): void {
    this.insert({ kind, text: "" }, this.cells.indexOf(cell) + offset).focus();
    this.onChange();
  }

  move(cell: Cell, step: -1 | 1): void {
    const index = this.cells.indexOf(cell);
    if (!this.cells[index + step]) return;
    this.takeOut(cell);
    this.place(cell, index + step);
    this.keepEmptyCell();
    this.onChange();
  }

  remove(cell: Cell): void {
    const index = this.cells.indexOf(cell);
    const isSpare = cell.data.text === "" && !cell.data.run;
    if (isSpare) this.leave(cell, -1);
    if (isSpare && index === this.cells.length - 1) return;
    this.takeOut(cell);
    this.queue = this.queue.filter((queued) => queued.cell !== cell);
    if (this.focused === cell) this.focused = undefined;
    cell.destroy();
    this.keepEmptyCell();
    this.onChange();
    const undo = (): void => {
      this.insert(cell.data, Math.min(index, this.cells.length - 1));
      this.onChange();
    };
    if (!isSpare) toast("The cell is deleted.", { label: "Undo", run: undo });
  }

  // ---- The list

  private insert(data: CellData, index: number): Cell {
    const cell = data.kind === "note" ? new NoteCell(data, this) : new CodeCell(data, this);
    this.place(cell, index);
    return cell;
  }

  private place(cell: Cell, index: number): void {
    this.element.insertBefore(cell.element, this.cells[index]?.element ?? null);
    this.cells.splice(index, 0, cell);
    this.sheet.cells.splice(index, 0, cell.data);
  }

  private takeOut(cell: Cell): void {
    const index = this.cells.indexOf(cell);
    this.cells.splice(index, 1);
    this.sheet.cells.splice(index, 1);
  }

  private keepEmptyCell(): Cell {
    const last = this.cells.at(-1);
    if (last?.data.kind === "code" && last.data.text.trim() === "" && !last.data.run) return last;
    return this.insert({ kind: "code", text: "" }, this.cells.length);
  }

  // ---- The queue

  private enqueue(cell: Cell, haltsOnFailure: boolean): void {
    if (!(cell instanceof CodeCell) || cell.data.text.trim() === "") return;
    if (this.queue.some((queued) => queued.cell === cell)) return;
    this.queue.push({ cell, haltsOnFailure });
    if (this.isRunning) cell.setWaiting(true);
    else void this.runQueue();
  }

  private clearQueue(): void {
    for (const { cell } of this.queue.splice(0)) cell.setWaiting(false);
  }

  private async runQueue(): Promise<void> {
    this.isRunning = true;
    for (let next = this.queue.shift(); next; next = this.queue.shift()) {
      await next.cell.run();
      const failure = failureOf(next.cell.data);
      if (next.haltsOnFailure && failure && failure.kind !== "interrupt") this.clearQueue();
      this.keepCursorInSight();
    }
    this.isRunning = false;
    this.listener.onBusy();
  }

  /** A result pushes the next cell down, perhaps off the screen. */
  private keepCursorInSight(): void {
    const last = this.cells.at(-1)?.element;
    if (last?.contains(document.activeElement)) last.scrollIntoView({ block: "nearest" });
  }
}
