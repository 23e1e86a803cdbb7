import { type Instance, instantiate } from "../engine/instance.ts";
import { engineModule } from "../engine/module.ts";
import { jsonForEngine } from "../engine/protocol.ts";

export type TokenKind = "comment" | "string" | "keyword" | "builtin" | "name" | "value" | "form";
export type Token = [kind: TokenKind, from: number, to: number];

export interface Span {
  from: number;
  to: number;
}

export interface Outline {
  /** Such as `help nim` or `:vars`, which no script may have. */
  isCommand: boolean;
  /** Those of the top level. There are none if there is a mistake. */
  statements: Span[];
  mistake?: Span & { text: string; isUnfinished: boolean };
}

/** The record of a built-in or a statement. */
export interface Entry {
  name: string;
  topic: string;
  signature: string;
  help: string;
  example: string;
  result: string;
}

// Reading takes time in proportion to the text, and holds up the page meanwhile.
const longestTextRead = 300_000;

/**
 * The engine's own reading of text. It runs none of it, so it can be on the page's thread, and
 * answers at once however busy the workers are.
 */
export class Reader {
  private entries: Entry[] | undefined;

  constructor(private readonly instance: Instance) {}

  static async start(): Promise<Reader> {
    const hooks = { report: () => undefined, wantsStop: () => false };
    return new Reader(await instantiate(await engineModule(), hooks));
  }

  tokens(text: string): Token[] {
    return this.ask("tokens", { text: text.slice(0, longestTextRead / 10) }, []);
  }

  outline(text: string): Outline {
    const unread = { isCommand: false, statements: [] };
    return text.length > longestTextRead ? unread : this.ask("outline", { text }, unread);
  }

  /** A choice with a space inside is a word and the symbol that it stands for. */
  completions(before: string, names: string[]): { replaced: number; choices: string[] } {
    const none = { replaced: 0, choices: [] };
    if (before.length > longestTextRead) return none;
    return this.ask("completions", { before, names }, none);
  }

  reference(): Entry[] {
    return (this.entries ??= this.ask<Entry[]>("reference", {}, []));
  }

  entry(name: string): Entry | undefined {
    return this.reference().find((entry) => entry.name === name);
  }

  private ask<Reply>(name: string, args: object, otherwise: Reply): Reply {
    const answer = this.instance(name, jsonForEngine(args));
    return "value" in answer ? (answer.value as Reply) : otherwise;
  }
}
