import type { App } from "../shell/view.ts";
import { toast } from "../support/toast.ts";
import type { Reader } from "./reader.ts";
import type { Sheet } from "./sheet.ts";
import type { Shelf } from "./shelf.ts";
import { Worksheet } from "./worksheet.ts";

export interface OpenSheet {
  id: string;
  worksheet: Worksheet;
  /** Ends its watch on other tabs. */
  watch: AbortController;
  /** Set while there is something to save. */
  saveTimer?: ReturnType<typeof setTimeout>;
}

export interface DeskListener {
  /** The sheet in front, its id or what it is doing may have changed. */
  refresh(): void;
  showHelp(name?: string): void;
}

// Each has a worker. One that is closed gets its names back from its definitions.
const mostOpen = 3;
const millisecondsBeforeSave = 250;

/** The sheets that are open in this tab, of which one is in front. It keeps them saved. */
export class Desk {
  /** The one in front is the last. */
  private sheets: OpenSheet[] = [];

  constructor(
    private readonly app: App,
    private readonly reader: Reader,
    private readonly shelf: Shelf,
    private readonly listener: DeskListener,
  ) {
    addEventListener("pagehide", () => this.saveAll());
    addEventListener("blur", () => this.saveAll());
    document.addEventListener("visibilitychange", () => this.saveAll());
  }

  get front(): OpenSheet | undefined {
    return this.sheets.at(-1);
  }

  /** Brings a sheet to the front, if there is one with that id. */
  open(id: string): Worksheet | undefined {
    const open = this.sheets.find((candidate) => candidate.id === id);
    if (open) return this.bringForward(open);
    const stored = this.shelf.slot(id).load();
    return stored && this.bringForward(this.start(id, stored));
  }

  /** The same, and if there is none, this sheet takes the id. */
  openOrStart(id: string, sheet: Sheet): Worksheet {
    return this.open(id) ?? this.bringForward(this.start(id, sheet));
  }

  /** Closes it, and takes it off the shelf. */
  discard(id: string): void {
    const open = this.sheets.find((candidate) => candidate.id === id);
    if (open) this.close(open);
    this.shelf.slot(id).remove();
  }

  saveAll(): void {
    for (const open of this.sheets) this.save(open);
  }

  private bringForward(open: OpenSheet): Worksheet {
    this.sheets = [...this.sheets.filter((other) => other !== open), open];
    for (const old of this.sheets.slice(0, -mostOpen)) {
      if (old.worksheet.isBusy) continue;
      this.save(old);
      this.close(old);
    }
    this.listener.refresh();
    return open.worksheet;
  }

  private start(id: string, sheet: Sheet): OpenSheet {
    const onChange = (): void => {
      if (!this.sheets.includes(open)) return;
      open.saveTimer ??= setTimeout(() => this.save(open), millisecondsBeforeSave);
      this.listener.refresh();
    };
    const worksheet = new Worksheet(sheet, this.app, this.reader, {
      onChange,
      onBusy: () => this.listener.refresh(),
      showHelp: (name) => this.listener.showHelp(name),
    });
    const open: OpenSheet = { id, worksheet, watch: new AbortController() };
    this.watch(open);
    return open;
  }

  /** Takes up what another tab has saved, unless there is work here that it would replace. */
  private watch(open: OpenSheet): void {
    const adopt = (sheet: Sheet | undefined): void => {
      if (!sheet || open.saveTimer !== undefined || open.worksheet.isBusy) return;
      const index = this.sheets.indexOf(open);
      this.close(open);
      this.sheets.splice(index, 0, this.start(open.id, sheet));
      this.listener.refresh();
    };
    this.shelf.slot(open.id).onChange(adopt, open.watch.signal);
  }

  private save(open: OpenSheet): void {
    if (open.saveTimer === undefined) return;
    clearTimeout(open.saveTimer);
    open.saveTimer = undefined;
    const id = this.shelf.save(open.id, open.worksheet.sheet);
    if (id === open.id) return;
    open.watch.abort();
    Object.assign(open, { id, watch: new AbortController() });
    this.watch(open);
    this.listener.refresh();
    toast("Another tab changed this worksheet too, so yours goes on as a copy.");
  }

  private close(open: OpenSheet): void {
    clearTimeout(open.saveTimer);
    open.watch.abort();
    this.sheets = this.sheets.filter((other) => other !== open);
    open.worksheet.destroy();
  }
}
