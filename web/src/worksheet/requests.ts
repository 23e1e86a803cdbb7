import type { Subject } from "../engine/protocol.ts";

/** By path. Each byte of a file is one character. */
export type Files = Record<string, string>;

export interface ListedMove {
  action: string;
  /** Of where it leads. The last three are missing if they are hard to find. */
  form: string;
  handle: number;
  wins?: boolean;
  draws?: boolean;
  value?: string;
}

export interface ListedMoves {
  /** The first few of `count`. */
  moves: ListedMove[];
  count: number;
}

declare module "../engine/protocol.ts" {
  interface Requests {
    /** As at the prompt. A failure of the input is one of its events. */
    enter: {
      arguments: { text: string; name: string };
      reply: { names: string[]; definitions: string; files: Files };
    };
    putFiles: { arguments: { files: Files }; reply: null };
    title: { arguments: Subject; reply: string };
    listMoves: { arguments: Subject; reply: { left: ListedMoves; right: ListedMoves } };
  }
}
