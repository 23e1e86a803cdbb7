import type { Point } from "../play/curves.ts";
import type { Canvas } from "./canvas.ts";
import { type Edge, middleOf, type Vertex, verticesOf } from "./drawing.ts";
import { endNear, isEdge, thingNear } from "./hits.ts";
import { describeThing, type Paper, type Pen, type Touch } from "./pen.ts";

const steps = { usual: 0.5, fine: 0.1 };
const reach = 0.08;

export const arrows: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** For the help. */
export const keyMeanings = [
  ["Arrows", "Move the cursor. With Shift, finely."],
  ["Enter or Space", "Click at the cursor. With Move, pick up and put down."],
  ["V, N", "Jump to the next vertex, or the next edge. With Shift, back."],
  ["B, R, G, I, M, E", "Blue, red, green, infinite, move, erase."],
  ["L", "Add a loop at the cursor."],
  ["Delete", "Erase what is at the cursor."],
  ["Escape", "End the path, or put back what is held."],
  ["Ctrl+Z, Ctrl+Y", "Undo, redo."],
  ["+, −, 0", "Zoom in, zoom out, show everything."],
  ["In a game", "Arrows go through your edges, and Enter cuts."],
] as const;

/** The item after `current`, or before it, going round. */
export function cycled<T>(
  items: readonly T[],
  current: T | undefined,
  step: 1 | -1,
): T | undefined {
  const index = current === undefined ? -1 : items.indexOf(current);
  return items.at(index < 0 ? Math.min(step, 0) : (index + step) % items.length);
}

/** Draws by keyboard, with a cursor in place of the mouse. */
export class Cursor {
  /** Undefined until a key is used. */
  at: Point | undefined;

  private visited: Vertex | Edge | undefined;

  constructor(
    private readonly pen: Pen,
    private readonly paper: Paper,
    private readonly canvas: Canvas,
    private readonly say: (words: string) => void,
  ) {}

  /** False if the key means nothing here. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const drawing = this.paper.drawing();
    const arrow = arrows[key];
    const step = shiftKey ? -1 : 1;
    const letter = key.toLowerCase();
    if (arrow) this.step(arrow, shiftKey ? steps.fine : steps.usual);
    else if (letter === "v")
      this.jump(cycled<Vertex | Edge>(verticesOf(drawing), this.visited, step));
    else if (letter === "n") this.jump(cycled<Vertex | Edge>(drawing.edges, this.visited, step));
    else if (key === "Enter" || key === " ") this.click();
    else if (key === "Delete" || key === "Backspace") this.pen.eraseAt(this.touch());
    else if (letter === "l") this.pen.addLoop(this.at && endNear(drawing, this.at, reach));
    else return false;
    return true;
  }

  private touch(): Touch {
    const { camera } = this.canvas;
    const middle = camera.toDrawing({ x: camera.width / 2, y: 0 }).x;
    this.at ??= this.pen.anchor ?? { x: Math.round(middle / steps.usual) * steps.usual, y: 0 };
    return { at: this.at, reach };
  }

  private step(direction: Point, length: number): void {
    const { x, y } = this.touch().at;
    const along = (from: number, sign: number): number =>
      Math.round(100 * (from + sign * length)) / 100;
    this.goTo({ x: along(x, direction.x), y: Math.max(0, along(y, direction.y)) });
  }

  private jump(thing: Vertex | Edge | undefined): void {
    this.visited = thing;
    if (thing) this.goTo(isEdge(thing) ? middleOf(thing) : { x: thing.x, y: thing.y });
    else this.say("The picture is empty.");
  }

  private goTo(at: Point): void {
    this.at = at;
    this.canvas.camera.reveal(at);
    if (this.pen.isHolding) this.pen.drag(this.touch());
    else this.pen.hover(this.touch());
    const thing = thingNear(this.paper.drawing(), at, reach);
    const height = at.y === 0 ? "on the ground" : `${at.y.toFixed(1)} up`;
    const place = `${at.x.toFixed(1)} across, ${height}`;
    this.say(thing ? `${describeThing(thing)}; ${place}` : place);
  }

  private click(): void {
    const { pen } = this;
    const before = this.paper.drawing();
    if (pen.isHolding) pen.drop();
    else if (pen.tool !== "move") pen.tap(this.touch());
    else this.say(pen.grab(this.touch()) ? "Picked up." : "There is nothing here to move.");
    if (before === this.paper.drawing() && pen.tool !== "move" && pen.tool !== "erase") {
      this.say(pen.anchor ? "An edge starts here. Move to its other end." : "The path is ended.");
    }
  }
}
