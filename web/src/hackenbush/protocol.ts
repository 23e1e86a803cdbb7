// What engine/play/hackenbush_requests.cpp answers. An edge is its index in the sketch.
import type { Subject } from "../engine/protocol.ts";
import type { Curve, Point } from "../play/curves.ts";
import type { Colour, Player, Verdict } from "../play/protocol.ts";

/** What an edge is made of: a Colour, or edges that repeat for ever, as "[RB]". */
export type Stuff = string;

/** A picture with no geometry. Each foot is called "ground". */
export interface Sketch {
  edges: [string, string, Stuff][];
  isChildish: boolean;
}

export interface Survey {
  /** Those that reach the ground. The script, its moves and its working number them from 1. */
  standing: number[];
  plants: number[][];
  script: string;
}

export interface Values extends Verdict {
  plants: (string | null)[];
}

/** Of an edge that does not repeat. */
export interface Cut {
  edge: number;
  /** Of what is left. */
  value: string | null;
  /** For each player who may make it. */
  wins: Partial<Record<Player, boolean | null>>;
}

export interface LaidOut {
  vertices: (Point & { name: string; isFoot: boolean })[];
  edges: { from: number; to: number; colour: Colour; repeat?: string }[];
  isChildish: boolean;
}

export interface FileRequest {
  format: "svg" | "tikz";
  edges: { points: Curve; colour: Stuff }[];
  vertices: readonly Point[];
  labels: (Point & { text: string })[];
}

declare module "../engine/protocol.ts" {
  interface Requests {
    "hackenbush.survey": { arguments: Sketch; reply: Survey };
    "hackenbush.values": { arguments: Sketch & { seconds: number }; reply: Values };
    "hackenbush.cuts": { arguments: Sketch & { seconds: number }; reply: Cut[] };
    /** Whether "hackenbush.read" would take it. */
    "hackenbush.recognise": { arguments: Subject; reply: boolean };
    "hackenbush.read": { arguments: Subject; reply: LaidOut };
    "hackenbush.file": { arguments: FileRequest; reply: string };
  }
}
