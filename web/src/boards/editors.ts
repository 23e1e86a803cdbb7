// The ways to set up one term. Each gives its controls, and a board if it is clicked to set it up.
import { Board } from "../play/board.ts";
import { chooser } from "../play/controls.ts";
import type { Spot } from "../play/protocol.ts";
import { h } from "../support/dom.ts";
import { columnsOf, emptySymbol, painted, resized, type Rows, spotsOf } from "./grid.ts";
import type { BoardSymbol, Ruleset } from "./protocol.ts";
import { itemsOf, type Term } from "./setup.ts";
import { stepper } from "./stepper.ts";

export type Change = (changes: Partial<Term>) => void;

export interface TermEditor {
  controls: HTMLElement[];
  board?: Board;
}

const most = { side: 20, row: 40, heaps: 12, heap: 1_000_000, vertices: 16 };

const partOf = (form: string, spots: Spot[]) => [{ form, isNegative: false, spots }];

function brushIcon(ruleset: Ruleset, symbol: BoardSymbol): HTMLElement {
  const sample = new Board();
  sample.show(partOf("", spotsOf([symbol.letter], ruleset)));
  return h("span", { class: "brush", "aria-hidden": true }, sample.element);
}

function gridEditor(ruleset: Ruleset, term: Term, change: Change): TermEditor {
  let rows: Rows = term.position.split("|");
  let brush = ruleset.symbols[0] ?? emptySymbol;
  const show = (): void => board.show(partOf(`${ruleset.title} board`, spotsOf(rows, ruleset)));
  const set = (next: Rows): void => {
    rows = next;
    show();
    change({ position: rows.join("|") });
  };
  const board = new Board({
    marks: () => ({ isTarget: true }),
    pick: ({ spot }) => set(painted(rows, ruleset, spot, brush)),
  });
  const isRow = ruleset.setup === "row";
  const hasEmpty = !isRow && !brush.isOneToARow;
  const brushes = chooser(
    "What a click puts on a square",
    [...ruleset.symbols, ...(hasEmpty ? [emptySymbol] : [])].map(
      (symbol) => [symbol, brushIcon(ruleset, symbol), symbol.label] as const,
    ),
    (symbol) => brushes.show((brush = symbol)),
  );
  brushes.show(brush);
  show();
  const height = stepper("Rows", rows.length, [1, most.side], (count) =>
    set(resized(rows, ruleset, count, columnsOf(rows))),
  );
  const widths = [brush.isOneToARow ? 2 : 1, isRow ? most.row : most.side] as const;
  const width = stepper(isRow ? "Length" : "Columns", columnsOf(rows), widths, (count) =>
    set(resized(rows, ruleset, rows.length, count)),
  );
  return { controls: [...(isRow ? [] : [height]), width, brushes.element], board };
}

function textField(label: string, field: HTMLInputElement | HTMLTextAreaElement, text: string) {
  field.value = text;
  field.className = "field code";
  field.spellcheck = false;
  field.autocapitalize = "off";
  return h("label", { class: "text-field" }, h("span", { class: "muted" }, label), field);
}

function numbersEditor(ruleset: Ruleset, term: Term, change: Change): TermEditor {
  const numbers = itemsOf(term.position).map(Number);
  const numberSteppers = (label: (index: number) => string): HTMLElement[] =>
    numbers.map((number, index) =>
      stepper(label(index), number, [0, most.heap], (value) => {
        numbers[index] = value;
        change({ position: numbers.join() });
      }),
    );
  if (ruleset.setup === "numbers")
    return { controls: numberSteppers((index) => ruleset.fields[index] ?? "") };

  const heaps = h("div", { class: "heap-sizes" });
  const showHeaps = (): void =>
    heaps.replaceChildren(...numberSteppers((index) => `Heap ${index + 1}`));
  const count = stepper("Heaps", numbers.length, [1, most.heaps], (wanted) => {
    while (numbers.length < wanted) numbers.push(numbers.at(-1) ?? 1);
    numbers.length = wanted;
    showHeaps();
    change({ position: numbers.join() });
  });
  showHeaps();
  const inputs = ruleset.fields.map(() =>
    h("input", { oninput: () => change({ fields: inputs.map(({ value }) => value) }) }),
  );
  const fields = inputs.map((input, index) =>
    textField(ruleset.fields[index] ?? "", input, term.fields[index] ?? ""),
  );
  return { controls: [...fields, count, heaps] };
}

