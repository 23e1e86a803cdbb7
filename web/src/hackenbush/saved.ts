// A drawing as it is stored, and as a link carries it.
import type { Choice, Colour } from "../play/protocol.ts";
import { readChoices, readTerms, type Terms } from "../play/terms.ts";
import { isRecord } from "../support/storage.ts";
import {
  type Drawing,
  type Edge,
  groundName,
  type Look,
  stuffOf,
  type Vertex,
  verticesOf,
} from "./drawing.ts";
import type { Stuff } from "./protocol.ts";
import { colourOf, isRepeat } from "./repeats.ts";

export interface Packed {
  vertices: [x: number, y: number, name: string][];
  edges: [from: number, to: number, stuff: Stuff, bend: number][];
  isChildish: boolean;
}

export interface Work {
  picture: Packed;
  /** As it was typed, if the picture came from text. */
  script?: string;
  terms: Terms;
  /** Of a game under way. */
  choices?: readonly Choice[];
}

const furthest = 1e6;

export function pack(drawing: Drawing): Packed {
  const numbers = new Map(verticesOf(drawing).map((vertex, index) => [vertex, index]));
  return {
    vertices: [...numbers.keys()].map(({ x, y, name }) => [x, y, name]),
    edges: drawing.edges.map((edge) => [
      numbers.get(edge.from) ?? 0,
      numbers.get(edge.to) ?? 0,
      stuffOf(edge),
      edge.bend,
    ]),
    isChildish: drawing.isChildish,
  };
}

const isLength = (data: unknown): data is number =>
  typeof data === "number" && Math.abs(data) <= furthest;
const isColour = (data: unknown): data is Colour =>
  data === "blue" || data === "red" || data === "green";
const rowsOf = (data: unknown[]): unknown[][] =>
  data.map((row) => (Array.isArray(row) ? (row as unknown[]) : []));

function lookOf(data: unknown): Look | undefined {
  if (isColour(data)) return { colour: data };
  return isRepeat(data) ? { colour: colourOf(data), repeat: data } : undefined;
}

/** Undefined unless the data is a sound Packed. */
export function unpack(data: unknown): Drawing | undefined {
  if (!isRecord(data) || !Array.isArray(data.vertices) || !Array.isArray(data.edges))
    return undefined;
  const names = new Set([groundName]);
  const vertices: Vertex[] = [];
  for (const [x, y, name] of rowsOf(data.vertices)) {
    if (!isLength(x) || !isLength(y) || y < 0 || typeof name !== "string") return undefined;
    if (name === "" ? y > 0 : names.has(name)) return undefined;
    names.add(name);
    vertices.push({ x, y, name });
  }
  const edges: Edge[] = [];
  for (const [start, end, stuff, bend] of rowsOf(data.edges)) {
    const [from, to] = [start, end].map((index) => (isLength(index) ? vertices[index] : undefined));
    const look = lookOf(stuff);
    if (!from || !to || !look || !isLength(bend)) return undefined;
    edges.push({ from, to, ...look, bend });
  }
  return { edges, isChildish: data.isChildish === true };
}

export function readWork(data: unknown): Work | undefined {
  if (!isRecord(data)) return undefined;
  const drawing = unpack(data.picture);
  return (
    drawing && {
      picture: pack(drawing),
      script: typeof data.script === "string" ? data.script : undefined,
      terms: readTerms(data.terms),
      choices: readChoices(data.choices),
    }
  );
}
