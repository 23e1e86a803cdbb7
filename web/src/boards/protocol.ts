// What engine/play/play_requests.cpp says of rulesets, and of positions that are being set up.
import type { Subject } from "../engine/protocol.ts";
import type { Ink, Part, Spot, Verdict } from "../play/protocol.ts";

/** A character of a board, other than ".". */
export interface BoardSymbol {
  letter: string;
  label: string;
  ink: Ink;
  look: Spot["look"];
  /** A long piece is its letter twice. */
  span: "none" | "across" | "down";
  isOneToARow: boolean;
}

/** As engine/play/rulesets.hpp describes. */
export interface Ruleset {
  title: string;
  name: string;
  help: string;
  setup: "board" | "row" | "heaps" | "numbers" | "graph";
  start: string;
  symbols: BoardSymbol[];
  fields: string[];
  family: string;
  fieldStarts: string[];
}

declare module "../engine/protocol.ts" {
  interface Requests {
    "boards.rulesets": { arguments: Record<string, never>; reply: Ruleset[] };
    "boards.parts": { arguments: Subject; reply: Part[] };
    "boards.verdict": {
      arguments: { subject: Subject; isMisere: boolean; seconds: number };
      reply: Verdict;
    };
  }
}
