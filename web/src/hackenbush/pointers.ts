import { between, distance, type Point } from "../play/curves.ts";
import type { Camera } from "./camera.ts";
import type { Hand, Touch } from "./pen.ts";

/** In pixels. */
const reaches = { mouse: 12, finger: 20 };

export interface Surroundings {
  camera: Camera;
  hand(): Hand;
  onCameraMoved(): void;
}

/** Turns mice, pens and fingers into taps and drags. Two fingers, or the wheel, pan and zoom. */
export class Pointers {
  private readonly down = new Map<number, Point>();
  private start: Point = { x: 0, y: 0 };
  private state: "pressed" | "dragging" | "panning" = "pressed";

  constructor(
    private readonly element: SVGSVGElement,
    private readonly around: Surroundings,
  ) {
    element.addEventListener("pointerdown", (event) => this.press(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.release(event));
    element.addEventListener("pointercancel", (event) => {
      if (this.down.delete(event.pointerId)) around.hand().cancel();
    });
    element.addEventListener("pointerleave", () => {
      if (this.down.size === 0) around.hand().hover(undefined);
    });
    element.addEventListener("wheel", (event) => this.turnWheel(event), { passive: false });
  }

  private placeOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private touchAt(place: Point, { pointerType }: PointerEvent): Touch {
    const { camera } = this.around;
    const pixels = pointerType === "touch" ? reaches.finger : reaches.mouse;
    return { at: camera.toDrawing(place), reach: pixels / camera.scale };
  }

  private press(event: PointerEvent): void {
    const [main, middle] = [0, 1];
    if (event.button !== main && event.button !== middle) return;
    this.element.setPointerCapture(event.pointerId);
    this.start = this.placeOf(event);
    this.down.set(event.pointerId, this.start);
    if (this.down.size > 1) this.around.hand().cancel();
    this.state = this.down.size > 1 || event.button === middle ? "panning" : "pressed";
  }

  private move(event: PointerEvent): void {
    const hand = this.around.hand();
    const place = this.placeOf(event);
    const before = this.down.get(event.pointerId);
    if (!before) {
      hand.hover(this.touchAt(place, event));
      return;
    }
    if (this.state === "pressed") {
      const slack = event.pointerType === "touch" ? 9 : 5;
      if (distance(this.start, place) < slack) return;
      this.state = hand.grab(this.touchAt(this.start, event)) ? "dragging" : "panning";
    }
    this.down.set(event.pointerId, place);
    if (this.state === "dragging") hand.drag(this.touchAt(place, event));
    else this.pan(event.pointerId, before, place);
  }

  private pan(pointer: number, before: Point, place: Point): void {
    const { camera } = this.around;
    const other = [...this.down].find(([id]) => id !== pointer)?.[1];
    camera.pan((place.x - before.x) / this.down.size, (place.y - before.y) / this.down.size);
    if (other) {
      const factor = distance(other, place) / Math.max(distance(other, before), 1);
      camera.zoom(factor, between(other, place, 0.5));
    }
    this.around.onCameraMoved();
  }

  private release(event: PointerEvent): void {
    if (!this.down.delete(event.pointerId)) return;
    const hand = this.around.hand();
    if (this.state === "pressed") hand.tap(this.touchAt(this.start, event));
    if (this.state === "dragging") hand.drop();
  }

  // Where the page scrolls, the plain wheel is left to it.
  private turnWheel(event: WheelEvent): void {
    const view = this.element.closest(".view");
    const isZoom = event.ctrlKey || event.metaKey;
    if (!isZoom && view && view.scrollHeight > view.clientHeight + 1) return;
    event.preventDefault();
    const turn = Math.min(Math.max(event.deltaY, -30), 30);
    if (isZoom) this.around.camera.zoom(Math.exp(-turn / 120), this.placeOf(event));
    else this.around.camera.pan(-event.deltaX, -event.deltaY);
    this.around.onCameraMoved();
  }
}
