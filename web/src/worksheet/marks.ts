// What is drawn over the text of a cell: its colours, and what is wrong or right with it.

import { type Extension, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

import type { Reader, Span } from "./reader.ts";

export function highlighting(reader: Reader): Extension {
  return EditorView.decorations.compute(["doc"], (state) =>
    Decoration.set(
      reader
        .tokens(state.doc.toString())
        .filter(([kind]) => kind !== "name")
        .map(([kind, from, to]) => Decoration.mark({ class: `token-${kind}` }).range(from, to)),
    ),
  );
}

export interface Mark extends Span {
  kind: "error" | "note" | "holds";
  text: string;
}

export const setMarks = StateEffect.define<Mark[]>();

function decorationOf(mark: Mark, length: number): Range<Decoration>[] {
  // What is missing has no width, so the character before it stands in.
  const to = Math.min(Math.max(mark.to, 1), length);
  const from = Math.min(mark.from, to - 1);
  if (from < 0) return [];
  const attributes = { class: `mark-${mark.kind}`, title: mark.text };
  return [Decoration.mark({ attributes }).range(mark.kind === "holds" ? to - 1 : from, to)];
}

/** An edit clears them, since they were about the text before it. */
export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(decorations, { effects, docChanged, newDoc }) {
    const set = effects.findLast((effect) => effect.is(setMarks));
    if (!set) return docChanged ? Decoration.none : decorations;
    const ranges = set.value.flatMap((mark) => decorationOf(mark, newDoc.length));
    return Decoration.set(ranges, true);
  },
  provide: (field) => EditorView.outerDecorations.from(field),
});
