// Edges that repeat for ever, such as "[RB]". They are drawn as games/pictures/repeats.cpp has them.
import type { Colour } from "../play/protocol.ts";

/** One edge, from and to these shares of the way. */
export interface Stretch {
  start: number;
  end: number;
  colour: Colour;
}

const shortest = 0.012;
const longestRepeat = 200;

/** Of its first edge. */
export function colourOf(letters: string): Colour {
  const first = letters.replaceAll("[", "").charAt(0);
  return first === "B" ? "blue" : first === "R" ? "red" : "green";
}

/** The letters and the inner brackets of the text. Undefined unless its brackets balance. */
function itemsOf(text: string): string[] | undefined {
  const items: string[] = [];
  let [start, depth] = [0, 0];
  for (let at = 0; at < text.length && depth >= 0; at++) {
    depth += Number(text[at] === "[") - Number(text[at] === "]");
    if (depth === 0) items.push(text.slice(start, (start = at + 1)));
  }
  return depth === 0 ? items : undefined;
}

/** Whether it is one pair of brackets, with all its edges green or none. */
export function isRepeat(data: unknown): data is string {
  return (
    typeof data === "string" &&
    /^\[(?:[BR[\]]+|[G[\]]+)$/.test(data) &&
    !data.includes("[]") &&
    itemsOf(data)?.length === 1
  );
}

/** "[RB]", from what a person types for the edges that repeat: "rb", or "[RB]" itself. */
export function repeatOf(typed: string): string | undefined {
  const letters = typed.toUpperCase().replace(/\s/g, "");
  if (letters.length > longestRepeat) return undefined;
  return [letters, `[${letters}]`].find(isRepeat);
}

/** In order, as far as they can be seen. Each item takes a fixed share of the way that is left. */
export function stretchesOf(item: string, from = 0, end = 1): Stretch[] {
  if (item.length === 1 || end - from < shortest)
    return [{ start: from, end, colour: colourOf(item) }];
  const items = itemsOf(item.slice(1, -1)) ?? [];
  const all: Stretch[] = [];
  for (let index = 0, start = from; end - start >= shortest; index++) {
    const next = items[index % items.length] ?? "B";
    const top = start + (next.length === 1 ? 0.22 : 0.42) * (end - start);
    all.push(...stretchesOf(next, start, top));
    start = top;
  }
  return all;
}
