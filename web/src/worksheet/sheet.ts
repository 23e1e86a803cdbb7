import { type EngineEvent, isFailure } from "../engine/events.ts";
import { type Format, isRecord } from "../support/storage.ts";
import type { Files } from "./requests.ts";

/** What came of running a cell. */
export interface Run {
  /** The cell as it was then, and its name in the places of the events. */
  text: string;
  name: string;
  events: EngineEvent[];
  /** The files that it wrote. */
  paths: string[];
}

export interface CellData {
  kind: "code" | "note";
  text: string;
  run?: Run;
  /** It came from a script in which it was set aside, so running all goes on if it fails. */
  isSetAside?: boolean;
}

export interface Sheet {
  title: string;
  origin: "own" | "link" | "lesson";
  /** Under examples/, where its `load`s start. */
  folder?: string;
  cells: CellData[];
  /** The user's names, and a script that defines them again. */
  names: string[];
  definitions: string;
  files: Files;
  /** When it was last saved, in milliseconds since 1970. It also tells two tabs' saves apart. */
  saved: number;
}

export function newSheet(title: string, origin: Sheet["origin"], cells: CellData[] = []): Sheet {
  return { title, origin, cells, names: [], definitions: "", files: {}, saved: 0 };
}

/** The run of the cell's present text, if it has had one. */
export function currentRun(cell: CellData): Run | undefined {
  return cell.run?.text === cell.text ? cell.run : undefined;
}

export function failureOf(cell: CellData): EngineEvent | undefined {
  return currentRun(cell)?.events.find(isFailure);
}

// Browsers give a site about five million characters. What is typed always comes first.
const mostStoredOfRun = 60_000;
export const mostStoredOfFile = 250_000;

const runSizes = new WeakMap<Run, number>();

function storedRun(run: Run): Run | undefined {
  const size = runSizes.get(run) ?? JSON.stringify(run).length;
  runSizes.set(run, size);
  return size <= mostStoredOfRun ? run : undefined;
}

/** Without the results and files that are too large to keep. */
export function forStorage(sheet: Sheet, { keepsResults }: { keepsResults: boolean }): Sheet {
  const cells = sheet.cells.map(({ run, ...cell }) => ({
    ...cell,
    run: run && keepsResults ? storedRun(run) : undefined,
  }));
  const files = Object.entries(sheet.files).filter(([, { length }]) => length <= mostStoredOfFile);
  return { ...sheet, cells, files: Object.fromEntries(files) };
}

function isRun(data: unknown): boolean {
  return isRecord(data) && Array.isArray(data.events) && Array.isArray(data.paths);
}

function isCell(data: unknown): data is CellData {
  return isRecord(data) && typeof data.text === "string" && (!data.run || isRun(data.run));
}

export const sheetFormat: Format<Sheet> = {
  version: 1,
  read(data) {
    if (!isRecord(data) || typeof data.title !== "string") return undefined;
    if (!Array.isArray(data.cells) || !data.cells.every(isCell)) return undefined;
    return { ...newSheet(data.title, "own"), ...data };
  },
};
