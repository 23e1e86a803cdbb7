import {
  angleFrom,
  arc,
  clearBend,
  type Curve,
  loop,
  type Point,
  pointOn,
  widestOpening,
} from "./curves.ts";

/** An edge between two of a graph's points, which are the very same object for a loop. */
export interface Route {
  from: Point;
  to: Point;
  /** Of a loop, its direction. */
  bend: number;
}

export function curveOfRoute({ from, to, bend }: Route): Curve {
  return from === to ? loop(from, bend) : arc(from, to, bend);
}

/** The directions in which edges leave a vertex. With y upward, the ground is taken too. */
export function anglesAt(vertex: Point, routes: readonly Route[], hasGround: boolean): number[] {
  const angles = hasGround && vertex.y === 0 ? [0, -Math.PI / 2, Math.PI] : [];
  for (const route of routes) {
    if (route.from !== vertex && route.to !== vertex) continue;
    const curve = curveOfRoute(route);
    if (route.from === vertex) angles.push(angleFrom(vertex, pointOn(curve, 0.1)));
    if (route.to === vertex) angles.push(angleFrom(vertex, pointOn(curve, 0.9)));
    if (route.from === route.to) angles.push(route.bend);
  }
  return angles;
}

/** The bend for a new edge, which keeps it off vertices and off its twins. y runs upward. */
export function bendFor(
  { from, to }: { from: Point; to: Point },
  graph: { vertices: readonly Point[]; routes: readonly Route[]; hasGround: boolean },
): number {
  const { vertices, routes, hasGround } = graph;
  if (from === to) return widestOpening(anglesAt(from, routes, hasGround), Math.PI / 2);
  const isEnd = (point: Point): boolean => point === from || point === to;
  const twins = routes.filter(
    (route) => route.from !== route.to && isEnd(route.from) && isEnd(route.to),
  );
  const obstacles = [
    ...vertices.filter((vertex) => !isEnd(vertex)),
    ...twins.map((twin) => pointOn(curveOfRoute(twin), 0.5)),
  ];
  const lowest = from.y === 0 && to.y === 0 ? 0.4 : 0;
  const isAllowed = (middle: Point): boolean => !hasGround || middle.y > lowest;
  return clearBend(from, to, obstacles, hasGround ? 0.17 : 0.4, isAllowed);
}
