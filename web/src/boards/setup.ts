// A sum of games as it is set up and stored, and the script that stands for it.
import type { Choice } from "../play/protocol.ts";
import { readChoices, readTerms, type Terms } from "../play/terms.ts";
import { isRecord } from "../support/storage.ts";
import type { Ruleset } from "./protocol.ts";

/** One term of the sum. */
export interface Term {
  /** A ruleset's title, or `ownTitle`. */
  title: string;
  /** In the form of the ruleset's `start`. For a game of one's own, an expression. */
  position: string;
  /** A family's fields. For a game of one's own, its definitions. */
  fields: string[];
  isNegative: boolean;
}

export interface Work {
  sum: Term[];
  terms: Terms;
  /** Of a game under way. */
  choices?: readonly Choice[];
}

export const ownTitle = "Your own game";

export function ownTerm(position: string, definitions = ""): Term {
  return { title: ownTitle, position, fields: [definitions], isNegative: false };
}

export function startingTerm(ruleset: Ruleset | undefined): Term {
  if (!ruleset) {
    const definition =
      "# Left takes 1 or 3, and Right 2 or 3.\n" +
      "game pile(n) = {\n" +
      "  pile(n - k) for k in [1, 3] if k <= n |\n" +
      "  pile(n - k) for k in [2, 3] if k <= n }";
    return ownTerm("pile(10)", definition);
  }
  return {
    title: ruleset.title,
    position: ruleset.start,
    fields: ruleset.fieldStarts,
    isNegative: false,
  };
}

export const itemsOf = (position: string): string[] => (position === "" ? [] : position.split(","));

/** Without any minus sign. */
function callOf({ position, fields }: Term, ruleset: Ruleset | undefined): string {
  if (!ruleset) return position;
  const { name, setup, family } = ruleset;
  if (setup === "board" || setup === "row") return `${name}("${position}")`;
  const items = itemsOf(position);
  if (setup === "graph") {
    return `${name}([${items.map((edge) => `[${edge.replace("-", ", ")}]`).join(", ")}])`;
  }
  let field = 0;
  const callee = family === "" ? name : family.replaceAll("{}", () => fields[field++] ?? "");
  return `${callee}(${items.join(", ")})`;
}

export function scriptOf(sum: readonly Term[], rulesets: readonly Ruleset[]): string {
  const definitions = new Set<string>();
  const terms = sum.map((term, index) => {
    const ruleset = rulesets.find(({ title }) => title === term.title);
    const call = callOf(term, ruleset);
    const needsBrackets = !ruleset && (sum.length > 1 || term.isNegative);
    if (!ruleset && term.fields[0]?.trim()) definitions.add(term.fields[0].trim());
    const sign = index === 0 ? (term.isNegative ? "-" : "") : term.isNegative ? " - " : " + ";
    return sign + (needsBrackets ? `(${call})` : call);
  });
  return [...definitions, terms.join("")].join("\n");
}

function isTerm(data: unknown): data is Term {
  return (
    isRecord(data) &&
    typeof data.title === "string" &&
    typeof data.position === "string" &&
    typeof data.isNegative === "boolean" &&
    Array.isArray(data.fields) &&
    data.fields.every((field) => typeof field === "string")
  );
}

/** With no terms, the sum is still to be chosen. */
export function readWork(data: unknown): Work | undefined {
  if (!isRecord(data) || !Array.isArray(data.sum) || !data.sum.every(isTerm)) return undefined;
  return { sum: data.sum, terms: readTerms(data.terms), choices: readChoices(data.choices) };
}
