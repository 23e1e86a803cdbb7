import "./board.css";

import { h, svg } from "../support/dom.ts";
import { boundsOf, type Point } from "./curves.ts";
import type { Part } from "./protocol.ts";
import {
  describeSpot,
  drawBase,
  drawContent,
  drawHandle,
  type Placed,
  placeSpots,
} from "./spots.ts";

export interface Address {
  part: number;
  spot: number;
}

/** What a spot has to say for itself. */
export interface Marks {
  isTarget: boolean;
  isChosen?: boolean;
  isHinted?: boolean;
  /** What a click would do. */
  action?: string;
}

export interface BoardHandlers {
  marks(address: Address): Marks;
  pick(address: Address): void;
  /** With a mouse, from one spot to another. */
  drag?(from: Address, to: Address): void;
  /** The pointer or the focus has come to a spot, or left them all. */
  point?(address: Address | undefined): void;
}

const margin = 0.62;
const directions: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

function addressOf(target: EventTarget | null): Address | undefined {
  const data = target instanceof SVGElement ? target.dataset : {};
  if (data.spot === undefined) return undefined;
  return { part: Number(data.part), spot: Number(data.spot) };
}

/** The one view of grids, heaps and graphs. Without handlers it is only a picture. */
export class Board {
  readonly element = h("div", { class: "board" });

  private placed: Placed[][] = [];
  private handles: (SVGElement | undefined)[][] = [];
  private extent = { x: 0, y: 0 };
  private pressed: Address | undefined;

  constructor(private readonly handlers?: BoardHandlers) {
    if (!handlers) return;
    const { element } = this;
    element.addEventListener("click", ({ target }) => {
      const address = addressOf(target);
      if (address) handlers.pick(address);
    });
    element.addEventListener("pointerdown", ({ target }) => (this.pressed = addressOf(target)));
    element.addEventListener("pointerup", ({ target }) => {
      const [from, to] = [this.pressed, addressOf(target)];
      this.pressed = undefined;
      if (from && from.part === to?.part && from.spot !== to.spot) handlers.drag?.(from, to);
    });
    element.addEventListener("pointerover", ({ target }) => this.pointAt(addressOf(target)));
    element.addEventListener("pointerleave", () => this.pointAt(undefined));
    element.addEventListener("focusin", ({ target }) => this.pointAt(addressOf(target)));
    element.addEventListener("keydown", (event) => this.press(event));
  }

  /** With `keepsScale`, parts that shrink are not drawn larger. */
  show(parts: readonly Part[], keepsScale = false): void {
    const focused = this.element.contains(document.activeElement)
      ? addressOf(document.activeElement)
      : undefined;
    if (!keepsScale) this.extent = { x: 0, y: 0 };
    this.placed = parts.map(({ spots }) => placeSpots(spots));
    this.handles = [];
    const numbered = parts.length > 1;
    this.element.replaceChildren(...parts.map((part, index) => this.figure(part, index, numbered)));
    this.element.style.setProperty("--across", String(Math.max(this.extent.x, 1)));
    this.element.style.setProperty("--down", String(Math.max(this.extent.y, 1)));
    this.refresh();
    if (!focused) return;
    const same = this.handles[focused.part]?.[focused.spot];
    this.focus(same ?? this.handles.flat().find((handle) => handle !== undefined));
  }

  /** Asks for the marks again. */
  refresh(): void {
    this.handles.forEach((handles, part) => {
      let stop = handles.find((handle) => handle === document.activeElement);
      handles.forEach((handle, spot) => {
        const marks = this.handlers?.marks({ part, spot });
        if (!handle || !marks) return;
        handle.classList.toggle("target", marks.isTarget);
        handle.classList.toggle("hinted", marks.isHinted ?? false);
        handle.setAttribute("aria-pressed", String(marks.isChosen ?? false));
        handle.setAttribute("aria-disabled", String(!marks.isTarget && !marks.isChosen));
        handle.setAttribute("aria-description", marks.action ?? "");
        handle.tabIndex = -1;
        if (marks.isTarget) stop ??= handle;
      });
      stop ??= handles.find((handle) => handle !== undefined);
      if (stop) stop.tabIndex = 0;
    });
  }

  private figure(part: Part, index: number, isNumbered: boolean): HTMLElement {
    const placed = this.placed[index] ?? [];
    const notes = [
      isNumbered && `${part.spots.length > 8 ? "component " : ""}${index + 1}`,
      part.isNegative && "roles swapped",
    ];
    const note = placed.length > 0 || isNumbered ? notes.filter(Boolean).join(" · ") : "";
    this.handles[index] = [];
    return h(
      "figure",
      { class: "part" },
      placed.length > 0 ? this.picture(part, index) : h("div", { class: "form code" }, part.form),
      note !== "" && h("figcaption", { class: "muted" }, note),
    );
  }