/** The vertices stand in a ring, and a click on two of them joins or parts them. */
function graphEditor(ruleset: Ruleset, term: Term, change: Change): TermEditor {
  const items = itemsOf(term.position).map((item) => item.split("-").map(Number));
  let count = Math.min(Math.max(1, ...items.flat().filter(Number.isInteger)), most.vertices);
  let edges = items.filter(({ length }) => length === 2);
  let chosen: number | undefined;

  const show = (): void => {
    const radius = Math.max(1.2, count / 4);
    const vertices = Array.from({ length: count }, (_, index): Spot => {
      const angle = (2 * Math.PI * index) / count;
      const [x, y, text] = [radius * Math.sin(angle), -radius * Math.cos(angle), `${index + 1}`];
      const others = edges.flatMap((edge) =>
        edge.includes(index + 1) ? edge.filter((end) => end !== index + 1) : [],
      );
      const name = `vertex ${text}, joined to ${others.join(", ") || "none"}`;
      return { kind: "vertex", x, y, name, text, look: "plain", ink: "plain" };
    });
    const lines = edges.map(([from = 0, to = 0]): Spot => {
      const ends: [number, number] = [edges.length + from - 1, edges.length + to - 1];
      return { kind: "edge", x: 0, y: 0, name: "", look: "plain", ink: "plain", ends };
    });
    board.show(partOf(ruleset.title, [...lines, ...vertices]));
  };
  const set = (next: number[][]): void => {
    edges = next;
    chosen = undefined;
    show();
    const lone = Array.from({ length: count }, (_, index) => [index + 1]).filter(
      ([vertex = 0]) => !edges.flat().includes(vertex),
    );
    change({ position: [...edges, ...lone].map((ends) => ends.join("-")).join() });
  };
  const toggle = (...spots: number[]): void => {
    const ends = spots.map((spot) => spot - edges.length + 1);
    const rest = edges.filter((edge) => !ends.every((end) => edge.includes(end)));
    set(rest.length < edges.length ? rest : [...edges, ends]);
  };
  const board: Board = new Board({
    marks: ({ spot }) => ({ isTarget: true, isChosen: spot === chosen }),
    pick({ spot }) {
      if (chosen !== undefined && chosen !== spot) toggle(chosen, spot);
      else chosen = chosen === spot ? undefined : spot;
      board.refresh();
    },
    drag: (from, to) => toggle(from.spot, to.spot),
  });
  show();
  const size = stepper("Vertices", count, [1, most.vertices], (wanted) => {
    count = wanted;
    set(edges.filter((edge) => Math.max(...edge) <= count));
  });
  return {
    controls: [
      size,
      h("p", { class: "muted" }, "Click two vertices to join them, or to part them."),
    ],
    board,
  };
}

function ownEditor(term: Term, change: Change): TermEditor {
  const definitions = h("textarea", {
    rows: 5,
    oninput: () => change({ fields: [definitions.value] }),
  });
  const position = h("input", { oninput: () => change({ position: position.value }) });
  const fields = [
    textField("Definitions", definitions, term.fields[0] ?? ""),
    textField("Position", position, term.position),
  ];
  return { controls: [h("div", { class: "own-game" }, ...fields)] };
}

export function editorFor(ruleset: Ruleset | undefined, term: Term, change: Change): TermEditor {
  if (!ruleset) return ownEditor(term, change);
  const editors = {
    board: gridEditor,
    row: gridEditor,
    heaps: numbersEditor,
    numbers: numbersEditor,
    graph: graphEditor,
  };
  return editors[ruleset.setup](ruleset, term, change);
}
