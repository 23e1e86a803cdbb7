import { type Curve, distance, mapCurve, pathOf, type Point, pointOn } from "../play/curves.ts";
import { inkedPath } from "../play/ink.ts";
import { svg } from "../support/dom.ts";
import { Camera } from "./camera.ts";
import { type Edge, hangingRepeats, middleOf, stuffOf, upwardCurve } from "./drawing.ts";
import { stretchesOf } from "./repeats.ts";

/** Text in a picture. */
export interface Tag {
  at: Point;
  /** Where else it may go, if another tag is in its way. */
  otherPlaces?: Point[];
  text: string;
  kind: "name" | "number" | "plant" | "cut" | "cut wins";
  /** It is left out while this many centimetres are too few pixels to hold it. */
  room: number;
}

export interface Scene {
  /** The classes are those of hackenbush.css: "floating", "pointed", "falling" and so on. */
  edges: { edge: Edge; classes: string }[];
  tags: Tag[];
  rings: { at: Point; kind: "anchor" | "pointed" | "cursor" }[];
}

/** A shape is made again only if its key has changed. */
interface Keyed {
  key: string;
  make: () => SVGElement;
}

class Layer {
  readonly element = svg("g");
  private keys: string[] = [];

  show(shapes: readonly Keyed[]): void {
    const { children } = this.element;
    shapes.forEach(({ key, make }, index) => {
      if (key === this.keys[index]) return;
      const old = children[index];
      if (old) old.replaceWith(make());
      else this.element.append(make());
    });
    while (children.length > shapes.length) this.element.lastElementChild?.remove();
    this.keys = shapes.map(({ key }) => key);
  }
}

type Box = Point & { width: number };

const longestTag = 18;
// In a smaller picture, they would hide the edges.
const leastScaleOfVertices = 12;

/** Ever shorter and finer edges along the curve, with a dot between each two. */
function repeatShape(curve: Curve, repeat: string, classes: string, pen: number): SVGElement {
  const strokes: SVGElement[] = [];
  const dots: SVGElement[] = [];
  for (const { start, end, colour } of stretchesOf(repeat)) {
    const [from, to] = [pointOn(curve, start), pointOn(curve, end)];
    const length = distance(from, to);
    const width = pen * Math.min(Math.max(length / (7 * pen), 0.3), 1);
    const stroke = inkedPath(pathOf([from, to]), colour, classes);
    stroke.style.setProperty("--pen", `${width.toFixed(1)}px`);
    strokes.push(stroke);
    if (length > 2 * pen)
      dots.push(svg("circle", { class: "joint", cx: to.x, cy: to.y, r: width }));
  }
  return svg("g", { class: "repeat" }, ...strokes, ...dots);
}

/** Paints scenes, at most once a frame. */
export class Canvas {
  readonly camera = new Camera();
  readonly element: SVGSVGElement;

  private readonly soil = svg("rect", { class: "soil", width: "100%" });
  private readonly groundLine = svg("line", { class: "ground", x2: "100%" });
  private readonly layers = {
    edges: new Layer(),
    vertices: new Layer(),
    tags: new Layer(),
    rings: new Layer(),
  };
  private rem = 16;
  private isFitted = true;
  private isDue = false;

  constructor(private readonly scene: () => Scene) {
    const { edges, vertices, tags, rings } = this.layers;
    this.element = svg(
      "svg",
      { class: "canvas", tabindex: 0, role: "application", "aria-label": "Hackenbush picture" },
      svg(
        "g",
        { "aria-hidden": true },
        ...[
          edges.element,
          this.soil,
          this.groundLine,
          vertices.element,
          tags.element,
          rings.element,
        ],
      ),
    );
    new ResizeObserver(() => this.resize()).observe(this.element);
  }

  /** Shows the whole picture, and goes on doing so when the window changes. */
  fit(): void {
    this.camera.fit(this.extremes(), this.rem);
    this.isFitted = true;
    this.repaint();
  }

  /** The same, if some of it is out of sight or it is tiny, and the user has not chosen the view. */
  fitIfNeeded(): void {
    const { width, height, scale, toScreen } = this.camera;
    const isCut = ({ x, y }: Point): boolean => x < 0 || x > width || y < 0;
    const points = this.extremes();
    const fitted = Object.assign(new Camera(), { width, height });
    fitted.fit(points, this.rem);
    if (this.isFitted && (fitted.scale > 2 * scale || points.map(toScreen).some(isCut))) this.fit();
  }

