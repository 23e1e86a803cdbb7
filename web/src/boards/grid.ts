// A board of squares as it is set up: its rows, with one letter a square.
import type { Spot } from "../play/protocol.ts";
import type { BoardSymbol, Ruleset } from "./protocol.ts";

export type Rows = readonly string[];

export const emptySymbol: BoardSymbol = {
  letter: ".",
  label: "Empty",
  ink: "plain",
  look: "plain",
  span: "none",
  isOneToARow: false,
};

export const columnsOf = (rows: Rows): number => Math.max(...rows.map(({ length }) => length));

/** Row by row. Long pieces pair off from the top left. */
export function spotsOf(rows: Rows, { symbols }: Ruleset): Spot[] {
  const columns = columnsOf(rows);
  const spots: Spot[] = [];
  rows.forEach((row, y) => {
    for (let x = 0; x < columns; x++) {
      const symbol = symbols.find(({ letter }) => letter === row[x]) ?? emptySymbol;
      const { letter, label, ink, look, span } = symbol;
      const spot: Spot = {
        kind: "square",
        x,
        y,
        name: `row ${y + 1}, column ${x + 1}`,
        look,
        ink,
        label,
      };
      if (look === "piece") spot.text = letter;
      if (span !== "none") {
        const before = span === "down" ? spots.at(-columns) : x > 0 ? spots.at(-1) : undefined;
        const after = span === "down" ? rows[y + 1]?.[x] : row[x + 1];
        spot.span = before?.span === span ? "covered" : after === letter ? span : undefined;
      }
      spots.push(spot);
    }
  });
  return spots;
}

/** To paint a square with what it has is to empty it. A long piece comes and goes whole. */
export function painted(rows: Rows, ruleset: Ruleset, square: number, brush: BoardSymbol): Rows {
  const columns = columnsOf(rows);
  const spots = spotsOf(rows, ruleset);
  const cells = Array.from(rows.map((row) => row.padEnd(columns, ".")).join(""));
  const symbolAt = (index: number): BoardSymbol =>
    ruleset.symbols.find(({ letter }) => letter === cells[index]) ?? emptySymbol;
  const stepOf = ({ span }: BoardSymbol): number => ({ none: 0, across: 1, down: columns })[span];
  const clear = (index: number): void => {
    const span = spots[index]?.span;
    if (span) cells[index + (span === "covered" ? -1 : 1) * stepOf(symbolAt(index))] = ".";
    cells[index] = ".";
  };

  const rowStart = square - (square % columns);
  const old = symbolAt(square);
  if (brush.isOneToARow) {
    const other = cells.indexOf(brush.letter, rowStart);
    if (other >= 0 && other < rowStart + columns) cells[other] = old.letter;
    cells[square] = brush.letter;
  } else if (old === brush && ruleset.setup !== "row") {
    clear(square);
  } else {
    const step = stepOf(brush);
    const [first, last] =
      brush.span === "across" ? [rowStart, rowStart + columns] : [0, cells.length];
    const partner = square + step < last ? square + step : square - step;
    if (partner < first) return rows;
    for (const index of [square, partner]) clear(index);
    cells[square] = cells[partner] = brush.letter;
  }
  return rows.map((_, y) => cells.slice(y * columns, (y + 1) * columns).join(""));
}

/** New squares are empty, where the rules allow that. No half of a long piece is left. */
export function resized(rows: Rows, ruleset: Ruleset, height: number, width: number): Rows {
  const { setup, symbols } = ruleset;
  const tokens = symbols.filter(({ isOneToARow }) => isOneToARow);
  const filler = setup === "row" ? (symbols[0]?.letter ?? ".") : ".";
  const cut = Array.from({ length: height }, (_, y) => {
    let row = (rows[y] ?? "").slice(0, width).padEnd(width, filler);
    for (const { letter } of tokens.toReversed()) {
      const free = letter === tokens[0]?.letter ? row.indexOf(".") : row.lastIndexOf(".");
      if (!row.includes(letter) && free >= 0)
        row = row.slice(0, free) + letter + row.slice(free + 1);
    }
    return row;
  });
  const spots = spotsOf(cut, ruleset);
  const isLong = (letter: string): boolean =>
    symbols.some((symbol) => symbol.letter === letter && symbol.span !== "none");
  return cut.map((row, y) =>
    row.replace(/./g, (letter, x: number) =>
      isLong(letter) && !spots[y * width + x]?.span ? "." : letter,
    ),
  );
}
