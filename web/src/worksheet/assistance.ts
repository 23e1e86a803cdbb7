// Completion, and help on the word under the pointer.

import { autocompletion, type Completion, type CompletionSource } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { hoverTooltip } from "@codemirror/view";

import { h } from "../support/dom.ts";
import type { Entry, Reader, Span } from "./reader.ts";

function summaryOf(entry: Entry): HTMLElement {
  return h("div", { class: "summary" }, h("pre", {}, entry.signature), h("p", {}, entry.help));
}

function optionFor(choice: string, reader: Reader, names: string[]): Completion {
  const [, word, symbol] = /^(\S+) (\S+)$/.exec(choice) ?? [];
  if (word && symbol) return { label: word, detail: symbol, apply: symbol };
  const label = choice.replace(/\($/, "");
  if (names.includes(label)) return { label, detail: "yours" };
  const entry = reader.entry(label);
  if (!entry) return { label };
  const call = entry.signature.startsWith(`${label}(`) ? entry.signature.split("\n")[0] : undefined;
  return {
    label,
    detail: call?.slice(label.length),
    apply: call ? `${label}(` : label,
    info: () => summaryOf(entry),
  };
}

export function completion(reader: Reader, names: () => string[]): Extension {
  const source: CompletionSource = ({ state, pos, explicit }) => {
    const before = state.sliceDoc(0, pos);
    const { replaced, choices } = reader.completions(before, names());
    const stem = before.slice(pos - replaced);
    const isInComment = reader
      .tokens(before)
      .some(([kind, , to]) => kind === "comment" && to === pos);
    const isWanted = explicit || replaced > 1 || stem === "\\";
    if (isInComment || !isWanted || choices.every((choice) => choice === stem)) return null;
    const options = choices.map((choice) => optionFor(choice, reader, names()));
    return { from: pos - replaced, options, filter: false };
  };
  // With nothing selected at first, Enter still runs the cell.
  return autocompletion({
    override: [source],
    icons: false,
    selectOnOpen: false,
    interactionDelay: 0,
  });
}

/** The built-in or keyword at that offset. */
export function entryAt(
  reader: Reader,
  text: string,
  at: number,
): (Span & { entry: Entry }) | null {
  for (const [kind, from, to] of reader.tokens(text)) {
    if (at < from || at > to || (kind !== "builtin" && kind !== "keyword")) continue;
    const entry = reader.entry(text.slice(from, to));
    if (entry) return { from, to, entry };
  }
  return null;
}

export function hoverHelp(reader: Reader): Extension {
  return hoverTooltip(
    (view, offset) => {
      const found = entryAt(reader, view.state.doc.toString(), offset);
      if (!found) return null;
      const create = (): { dom: HTMLElement } => ({ dom: summaryOf(found.entry) });
      return { pos: found.from, end: found.to, above: true, create };
    },
    { hideOnChange: true, hoverTime: 500 },
  );
}
