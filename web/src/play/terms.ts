import { isRecord } from "../support/storage.ts";
import type { Choice, Player } from "./protocol.ts";

export interface Terms {
  /** Whose moves are made by hand. The computer makes the rest. */
  people: Player | "both";
  first: Player;
  isMisere: boolean;
}

export const usualTerms: Terms = { people: "left", first: "left", isMisere: false };

export function readTerms(data: unknown): Terms {
  if (!isRecord(data)) return usualTerms;
  return {
    people: data.people === "right" || data.people === "both" ? data.people : "left",
    first: data.first === "right" ? "right" : "left",
    isMisere: data.isMisere === true,
  };
}

/** Undefined if no game is under way. */
export function readChoices(data: unknown): Choice[] | undefined {
  const isIndex = (number: unknown): boolean => Number.isInteger(number) && Number(number) >= 0;
  const isChoice = (item: unknown): item is Choice =>
    isRecord(item) && isIndex(item.move) && isIndex(item.gesture);
  return Array.isArray(data) && data.every(isChoice) ? data : undefined;
}
