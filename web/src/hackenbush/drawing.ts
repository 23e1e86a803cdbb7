// A picture as it is drawn, and the changes that can be made to it. Nothing here is ever mutated.
// Lengths are in centimetres, y runs upward, and a vertex with y = 0 is on the ground.
import { angleFrom, bendThrough, type Curve, type Point, pointOn } from "../play/curves.ts";
import type { Colour } from "../play/protocol.ts";
import { bendFor, curveOfRoute, type Route } from "../play/routes.ts";
import type { LaidOut, Sketch, Stuff } from "./protocol.ts";

export interface Vertex extends Point {
  /** Empty for one that has never left the ground. */
  readonly name: string;
}

export interface Look {
  /** Of a repeat, its first. */
  readonly colour: Colour;
  /** "[RB]", if the edge stands for edges that repeat for ever. */
  readonly repeat?: string;
}

export interface Edge extends Readonly<Route>, Look {
  readonly from: Vertex;
  readonly to: Vertex;
}

/** Its vertices are just the ends of its edges. */
export interface Drawing {
  readonly edges: readonly Edge[];
  readonly isChildish: boolean;
}

export const groundName = "ground";

const straightWithin = 0.08;

export const isVertex = (point: Point): point is Vertex => "name" in point;

export function verticesOf({ edges }: Drawing): Vertex[] {
  return [...new Set(edges.flatMap(({ from, to }) => [from, to]))];
}

export function nameOf(vertex: Vertex): string {
  return vertex.y === 0 ? groundName : vertex.name;
}

export const stuffOf = ({ colour, repeat }: Look): Stuff => repeat ?? colour;

/** The repeats that run from `to` to `from`, as that end is nearer the ground. */
export function hangingRepeats(edges: readonly Edge[]): Set<Edge> {
  const hanging = new Set<Edge>();
  const reached = new Set([groundName]);
  for (let rest = edges; rest.some(({ repeat }) => repeat);) {
    const isReached = (end: Vertex): boolean => reached.has(nameOf(end));
    const next = new Set(rest.filter(({ from, to }) => isReached(from) || isReached(to)));
    if (next.size === 0) break;
    for (const edge of next) if (edge.repeat && !isReached(edge.from)) hanging.add(edge);
    for (const { from, to } of next) reached.add(nameOf(from)).add(nameOf(to));
    rest = rest.filter((edge) => !next.has(edge));
  }
  return hanging;
}

export function sketchOf({ edges, isChildish }: Drawing): Sketch {
  return {
    edges: edges.map((edge) => [nameOf(edge.from), nameOf(edge.to), stuffOf(edge)]),
    isChildish,
  };
}

export const curveOf: (edge: Edge) => Curve = curveOfRoute;
export const middleOf = (edge: Edge): Point => pointOn(curveOf(edge), 0.5);

/** The curve of an edge, from its lower end if it is one of the `hanging` repeats. */
export function upwardCurve(edge: Edge, hanging: ReadonlySet<Edge>): Curve {
  const curve = curveOf(edge);
  if (!hanging.has(edge)) return curve;
  return curve.length === 2 ? [curve[1], curve[0]] : [curve[3], curve[2], curve[1], curve[0]];
}

export function describeEdge({ from, to, colour, repeat }: Edge): string {
  if (repeat) return `stalk ${repeat} from ${nameOf(from)} to ${nameOf(to)}`;
  if (from === to) return `${colour} loop at ${nameOf(from)}`;
  return `${colour} edge from ${nameOf(from)} to ${nameOf(to)}`;
}

/** Gives a, b, … z, a2, b2 and so on, past those that are taken. */
function namer(taken: Iterable<string>): () => string {
  const used = new Set(taken);
  const letters = 26;
  let count = 0;
  return () => {
    for (;;) {
      const round = Math.floor(count / letters);
      const name = (10 + (count++ % letters)).toString(36) + (round === 0 ? "" : String(round + 1));
      if (!used.has(name)) return name;
    }
  };
}

const rounded = (length: number): number => Math.round(100 * length) / 100;

function vertexAt({ x, y }: Point, name: string): Vertex {
  return { x: rounded(x), y: Math.max(0, rounded(y)), name };
}

