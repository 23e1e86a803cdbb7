import type { Slot, Store } from "../support/storage.ts";
import { forStorage, type Sheet, sheetFormat } from "./sheet.ts";

const prefix = "sheet.";

export function newSheetId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

/** All the worksheets that the browser keeps, each under an id. Tabs share them. */
export class Shelf {
  constructor(private readonly store: Store) {}

  slot(id: string): Slot<Sheet> {
    return this.store.slot(prefix + id, sheetFormat);
  }

  /** The most recently saved come first. */
  all(): { id: string; sheet: Sheet }[] {
    return this.store
      .names(prefix)
      .map((name) => name.slice(prefix.length))
      .flatMap((id) => {
        const sheet = this.slot(id).load();
        return sheet ? [{ id, sheet }] : [];
      })
      .sort((a, b) => b.sheet.saved - a.sheet.saved);
  }

  /** Gives the id that it was saved under: a new one, if another tab has saved this one since. */
  save(id: string, sheet: Sheet): string {
    const stored = this.slot(id).load();
    const isContested = stored !== undefined && stored.saved !== sheet.saved;
    if (isContested) sheet.title += " (copy)";
    const place = isContested ? newSheetId() : id;
    sheet.saved = Math.max(Date.now(), sheet.saved + 1);
    const slot = this.slot(place);
    if (!slot.save(forStorage(sheet, { keepsResults: true }))) {
      slot.save(forStorage(sheet, { keepsResults: false }));
    }
    return place;
  }
}
