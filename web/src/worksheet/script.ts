// A worksheet as a script that the command line runs, and back.
//
// Blank lines divide the cells, and a comment at the head of one is a note. A cell that would stop
// a script, such as a command or a mistake, is set aside behind "#> ".

import type { Reader, Span } from "./reader.ts";
import { type CellData, currentRun, failureOf } from "./sheet.ts";

export type ScriptReader = Pick<Reader, "outline" | "tokens">;

// Each is an editor of its own, so a longer script has several paragraphs to a cell.
const mostCells = 200;

function prefixed(mark: string, text: string): string {
  return text.replace(/^(.?)/gm, (_line, first: string) => (first ? `${mark} ${first}` : mark));
}

function isSetAside(cell: CellData, reader: ScriptReader): boolean {
  const { isCommand, mistake } = reader.outline(cell.text);
  const hasFailed = currentRun(cell) ? failureOf(cell)?.kind === "error" : cell.isSetAside;
  return isCommand || mistake !== undefined || hasFailed === true;
}

function readsAnswer({ text }: CellData, reader: ScriptReader): boolean {
  const tokens = text.includes("ans") ? reader.tokens(text) : [];
  return tokens.some(([kind, from, to]) => kind === "name" && text.slice(from, to) === "ans");
}

/** A script has no `ans` unless it assigns one, so each statement that gave a result does. */
function withAnswers(cell: CellData, reader: ScriptReader): string {
  const run = currentRun(cell);
  const results = (run?.events ?? []).flatMap(({ kind, place }) =>
    kind === "result" && place && place.file === run?.name ? [place.from] : [],
  );
  let text = cell.text;
  for (const { from, to } of reader.outline(text).statements.toReversed()) {
    const statement = text.slice(from, to);
    if (statement === "ans" || !results.some((offset) => from <= offset && offset < to)) continue;
    text = `${text.slice(0, from)}ans = (${statement}); ans${text.slice(to)}`;
  }
  return text;
}

export function scriptOf(cells: CellData[], reader: ScriptReader): string {
  const written = cells.filter((cell) => cell.text.trim() !== "");
  const hasAnswers = written.some((cell) => cell.kind === "code" && readsAnswer(cell, reader));
  const paragraphs = written.map((cell) => {
    if (cell.kind === "note") return prefixed("#", cell.text.trim());
    if (isSetAside(cell, reader)) return prefixed("#>", cell.text.trim());
    return (hasAnswers ? withAnswers(cell, reader) : cell.text).trim();
  });
  return paragraphs.map((paragraph) => `${paragraph}\n`).join("\n");
}

/** Divided at each blank line that is inside no statement. */
function paragraphsOf(script: string, statements: Span[]): string[] {
  const paragraphs: string[] = [];
  let start = 0;
  let next = 0;
  for (const { index } of script.matchAll(/\n(?:[ \t]*\n)+/g)) {
    while ((statements[next]?.to ?? Infinity) <= index) next++;
    if ((statements[next]?.from ?? Infinity) < index) continue;
    paragraphs.push(script.slice(start, index));
    start = index;
  }
  paragraphs.push(script.slice(start));
  return paragraphs.map((text) => text.replace(/^\s*\n/, "").trimEnd()).filter(Boolean);
}

function cellsOfParagraph(paragraph: string): CellData[] {
  const lines = paragraph.split("\n");
  if (lines.every((line) => line.startsWith("#>"))) {
    return [{ kind: "code", text: paragraph.replace(/^#> ?/gm, ""), isSetAside: true }];
  }
  const firstCode = lines.findIndex((line) => !/^#( |$)/.test(line));
  const note = lines.splice(0, firstCode < 0 ? lines.length : firstCode);
  const cells: CellData[] = [
    { kind: "note", text: note.map((line) => line.slice("# ".length)).join("\n") },
    { kind: "code", text: lines.join("\n") },
  ];
  return cells.filter((cell) => cell.text.trim() !== "");
}

export function cellsOf(source: string, reader: ScriptReader): CellData[] {
  const script = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const { statements } = reader.outline(script);
  // With a mistake in it, nobody can tell where its statements end.
  if (statements.length === 0 && /^\s*[^#\s]/m.test(script)) {
    return [{ kind: "code", text: script.trim() }];
  }
  const paragraphs = paragraphsOf(script, statements);
  const together = Math.ceil(paragraphs.length / mostCells);
  if (together <= 1) return paragraphs.flatMap(cellsOfParagraph);
  return Array.from({ length: Math.ceil(paragraphs.length / together) }, (_, index) => ({
    kind: "code",
    text: paragraphs.slice(index * together, (index + 1) * together).join("\n\n"),
  }));
}

/** A script is UTF-8, or UTF-16 with a mark. */
export function decodeScript(bytes: Uint8Array): string {
  const mark = `${bytes[0] ?? 0},${bytes[1] ?? 0}`;
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  return new TextDecoder(encoding).decode(bytes);
}