  private picture(part: Part, index: number): SVGSVGElement {
    const placed = this.placed[index] ?? [];
    const bounds = boundsOf(
      placed.filter(({ spot }) => spot.kind !== "seam").map(({ middle }) => middle),
    );
    const [left, top] = [bounds.left - margin, bounds.low - margin];
    const [width, height] = [bounds.right + margin - left, bounds.high + margin - top];
    this.extent = { x: Math.max(this.extent.x, width), y: Math.max(this.extent.y, height) };

    const standing = new Set(
      part.spots.flatMap(({ look, ends }) => (look === "gone" ? [] : (ends ?? []))),
    );
    const layer = (draw: typeof drawBase): SVGGElement[] =>
      placed.flatMap((each, spot) => {
        const { kind, look, isFresh } = each.spot;
        const shapes = kind === "joint" && !standing.has(spot) ? [] : draw(each);
        const classes = `spot ${kind} ${look}${isFresh ? " fresh" : ""}`;
        return shapes.length > 0 ? [svg("g", { class: classes }, ...shapes)] : [];
      });
    const hasGround = part.spots.some(({ kind }) => kind === "joint");
    const picture = svg(
      "svg",
      {
        viewBox: `${left} ${top} ${width} ${height}`,
        role: this.handlers ? "application" : "img",
        "aria-roledescription": this.handlers && "board",
        "aria-label": part.form,
      },
      svg(
        "g",
        { "aria-hidden": true },
        hasGround && svg("path", { class: "ground-line", d: `M${left} 0h${width}` }),
        ...layer(drawBase),
        ...layer(drawContent),
      ),
      ...(this.handlers ? placed.map((each, spot) => this.handle(each, index, spot)) : []),
    );
    picture.style.setProperty("--width", String(width));
    return picture;
  }

  private handle(placed: Placed, part: number, spot: number): SVGElement | undefined {
    if (placed.spot.name === "" || placed.spot.look === "gone") return undefined;
    const handle = drawHandle(placed);
    handle.classList.add(placed.spot.kind);
    handle.setAttribute("role", "button");
    handle.setAttribute("aria-label", describeSpot(placed.spot));
    Object.assign(handle.dataset, { part, spot });
    (this.handles[part] ??= [])[spot] = handle;
    return handle;
  }

  // A click on a coin takes those above it too.
  private pointAt(address: Address | undefined): void {
    const pointed = address && this.placed[address.part]?.[address.spot]?.spot;
    const isTaken = address && pointed?.kind === "coin" && this.handlers?.marks(address).isTarget;
    this.handles.forEach((handles, part) => {
      handles.forEach((handle, spot) => {
        const { x, y } = this.placed[part]?.[spot]?.spot ?? { x: NaN, y: NaN };
        const isAbove = part === address?.part && x === pointed?.x && y <= pointed.y;
        handle?.classList.toggle("doomed", isTaken === true && isAbove);
      });
    });
    this.handlers?.point?.(address);
  }

  private press(event: KeyboardEvent): void {
    const address = addressOf(event.target);
    const direction = directions[event.key];
    if (!address || event.altKey) return;
    if (direction) this.focus(this.neighbour(address, direction));
    else if (event.key === "Enter" || event.key === " ") this.handlers?.pick(address);
    else return;
    event.preventDefault();
  }

  private neighbour({ part, spot }: Address, direction: Point): SVGElement | undefined {
    const placed = this.placed[part] ?? [];
    const from = placed[spot]?.middle ?? direction;
    let best: { cost: number; handle?: SVGElement } = { cost: Infinity };
    placed.forEach(({ middle }, index) => {
      const handle = this.handles[part]?.[index];
      const [x, y] = [middle.x - from.x, middle.y - from.y];
      const ahead = x * direction.x + y * direction.y;
      const cost = ahead + 3 * Math.abs(x * direction.y - y * direction.x);
      // Of two spots in one place, the later is ahead, so that each can be reached.
      const isNext = x === 0 && y === 0 && (index - spot) * (direction.x + direction.y) > 0;
      if (handle && (ahead > 0.01 || isNext) && cost < best.cost) best = { cost, handle };
    });
    return best.handle;
  }

  private focus(handle: SVGElement | undefined): void {
    if (!handle) return;
    for (const other of handle.ownerSVGElement?.querySelectorAll("[tabindex='0']") ?? []) {
      other.setAttribute("tabindex", "-1");
    }
    handle.tabIndex = 0;
    handle.focus();
  }
}
