import { angleFrom, distance, type Point } from "../play/curves.ts";
import type { Colour } from "../play/protocol.ts";
import {
  addEdge,
  bendEdge,
  describeEdge,
  type Drawing,
  type Edge,
  erase,
  isVertex,
  type Look,
  moveVertex,
  nameOf,
  replaceEdge,
  stuffOf,
  type Vertex,
  verticesOf,
} from "./drawing.ts";
import { edgeNear, endNear, isEdge, thingNear } from "./hits.ts";
import { colourOf } from "./repeats.ts";

export type Tool = Colour | "infinite" | "move" | "erase";

/** Where a hand is in the drawing, and how far off it may be. */
export interface Touch {
  at: Point;
  reach: number;
}

/** What the canvas asks of whoever is using it: the pen, or a game. */
export interface Hand {
  hover(touch: Touch | undefined): void;
  tap(touch: Touch): void;
  /** False if there is nothing to drag, so that the canvas pans. */
  grab(touch: Touch): boolean;
  drag(touch: Touch): void;
  drop(): void;
  cancel(): void;
}

export interface Paper {
  drawing(): Drawing;
  /** `words` tell a screen reader what was done. */
  commit(drawing: Drawing, words: string): void;
  repaint(): void;
}

export function describeThing(thing: Vertex | Edge): string {
  if (isEdge(thing)) return describeEdge(thing);
  return thing.y === 0 ? "a vertex on the ground" : `vertex ${nameOf(thing)}`;
}

/** The drawing tools. A mouse, a finger and the keyboard all come to these few steps. */
export class Pen implements Hand {
  tool: Tool = "blue";
  /** What the infinite tool draws. */
  repeat = "[BR]";
  /** Where the next edge starts, when edges are drawn a tap at a time. */
  anchor: Point | undefined;
  /** The drawing as a drag would leave it. */
  draft: Drawing | undefined;
  /** The edge that would be added. */
  ghost: Edge | undefined;
  /** What a tap would act on. */
  pointed: Point | Edge | undefined;

  private held: Point | Edge | undefined;
  private furthest: Point | undefined;

  constructor(private readonly paper: Paper) {}

  get isHolding(): boolean {
    return this.held !== undefined;
  }

  /** Of the edges that it draws. Undefined for a tool that draws none. */
  private get look(): Look | undefined {
    const { tool, repeat } = this;
    if (tool === "move" || tool === "erase") return undefined;
    return tool === "infinite" ? { colour: colourOf(repeat), repeat } : { colour: tool };
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.reset(this.look && this.anchor);
  }

  hover(touch: Touch | undefined): void {
    const drawing = this.paper.drawing();
    const { look, anchor } = this;
    this.ghost = this.pointed = undefined;
    if (touch && look) {
      const end = this.endAt(touch);
      if (anchor && end !== anchor) this.ghost = addEdge(drawing, anchor, end, look).edges.at(-1);
      this.pointed = this.edgeToRecolour(touch) ?? end;
    } else if (touch) {
      this.pointed = thingNear(drawing, touch.at, touch.reach);
    }
    this.paper.repaint();
  }

  tap(touch: Touch): void {
    const drawing = this.paper.drawing();
    const { tool, look, anchor } = this;
    if (tool === "erase") this.eraseAt(touch);
    if (!look) return;
    const edge = this.edgeToRecolour(touch);
    const end = this.endAt(touch);
    if (edge) {
      const words = `The ${describeEdge(edge)} is made ${stuffOf(look)}.`;
      this.finish(replaceEdge(drawing, edge, { repeat: undefined, ...look }), words);
    } else if (!anchor || end === anchor) {
      this.reset(anchor ? undefined : end);
    } else {
      this.finishEdge(addEdge(drawing, anchor, end, look), true);
    }
  }

  eraseAt({ at, reach }: Touch): void {
    const drawing = this.paper.drawing();
    const thing = thingNear(drawing, at, reach);
    if (thing) this.finish(erase(drawing, thing), `Erased ${describeThing(thing)}.`);
  }

