// How each kind of spot is drawn, and what it is called.
import { type Child, svg } from "../support/dom.ts";
import { between, type Curve, mapCurve, pathOf, type Point, pointOn } from "./curves.ts";
import { inkedPath } from "./ink.ts";
import type { Spot } from "./protocol.ts";
import { bendFor, curveOfRoute, type Route } from "./routes.ts";

/** A spot with its shape worked out. */
export interface Placed {
  spot: Spot;
  middle: Point;
  curve?: Curve;
}

export function placeSpots(spots: readonly Spot[]): Placed[] {
  const flipped = ({ x, y }: Point): Point => ({ x, y: y === 0 ? 0 : -y });
  const points = spots.map(flipped);
  const graph = {
    vertices: points.filter((_, index) => !spots[index]?.ends),
    routes: [] as Route[],
    hasGround: spots.some(({ kind }) => kind === "joint"),
  };
  return spots.map((spot) => {
    const [from, to] = (spot.ends ?? []).map((end) => points[end]);
    if (!from || !to) return { spot, middle: spot.end ? between(spot, spot.end, 0.5) : spot };
    const route = { from, to, bend: bendFor({ from, to }, graph) };
    graph.routes.push(route);
    const curve = mapCurve(curveOfRoute(route), flipped);
    return { spot, curve, middle: pointOn(curve, 0.5) };
  });
}

function box(at: Point, width: number, height: number, name: string, rx = 0): SVGRectElement {
  return svg("rect", { class: name, x: at.x - width / 2, y: at.y - height / 2, width, height, rx });
}

function disc({ x, y }: Point, r: number, name: string): SVGCircleElement {
  return svg("circle", { class: name, cx: x, cy: y, r });
}

function cross({ x, y }: Point, size: number, name: string): SVGPathElement {
  const side = 2 * size;
  const d = `M${x - size} ${y - size}l${side} ${side}m0 ${-side}l${-side} ${side}`;
  return svg("path", { class: name, d });
}

// Browsers round a font's size before they scale it, so the text is set large and then shrunk.
function words({ x, y }: Point, text: string, name: string): SVGTextElement {
  return svg("text", { class: name, transform: `translate(${x} ${y}) scale(0.025)` }, text);
}

function pieceOn(spot: Spot): Child[] {
  if (spot.span === "covered") return [];
  const [across, down] = [Number(spot.span === "across"), Number(spot.span === "down")];
  const middle = { x: spot.x + across / 2, y: spot.y + down / 2 };
  const rx = spot.span ? 0.16 : 0.38;
  const heading = spot.span === "across" ? "→" : "↓";
  const text = spot.span && spot.text ? heading : spot.text;
  return [
    box(middle, 0.76 + across, 0.76 + down, `piece ${spot.ink}`, rx),
    text && words(middle, text, `letter ${spot.ink}`),
  ];
}

/** What lies on the spot, and may reach over its neighbours. */
export function drawContent({ spot }: Placed): Child[] {
  const { kind, look, ink, text } = spot;
  if (kind === "caption") return [words(spot, text ?? "", "caption")];
  if (kind !== "square") return [];
  if (look === "piece" || look === "played") return pieceOn(spot);
  if (look === "reserved") return [disc(spot, 0.13, `piece ${ink}`)];
  if (look === "poison") return [disc(spot, 0.34, "poison"), cross(spot, 0.14, "poison-cross")];
  return [];
}

/** The spot itself. */
export function drawBase({ spot, curve }: Placed): Child[] {
  const { kind, look, ink } = spot;
  switch (kind) {
    case "square":
      return [box(spot, 1, 1, "tile")];
    case "counter":
      return [disc(spot, 0.4, look === "played" ? `piece ${ink}` : "token")];
    case "coin":
      return [box(spot, 1.1, 0.42, "token", 0.21)];
    case "joint":
      return [disc(spot, 0.075, "joint")];
    case "vertex":
      return [
        disc(spot, 0.36, look === "played" ? `piece ${ink}` : `node ${ink}`),
        words(spot, spot.text ?? "", look === "played" ? `letter ${ink}` : "letter"),
        look === "reserved" && disc({ x: spot.x + 0.3, y: spot.y - 0.3 }, 0.13, `piece ${ink}`),
      ];
    case "edge":
      return [curve && inkedPath(pathOf(curve), ink)];
    default:
      return [];
  }
}

/** The outline that takes clicks, and shows that they are wanted. */
export function drawHandle({ spot, curve }: Placed): SVGElement {
  const { kind, end } = spot;
  if (curve) return svg("path", { class: "handle line", d: pathOf(curve) });
  if (end) {
    const [width, height] = [Math.max(end.x - spot.x, 0.4), Math.max(end.y - spot.y, 0.4)];
    return box(between(spot, end, 0.5), width, height, "handle", 0.2);
  }
  if (kind === "coin") return box(spot, 1.2, 0.5, "handle", 0.25);
  return kind === "square" ? box(spot, 0.92, 0.92, "handle", 0.1) : disc(spot, 0.47, "handle");
}

const owners = { plain: "", blue: "Left's", red: "Right's", green: "either player's" };

/** For a screen reader: "row 2, column 3: Toad". */
export function describeSpot({ kind, name, look, ink, label }: Spot): string {
  const contents = {
    plain: kind === "square" ? "empty" : kind === "edge" && ink !== "plain" ? ink : "",
    piece: label ?? `${owners[ink]} piece`,
    reserved: `${owners[ink]} to take`,
    blocked: "blocked",
    poison: "poisoned",
    played: `taken, ${owners[ink]}`,
    gone: "gone",
  }[look];
  return contents ? `${name}: ${contents}` : name;
}
