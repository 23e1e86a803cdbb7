import { boundsOf, type Point } from "../play/curves.ts";

const scales = { least: 1, most: 240 };

/** Takes a drawing's centimetres to the pixels of the canvas, whose y runs downward. */
export class Camera {
  width = 0;
  height = 0;
  /** Pixels to the centimetre. */
  scale = 60;
  /** Where the drawing's origin is. */
  private origin: Point = { x: 0, y: 0 };

  get groundLevel(): number {
    return this.origin.y;
  }

  readonly toScreen = ({ x, y }: Point): Point => ({
    x: this.origin.x + this.scale * x,
    y: this.origin.y - this.scale * y,
  });

  toDrawing({ x, y }: Point): Point {
    return { x: (x - this.origin.x) / this.scale, y: (this.origin.y - y) / this.scale };
  }

  /** Leaves room to draw round the points, and for the plants' values under the ground. */
  fit(points: readonly Point[], rem: number): void {
    const { left, right, high } = boundsOf(points);
    const soil = Math.min(5.5 * rem, 0.22 * this.height);
    const across = (0.9 * this.width - rem) / Math.max(right - left, 1);
    const up = (this.height - soil - 3 * rem) / Math.max(1.1 * high, 4);
    this.scale = Math.max(scales.least, Math.min(across, up, 6 * rem));
    const spare = Math.max(0, this.height - soil - this.scale * Math.max(high, 4) - 12 * rem);
    this.origin = {
      x: this.width / 2 - (this.scale * (left + right)) / 2,
      y: this.height - soil - spare / 4,
    };
  }

  pan(x: number, y: number): void {
    this.origin = { x: this.origin.x + x, y: this.origin.y + y };
  }

  /** About a point of the screen. */
  zoom(factor: number, about: Point = { x: this.width / 2, y: this.steadyLevel() }): void {
    const fixed = this.toDrawing(about);
    this.scale = Math.min(Math.max(this.scale * factor, scales.least), scales.most);
    this.origin = { x: about.x - this.scale * fixed.x, y: about.y + this.scale * fixed.y };
  }

  /** Pans as little as will bring the point into sight. */
  reveal(point: Point): void {
    const margin = 30;
    const { x, y } = this.toScreen(point);
    const shift = (at: number, size: number): number =>
      Math.min(Math.max(at, margin), size - margin) - at;
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  // The ground stays where it is, if it is in sight.
  private steadyLevel(): number {
    return this.origin.y > 0 && this.origin.y < this.height ? this.origin.y : this.height / 2;
  }
}