function joined(edges: readonly Edge[], vertices: Vertex[], ends: Omit<Edge, "bend">): Edge {
  return { ...ends, bend: rounded(bendFor(ends, { vertices, routes: edges, hasGround: true })) };
}

/** An end is one of its vertices, or a place for a new one. The new edge is the last. */
export function addEdge(drawing: Drawing, start: Point, end: Point, look: Look): Drawing {
  const vertices = verticesOf(drawing);
  const nextName = namer(vertices.map(({ name }) => name));
  const vertex = (point: Point): Vertex =>
    isVertex(point) ? point : vertexAt(point, point.y === 0 ? "" : nextName());
  const from = vertex(start);
  const to = start === end ? from : vertex(end);
  const edge = joined(drawing.edges, vertices, { from, to, ...look });
  return { ...drawing, edges: [...drawing.edges, edge] };
}

export function replaceEdge(drawing: Drawing, edge: Edge, changes: Partial<Edge>): Drawing {
  const edges = drawing.edges.map((each) => (each === edge ? { ...edge, ...changes } : each));
  return { ...drawing, edges };
}

/** So that its middle comes towards the point. */
export function bendEdge(drawing: Drawing, edge: Edge, point: Point): Drawing {
  const { from, to } = edge;
  const bend = from === to ? angleFrom(from, point) : bendThrough(from, to, point);
  const isStraight = from !== to && Math.abs(bend) < straightWithin;
  return replaceEdge(drawing, edge, { bend: isStraight ? 0 : rounded(bend) });
}

/** A vertex takes its edges with it. */
export function erase(drawing: Drawing, thing: Edge | Vertex): Drawing {
  const isErased = (edge: Edge): boolean => [edge, edge.from, edge.to].includes(thing);
  return { ...drawing, edges: drawing.edges.filter((edge) => !isErased(edge)) };
}

/** To a place, or onto another vertex, which it then joins. */
export function moveVertex(drawing: Drawing, vertex: Vertex, place: Point): Drawing {
  const vertices = verticesOf(drawing);
  const isLifted = vertex.name === "" && place.y > 0;
  const name = isLifted ? namer(vertices.map((each) => each.name))() : vertex.name;
  const moved = isVertex(place) ? place : vertexAt(place, name);
  const swapped = (end: Vertex): Vertex => (end === vertex ? moved : end);
  const others = drawing.edges.filter(({ from, to }) => from !== vertex && to !== vertex);
  const edges = drawing.edges.map((edge) => {
    if (edge.from !== vertex && edge.to !== vertex) return edge;
    const next = { ...edge, from: swapped(edge.from), to: swapped(edge.to) };
    const mayHide = isVertex(place) || (next.from !== next.to && middleOf(next).y <= 0);
    const routed = mayHide ? joined(others, [], next) : next;
    others.push(routed);
    return routed;
  });
  return { ...drawing, edges };
}

/** Vertices keep the names that they were written with, so far as those are distinct. */
export function drawingOf(laidOut: LaidOut): Drawing {
  const nextName = namer(laidOut.vertices.map(({ name }) => name));
  const used = new Set(["", groundName]);
  const vertices = laidOut.vertices.map((vertex) => {
    if (vertex.isFoot) return vertexAt({ x: vertex.x, y: 0 }, "");
    const name = used.has(vertex.name) ? nextName() : vertex.name;
    used.add(name);
    return vertexAt({ x: vertex.x, y: Math.max(vertex.y, 0.1) }, name);
  });
  const edges: Edge[] = [];
  for (const { from, to, ...look } of laidOut.edges) {
    const [start, end] = [vertices[from], vertices[to]];
    if (start && end) edges.push(joined(edges, vertices, { from: start, to: end, ...look }));
  }
  return { edges, isChildish: laidOut.isChildish };
}

/** `next`, but in the places of `before` if their edges differ only in colour. */
export function keepingPlaces(before: Drawing, next: Drawing): Drawing {
  const ends = (drawing: Drawing): string =>
    JSON.stringify(sketchOf(drawing).edges.map(([from, to]) => [from, to]));
  if (ends(before) !== ends(next)) return next;
  const edges = before.edges.map((edge, index) => ({
    ...edge,
    colour: next.edges[index]?.colour ?? edge.colour,
    repeat: next.edges[index]?.repeat,
  }));
  return { ...next, edges };
}
