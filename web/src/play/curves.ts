// The shapes of edges. All of this holds whichever way y runs, unless it says otherwise.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** The two ends of a line, or the four points of a Bézier curve. */
export type Curve = readonly [Point, Point] | readonly [Point, Point, Point, Point];

const loopReach = 1.15;
const loopSpread = 0.62;
const bendStep = 0.22;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const angleFrom = (a: Point, b: Point): number => Math.atan2(b.y - a.y, b.x - a.x);

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
}

export function stepFrom(from: Point, angle: number, length: number): Point {
  return { x: from.x + length * Math.cos(angle), y: from.y + length * Math.sin(angle) };
}

/** `bend` is how far the middle of the edge lies to one side. */
export function arc(from: Point, to: Point, bend: number): Curve {
  if (bend === 0) return [from, to];
  const side = angleFrom(from, to) + Math.PI / 2;
  const control = (share: number): Point =>
    stepFrom(between(from, to, share), side, (4 / 3) * bend);
  return [from, control(0.2), control(0.8), to];
}

export function loop(at: Point, angle: number): Curve {
  const control = (turn: number): Point => stepFrom(at, angle + turn, loopReach);
  return [at, control(-loopSpread), control(loopSpread), at];
}

/** The bend of the arc whose middle is level with the point. */
export function bendThrough(from: Point, to: Point, point: Point): number {
  return distance(from, point) * Math.sin(angleFrom(from, point) - angleFrom(from, to));
}

export function pointOn(curve: Curve, share: number): Point {
  if (curve.length === 2) return between(curve[0], curve[1], share);
  const [a, b, c, d] = curve;
  const middle = between(b, c, share);
  const near = between(between(a, b, share), middle, share);
  return between(near, between(middle, between(c, d, share), share), share);
}

function distanceToLine(from: Point, to: Point, point: Point): number {
  const dot = (to.x - from.x) * (point.x - from.x) + (to.y - from.y) * (point.y - from.y);
  const share = dot / Math.max(distance(from, to) ** 2, 1e-9);
  return distance(point, between(from, to, Math.min(Math.max(share, 0), 1)));
}

export function distanceToCurve(curve: Curve, point: Point): number {
  const pieces = curve.length === 2 ? 1 : 12;
  let least = Infinity;
  for (let piece = 0; piece < pieces; piece++) {
    const [from, to] = [pointOn(curve, piece / pieces), pointOn(curve, (piece + 1) / pieces)];
    least = Math.min(least, distanceToLine(from, to, point));
  }
  return least;
}

/** The least bend at which an edge clears the obstacles, and its middle is allowed. */
export function clearBend(
  from: Point,
  to: Point,
  obstacles: readonly Point[],
  clearance: number,
  isAllowed: (middle: Point) => boolean = () => true,
): number {
  const reach = distance(from, to) + 4;
  const near = obstacles.filter((point) => distance(point, from) < reach);
  const tries = 40;
  let fallback: number | undefined;
  for (let attempt = 0; attempt < tries; attempt++) {
    const bend = attempt === 0 ? 0 : Math.ceil(attempt / 2) * bendStep * (attempt % 2 ? 1 : -1);
    const curve = arc(from, to, bend);
    if (!isAllowed(pointOn(curve, 0.5))) continue;
    if (near.every((point) => distanceToCurve(curve, point) >= clearance)) return bend;
    fallback ??= bend;
  }
  return fallback ?? 0;
}

/** The middle of the widest gap between the angles, or `usual` if there are none. */
export function widestOpening(angles: readonly number[], usual: number): number {
  const turn = 2 * Math.PI;
  const sorted = angles.map((angle) => ((angle % turn) + turn) % turn).sort((a, b) => a - b);
  let best = { size: 0, middle: usual };
  sorted.forEach((angle, index) => {
    const size = (sorted[index + 1] ?? (sorted[0] ?? 0) + turn) - angle;
    if (size > best.size + 1e-6) best = { size, middle: angle + size / 2 };
  });
  return best.middle;
}

export function mapCurve(curve: Curve, map: (point: Point) => Point): Curve {
  return curve.length === 2
    ? [map(curve[0]), map(curve[1])]
    : [map(curve[0]), map(curve[1]), map(curve[2]), map(curve[3])];
}

/** For the `d` of an SVG path. */
export function pathOf([start, ...rest]: Curve): string {
  const text = ({ x, y }: Point): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
  return `M${text(start)}${rest.length === 1 ? "L" : "C"}${rest.map(text).join(" ")}`;
}

export interface Bounds {
  left: number;
  right: number;
  low: number;
  high: number;
}

/** Of the origin, if there are no points. */
export function boundsOf(points: readonly Point[]): Bounds {
  const { x, y } = points[0] ?? { x: 0, y: 0 };
  const bounds = { left: x, right: x, low: y, high: y };
  for (const point of points) {
    bounds.left = Math.min(bounds.left, point.x);
    bounds.right = Math.max(bounds.right, point.x);
    bounds.low = Math.min(bounds.low, point.y);
    bounds.high = Math.max(bounds.high, point.y);
  }
  return bounds;
}