  cameraMoved(): void {
    this.isFitted = false;
    this.repaint();
  }

  repaint(): void {
    if (this.isDue) return;
    this.isDue = true;
    requestAnimationFrame(() => {
      this.isDue = false;
      this.paint();
    });
  }

  private extremes(): Point[] {
    return this.scene().edges.flatMap(({ edge }) => [edge.from, edge.to, middleOf(edge)]);
  }

  private resize(): void {
    const { width, height } = this.element.getBoundingClientRect();
    const { camera } = this;
    if (width === 0 || (width === camera.width && height === camera.height)) return;
    this.rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    camera.pan((width - camera.width) / 2, height - camera.height);
    Object.assign(camera, { width, height });
    if (this.isFitted) this.fit();
    this.paint();
  }

  private paint(): void {
    const { camera, layers } = this;
    if (camera.width === 0) return;
    const { edges, tags, rings } = this.scene();
    const pen = Math.min(Math.max(camera.scale / 11, 1.6), 0.4 * this.rem);
    this.element.style.setProperty("--pen", `${pen.toFixed(1)}px`);
    const level = camera.groundLevel;
    this.soil.setAttribute("y", String(level));
    this.soil.setAttribute("height", String(Math.max(0, camera.height - level)));
    for (const name of ["y1", "y2"]) this.groundLine.setAttribute(name, String(level));

    const hanging = hangingRepeats(edges.map(({ edge }) => edge));
    layers.edges.show(
      edges.map(({ edge, classes }) => {
        const curve = mapCurve(upwardCurve(edge, hanging), camera.toScreen);
        const d = pathOf(curve);
        const make = (): SVGElement =>
          edge.repeat
            ? repeatShape(curve, edge.repeat, classes, pen)
            : inkedPath(d, edge.colour, classes);
        return { key: d + stuffOf(edge) + classes, make };
      }),
    );
    const standing = edges.filter(({ classes }) => !/falling|fallen/.test(classes));
    const ends = standing.flatMap(({ edge }) => [edge.from, edge.to]);
    const vertices = new Set(camera.scale < leastScaleOfVertices ? [] : ends);
    layers.vertices.show([...vertices].map((vertex) => this.disc(vertex, "vertex", 1.05 * pen)));
    const taken: Box[] = [];
    layers.tags.show(tags.flatMap((tag) => this.tag(tag, taken)));
    layers.rings.show(rings.map(({ at, kind }) => this.disc(at, `ring ${kind}`, 5 + 1.5 * pen)));
  }

  private disc(at: Point, name: string, r: number): Keyed {
    const { x, y } = this.camera.toScreen(at);
    return {
      key: `${name} ${x} ${y} ${r}`,
      make: () => svg("circle", { class: name, cx: x, cy: y, r }),
    };
  }

  private tag({ at, otherPlaces = [], text, kind, room }: Tag, taken: Box[]): Keyed[] {
    const shown = text.length > longestTag ? `${text.slice(0, longestTag - 1)}…` : text;
    const size = this.rem * (kind === "plant" ? 1.25 : 0.9);
    const [width, height] = [size * (0.6 + 0.66 * shown.length), 1.45 * size];
    if (room * this.camera.scale < (kind === "plant" ? width : 2 * size)) return [];
    const isFree = ({ x, y }: Point): boolean =>
      taken.every(
        (box) => Math.abs(box.y - y) > height || 2 * Math.abs(box.x - x) > box.width + width,
      );
    const places = [at, ...otherPlaces].map(this.camera.toScreen);
    const place = otherPlaces.length > 0 ? places.find(isFree) : places[0];
    if (!place) return [];
    if (otherPlaces.length > 0) taken.push({ ...place, width });
    const [x, y] = [place.x, place.y + (kind === "plant" ? 1.3 * size : 0)];
    const make = (): SVGElement =>
      svg(
        "g",
        { class: `tag ${kind}`, transform: `translate(${x} ${y})` },
        kind.startsWith("cut") &&
          svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
        svg("text", { "font-size": size }, shown),
      );
    return [{ key: `${kind} ${x} ${y} ${size} ${shown}`, make }];
  }
}

/** About how much room an edge has for a tag. */
export function roomOn({ from, to }: Edge): number {
  return from === to ? 1 : distance(from, to);
}
