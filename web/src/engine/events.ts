// What the engine reports, as engine/events.cpp writes it.

/** A stretch of a script. `from` and `to` are offsets in its JavaScript string. */
export interface Place {
  file: string;
  line: number;
  from: number;
  to: number;
  /** The first line is these three in a row. */
  before: string;
  marked: string;
  after: string;
}

/** An object of the language. There are more kinds than the page knows, so `text` always serves. */
export interface Shown {
  kind: string;
  text: string;
  /** Of a game or an entity. It means something only to the worker that gave it. */
  handle?: number;
  isGame?: boolean;
  /** Of a short list. */
  items?: Shown[] | null;
}

export interface Layout {
  lead: string;
  svg: string | null;
  items: { text: string; svg: string | null }[];
  table?: { rows: string[][]; hasHeading: boolean; hasTotal: boolean };
  closing: string;
}

export interface Step {
  rule: string;
  text: string;
  layout?: Layout;
}

export interface Objection {
  claim: string;
  parts: { label: string; shown: Shown }[];
  steps: Step[];
}

export type FailureKind = "error" | "limit" | "interrupt";

export interface EngineEvent {
  kind:
    | FailureKind
    | "result"
    | "print"
    | "picture"
    | "check"
    | "explanation"
    | "game"
    | "note"
    | "tally"
    | "timing";
  text: string;
  place?: Place | null;
  holds?: boolean;
  /** Of checks that held again, in a loop. */
  count?: number;
  shown?: Shown;
  /** The first row and the first column are headings. */
  table?: Shown[][];
  /** Null if the picture is too crowded for one. */
  svg?: string | null;
  tikz?: string;
  steps?: Step[];
  objection?: Objection;
  callers?: { name: string; place: Place | null }[];
  moreCallers?: number;
}

export interface Progress {
  seconds: number;
  positions: number;
}

export function isFailure(event: EngineEvent): boolean {
  return event.kind === "error" || event.kind === "limit" || event.kind === "interrupt";
}
