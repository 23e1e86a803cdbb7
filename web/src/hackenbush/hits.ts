// What lies under a point of the drawing. `reach` is how far off a hand may be.
import { distance, distanceToCurve, type Point } from "../play/curves.ts";
import { curveOf, type Drawing, type Edge, type Vertex, verticesOf } from "./drawing.ts";

function nearest<T>(things: readonly T[], reach: number, gap: (thing: T) => number): T | undefined {
  let best: { thing?: T; gap: number } = { gap: reach };
  for (const thing of things) {
    const each = gap(thing);
    if (each <= best.gap) best = { thing, gap: each };
  }
  return best.thing;
}

export function vertexNear(
  drawing: Drawing,
  point: Point,
  reach: number,
  except?: Vertex,
): Vertex | undefined {
  const others = verticesOf(drawing).filter((vertex) => vertex !== except);
  return nearest(others, reach, (vertex) => distance(vertex, point));
}

export function edgeNear(edges: readonly Edge[], point: Point, reach: number): Edge | undefined {
  return nearest(edges, reach, (edge) => distanceToCurve(curveOf(edge), point));
}

/** A vertex, or else an edge. However small the picture, the middle of an edge is the edge. */
export function thingNear(
  drawing: Drawing,
  point: Point,
  reach: number,
): Vertex | Edge | undefined {
  const vertex = vertexNear(drawing, point, reach);
  const edge = edgeNear(drawing.edges, point, reach);
  if (!vertex || !edge) return vertex ?? edge;
  const length = edge.from === edge.to ? 1 : distance(edge.from, edge.to);
  return distance(vertex, point) <= length / 3 ? vertex : edge;
}

/** Where an edge would end: at a vertex, on the ground, or just there. */
export function endNear(drawing: Drawing, point: Point, reach: number, except?: Vertex): Point {
  const place = { x: point.x, y: point.y < reach ? 0 : point.y };
  return (
    vertexNear(drawing, point, reach, except) ?? vertexNear(drawing, place, reach, except) ?? place
  );
}

export const isEdge = (thing: Vertex | Edge): thing is Edge => "colour" in thing;
