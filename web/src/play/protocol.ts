// What engine/play/play_requests.cpp answers.
import type { Subject } from "../engine/protocol.ts";
import type { Point } from "./curves.ts";

export type Player = "left" | "right";
export type Colour = "blue" | "red" | "green";
export type Ink = Colour | "plain";

/** One thing to draw, and perhaps to click. A square is 1 wide, and y runs downward. */
export interface Spot extends Point {
  /** A joint is a vertex of a Hackenbush picture. A seam is a line to cut along. */
  kind: "square" | "counter" | "coin" | "vertex" | "joint" | "edge" | "seam" | "caption";
  /** As moves have it: "row 2, column 3". Empty if it is never clicked. */
  name: string;
  /** A reserved spot is empty, but for one player only. A played one was taken by that ink. */
  look: "plain" | "piece" | "reserved" | "blocked" | "poison" | "played" | "gone";
  ink: Ink;
  text?: string;
  /** What its piece is called. */
  label?: string;
  /** A piece may reach over the next square, which is then covered. */
  span?: "across" | "down" | "covered";
  /** Of a seam. */
  end?: Point;
  /** The spots that an edge joins. */
  ends?: [number, number];
  /** The last move changed it. */
  isFresh?: boolean;
}

/** A term of a sum. One with no spots is shown by its form. */
export interface Part {
  form: string;
  isNegative: boolean;
  spots: Spot[];
}

export interface Offer {
  action: string;
  part: number;
  /** Each is a way to make the move: spots of that part, in the order that they are clicked. */
  gestures: number[][];
}

export interface Choice {
  move: number;
  gesture: number;
}

export interface Moment {
  parts: Part[];
  moves: Offer[];
  history: string[];
  /** How often the position has come up before, with the same player to move. */
  repetitions: number;
  turn: Player;
  winner: Player | null;
}

/** The engine reads `subject` afresh for each new `serial`. */
export interface GameSoFar {
  start: { subject: Subject; first: Player; isMisere: boolean; serial: number };
  choices: readonly Choice[];
}

/** Null is for what was not found in the time. */
export interface Verdict {
  value: string | null;
  outcome: "L" | "R" | "N" | "P" | "D" | "NHat" | "PHat" | "NCheck" | "PCheck" | null;
}

declare module "../engine/protocol.ts" {
  interface Requests {
    "play.show": { arguments: GameSoFar; reply: Moment };
    "play.reply": {
      arguments: GameSoFar & { seconds: number };
      reply: { move: number; isGuess: boolean };
    };
    "play.hint": {
      arguments: GameSoFar & { seconds: number };
      /** Where no move wins, it is one that draws, if there is one. */
      reply: { isKnown: boolean; isDraw: boolean; move: number | null };
    };
  }
}