  /** At the anchor, unless another place is given. */
  addLoop(at = this.anchor): void {
    const { look } = this;
    if (at && look) this.finishEdge(addEdge(this.paper.drawing(), at, at, look), true);
  }

  grab(touch: Touch): boolean {
    const drawing = this.paper.drawing();
    const held =
      this.tool === "move" ? thingNear(drawing, touch.at, touch.reach) : this.endAt(touch);
    this.reset();
    this.held = this.pointed = held;
    if (this.tool === "erase") this.drag(touch);
    return held !== undefined;
  }

  drag(touch: Touch): void {
    const drawing = this.paper.drawing();
    const { tool, look, held } = this;
    const { at, reach } = touch;
    if (!held) return;
    this.pointed = undefined;
    if (tool === "erase") {
      const edge = edgeNear((this.draft ?? drawing).edges, at, reach / 2);
      if (edge) this.draft = erase(this.draft ?? drawing, edge);
    } else if ("colour" in held) {
      this.draft = bendEdge(drawing, held, { x: at.x, y: Math.max(at.y, reach) });
    } else if (look) {
      this.stretchEdge(held, touch, look);
    } else if (isVertex(held)) {
      this.draft = moveVertex(drawing, held, endNear(drawing, at, 0.75 * reach, held));
    }
    this.paper.repaint();
  }

  drop(): void {
    const { draft, ghost, tool } = this;
    const drawing = this.paper.drawing();
    if (ghost) this.finishEdge({ ...drawing, edges: [...drawing.edges, ghost] }, false);
    else if (draft) this.finish(draft, tool === "erase" ? "Erased." : "Moved.");
    else this.reset();
  }

  cancel(): void {
    this.reset();
  }

  // A stroke that goes out and comes back is a loop, which points the way that the stroke went.
  private stretchEdge(start: Point, touch: Touch, look: Look): void {
    const drawing = this.paper.drawing();
    if (distance(start, touch.at) > distance(start, this.furthest ?? start))
      this.furthest = touch.at;
    const furthest = this.furthest ?? start;
    const near = endNear(drawing, touch.at, touch.reach);
    const end = distance(start, near) <= touch.reach && !isVertex(near) ? start : near;
    const edge = addEdge(drawing, start, end, look).edges.at(-1);
    const hasLeft = distance(start, furthest) > 2 * touch.reach && furthest.y > 0;
    if (end !== start) this.ghost = edge;
    else this.ghost = hasLeft && edge ? { ...edge, bend: angleFrom(start, furthest) } : undefined;
    this.pointed = end;
  }

  private endAt({ at, reach }: Touch): Point {
    const end = endNear(this.paper.drawing(), at, reach);
    const { anchor } = this;
    return anchor && !isVertex(end) && distance(anchor, end) <= reach ? anchor : end;
  }

  private edgeToRecolour({ at, reach }: Touch): Edge | undefined {
    const thing = this.anchor ? undefined : thingNear(this.paper.drawing(), at, reach);
    const { look } = this;
    return look && thing && isEdge(thing) && stuffOf(thing) !== stuffOf(look) ? thing : undefined;
  }

  private finishEdge(drawing: Drawing, goesOn: boolean): void {
    const edge = drawing.edges.at(-1);
    if (!edge) return;
    // A path that closes up, or comes down to the ground, is finished.
    const isOpen = edge.to.y > 0 && !verticesOf(this.paper.drawing()).includes(edge.to);
    this.finish(drawing, `Drew a ${describeEdge(edge)}.`);
    if (goesOn && (isOpen || edge.from === edge.to)) this.reset(edge.to);
  }

  private finish(drawing: Drawing, words: string): void {
    this.reset();
    this.paper.commit(drawing, words);
  }

  private reset(anchor?: Point): void {
    this.anchor = anchor;
    this.draft = this.ghost = this.pointed = this.held = this.furthest = undefined;
    this.paper.repaint();
  }
}
