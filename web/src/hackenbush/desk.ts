import { setText } from "../play/controls.ts";
import { button, h } from "../support/dom.ts";
import type { Analysis } from "./analysis.ts";
import { Canvas, type Scene } from "./canvas.ts";
import type { Cutter } from "./cutter.ts";
import type { Drawing, Edge } from "./drawing.ts";
import { Cursor } from "./keys.ts";
import { type Paper, Pen, type Tool } from "./pen.ts";
import { Pointers } from "./pointers.ts";
import { drawingScene, edgesAt } from "./scene.ts";
import { labelTags } from "./tags.ts";
import { zoomStep } from "./toolbar.ts";

const labelPixels = 15;

const advice: Record<Tool, string> = {
  blue: "Drag up from the ground, or from a vertex, to draw an edge for Left.",
  red: "Drag up from the ground, or from a vertex, to draw an edge for Right.",
  green: "Drag to draw an edge that either player may cut.",
  infinite: "Drag to draw edges that repeat for ever. More may stand on top.",
  move: "Drag a vertex, bend an edge, or drag the background to look around.",
  erase: "Click an edge or a vertex, or sweep across edges.",
};

/** The canvas, with all the ways to work on it. */
export class Desk {
  readonly element: HTMLElement;
  readonly canvas = new Canvas(() => this.scene());
  readonly pen: Pen;
  /** While a game is played. */
  cutter: Cutter | undefined;
  highlighted: readonly number[] = [];

  private readonly cursor: Cursor;
  private readonly spoken = h("p", { class: "only-spoken", "aria-live": "polite" });
  private readonly advice = h("span");
  private readonly pathButtons: HTMLElement;
  /** As of the last survey, so that nothing flickers while the next is awaited. */
  private afloat = new Set<Edge>();

  constructor(
    private readonly paper: Paper,
    private readonly analysis: Analysis,
    private readonly options: { showsLabels: boolean; showsCuts: boolean },
  ) {
    const { canvas } = this;
    const pen = (this.pen = new Pen(paper));
    this.cursor = new Cursor(pen, paper, canvas, this.say);
    new Pointers(canvas.element, {
      camera: canvas.camera,
      hand: () => this.cutter ?? pen,
      onCameraMoved: () => canvas.cameraMoved(),
    });
    canvas.element.setAttribute(
      "aria-description",
      "Arrows move a cursor, and Enter clicks. V and N go through the vertices and the edges.",
    );
    canvas.element.addEventListener("keydown", (event) => this.press(event));
    canvas.element.addEventListener("pointerdown", () => (this.cursor.at = undefined));
    this.pathButtons = h(
      "span",
      { class: "row" },
      button("Add a loop", () => pen.addLoop(), "small"),
      button("End the path", () => pen.cancel(), "small"),
    );
    const foot = h("div", { class: "advice" }, this.advice, this.pathButtons);
    this.element = h("div", { class: "desk" }, canvas.element, foot, this.spoken);
  }

  /** With whatever is being dragged. */
  get shown(): Drawing {
    return this.pen.draft ?? this.paper.drawing();
  }

  readonly say = (words: string): void => {
    this.spoken.textContent = words;
  };

  zoom(factor: number): void {
    this.canvas.camera.zoom(factor);
    this.canvas.cameraMoved();
  }

  repaint(): void {
    const { pen, cutter } = this;
    const isOnPath = !cutter && pen.anchor !== undefined;
    const words = isOnPath ? "Click the edge's other end." : advice[pen.tool];
    setText(this.advice, cutter ? "" : words);
    this.pathButtons.hidden = !isOnPath;
    this.canvas.element.dataset.tool = cutter ? (cutter.isPointing ? "cut" : "look") : pen.tool;
    this.canvas.repaint();
  }

  private scene(): Scene {
    const { cutter, analysis, shown, highlighted } = this;
    const { showsLabels, showsCuts } = this.options;
    const labelGap = showsLabels ? labelPixels / this.canvas.camera.scale : undefined;
    if (cutter) {
      const tags = labelGap === undefined ? [] : labelTags(cutter.standing, labelGap);
      return { edges: cutter.scene(), tags, rings: [] };
    }
    if (analysis.survey) {
      const standing = new Set(edgesAt(shown, analysis.survey.standing));
      this.afloat = new Set(shown.edges.filter((edge) => !standing.has(edge)));
    }
    const extras = {
      labelGap,
      showsCuts,
      highlighted,
      afloat: this.afloat,
      cursor: this.cursor.at,
    };
    return drawingScene(shown, analysis, this.pen, extras);
  }

  private press(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "+" || key === "=") this.zoom(zoomStep);
    else if (key === "-") this.zoom(1 / zoomStep);
    else if (key === "0") this.canvas.fit();
    else if (!(this.cutter ?? this.cursor).press(event)) return;
    event.preventDefault();
    this.repaint();
  }
}
