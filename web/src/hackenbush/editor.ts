import type { Engine } from "../engine/engine.ts";
import { eventOf, isCancelled } from "../engine/failure.ts";
import { disposableEngine } from "../play/engines.ts";
import { Game } from "../play/game.ts";
import { Panel } from "../play/panel.ts";
import type { Choice } from "../play/protocol.ts";
import { parsedState, Shelf } from "../play/shelf.ts";
import { type Terms, usualTerms } from "../play/terms.ts";
import type { Link } from "../shell/link.ts";
import type { App, MountedView, OpenedPosition } from "../shell/view.ts";
import { h, setChildren } from "../support/dom.ts";
import { download } from "../support/download.ts";
import { toast } from "../support/toast.ts";
import { Analysis } from "./analysis.ts";
import { Cutter } from "./cutter.ts";
import { Desk } from "./desk.ts";
import { type Drawing, drawingOf, keepingPlaces, sketchOf } from "./drawing.ts";
import { firstPicture } from "./examples.ts";
import { History } from "./history.ts";
import type { Survey } from "./protocol.ts";
import { pack, readWork, unpack, type Work } from "./saved.ts";
import { edgesAt, fileOf } from "./scene.ts";
import { Side } from "./side.ts";
import { Toolbar, toolKeys } from "./toolbar.ts";

export const viewName = "hackenbush";

interface State {
  drawing: Drawing;
  /** The text that it came from, until it is changed by hand. */
  script?: string;
}

const blank: Drawing = { edges: [], isChildish: false };
const typing = "typing";
const unplayable =
  "A picture with edges that repeat has infinitely many cuts, so it cannot be played here. " +
  "In the worksheet, winning_moves gives a cut that wins.";

function complain(error: unknown): void {
  if (!isCancelled(error)) toast(`That did not work: ${eventOf(error).text}.`);
}

/** The Hackenbush editor: one picture, which is either being drawn or being played. */
export class Editor implements MountedView {
  /** A hard picture can keep the analysis busy, so all else has an engine of its own. */
  private readonly errands: Engine;
  private readonly analysis: Analysis;
  private readonly shelf: Shelf<Work>;
  private readonly side: Side;
  private readonly desk: Desk;
  private readonly toolbar: Toolbar;
  private readonly top = h("div");
  private readonly overlay = h("div", { class: "overlay" });
  private readonly aside = h("aside", { class: "side", "aria-label": "About the picture" });
  private history = new History<State>({ drawing: blank });
  private terms: Terms = usualTerms;

  constructor(
    root: HTMLElement,
    private readonly app: App,
  ) {
    this.errands = disposableEngine(app);
    this.analysis = new Analysis(disposableEngine(app), () => this.show());
    this.shelf = new Shelf<Work>(app.store, {
      name: viewName,
      noun: "picture",
      first: { picture: firstPicture, terms: usualTerms },
      read: readWork,
      onSwap: (work) => this.open(work),
    });
    this.side = this.makeSide();
    const paper = {
      drawing: () => this.drawing,
      commit: (drawing: Drawing, words: string) => this.draw(drawing, words),
      repaint: () => this.follow(),
    };
    this.desk = new Desk(paper, this.analysis, this.side);
    this.toolbar = this.makeToolbar();
    this.desk.element.append(this.toolbar.corner, this.overlay);
    const stage = h("div", { class: "stage" }, this.shelf.banner, this.top, this.desk.element);
    root.append(h("div", { class: "studio hackenbush" }, stage, this.aside));
    root.addEventListener("keydown", (event) => this.press(event));
    this.open(this.shelf.work);
  }

  async share(): Promise<Link> {
    const state = JSON.stringify(pack(this.drawing));
    return { script: (await this.survey()).script, view: viewName, state };
  }

  openLink({ script, state }: Link): void {
    const drawing = unpack(parsedState(state));
    if (drawing) this.shelf.receive({ picture: pack(drawing), terms: this.terms });
    else this.openPosition({ engine: this.errands, subject: { script }, title: script });
  }

  openPosition({ engine, subject }: OpenedPosition): void {
    engine.request("hackenbush.read", subject).then((laidOut) => {
      this.shelf.receive({ picture: pack(drawingOf(laidOut)), terms: this.terms });
    }, complain);
  }

  private get drawing(): Drawing {
    return this.history.present.drawing;
  }

  private get isInfinite(): boolean {
    const { drawing } = this;
    const standing = this.analysis.survey?.standing;
    return (standing ? edgesAt(drawing, standing) : drawing.edges).some(({ repeat }) => repeat);
  }

  private makeSide(): Side {
    return new Side(this.analysis, {
      highlight: (edges) => {
        this.desk.highlighted = edges;
        this.desk.repaint();
      },
      foldsChanged: () => this.desk.repaint(),
      typed: (script) => void this.read(script, typing),
      load: (script) => void this.read(script),
      download: (format) => void this.download(format).catch(complain),
      setChildish: (isChildish) => this.draw({ ...this.drawing, isChildish }, ""),
      openInWorksheet: () => {
        this.survey().then(({ script }) => this.app.openLink({ script }), complain);
      },
    });
  }

  private makeToolbar(): Toolbar {
    return new Toolbar({
      choose: (tool) => this.desk.pen.choose(tool),
      setRepeat: (repeat) => (this.desk.pen.repeat = repeat),
      undo: () => this.travel("undo"),
      redo: () => this.travel("redo"),
      clear: () => {
        this.draw({ ...this.drawing, edges: [] }, "The picture is cleared. Undo brings it back.");
        this.desk.canvas.fit();
      },
      play: () => {
        if (this.isInfinite) toast(unplayable);
        else
          this.play([]).then(
            () => this.desk.canvas.element.focus({ preventScroll: true }),
            complain,
          );
      },
      edit: () => {
        this.edit();
        this.save();
        this.toolbar.playButton.focus();
      },
      zoom: (factor) => this.desk.zoom(factor),
      fit: () => this.desk.canvas.fit(),
    });
  }

  private open({ picture, script, terms, choices }: Work): void {
    this.history = new History<State>({ drawing: unpack(picture) ?? blank, script });
    this.terms = terms;
    this.edit();
    this.desk.canvas.fit();
    if (choices) this.play(choices).catch(complain);
  }

  private save(): void {
    const { drawing, script } = this.history.present;
    const choices = this.desk.cutter?.game.choices;
    this.shelf.save({ picture: pack(drawing), script, terms: this.terms, choices });
  }

  private follow(): void {
    this.analysis.follow(sketchOf(this.desk.shown));
    this.show();
  }

  private show(): void {
    const { desk, history } = this;
    this.toolbar.show(desk.pen.tool, history);
    this.side.show(desk.shown, history.present.script);
    desk.repaint();
  }

  private draw(drawing: Drawing, words: string): void {
    const isSame = JSON.stringify(sketchOf(drawing)) === JSON.stringify(sketchOf(this.drawing));
    this.errands.cancel(typing);
    this.history.record({ drawing, script: isSame ? this.history.present.script : undefined });
    this.settle();
    this.desk.say(words);
  }

  private settle(): void {
    this.desk.highlighted = [];
    this.desk.pen.cancel();
    this.save();
  }

  private travel(way: "undo" | "redo"): void {
    const before = this.history.present;
    this.history[way]();
    if (before === this.history.present) return;
    this.settle();
    this.desk.canvas.fitIfNeeded();
    this.desk.say(way === "undo" ? "Undone." : "Redone.");
  }

  private async read(script: string, run?: string): Promise<void> {
    try {
      const laidOut = await this.errands.request(
        "hackenbush.read",
        { script },
        { channel: typing },
      );
      this.history.record(
        { drawing: keepingPlaces(this.drawing, drawingOf(laidOut)), script },
        run,
      );
      this.side.showFailure("");
      this.settle();
      this.desk.canvas.fit();
    } catch (error) {
      if (!isCancelled(error)) this.side.showFailure(eventOf(error).text);
    }
  }

  private async survey(): Promise<Survey> {
    this.errands.cancel(typing);
    return (
      this.analysis.survey ?? this.errands.request("hackenbush.survey", sketchOf(this.drawing))
    );
  }

  private async download(format: "svg" | "tikz"): Promise<void> {
    const { drawing } = this;
    const labelled = this.side.showsLabels ? edgesAt(drawing, (await this.survey()).standing) : [];
    const text = await this.errands.request("hackenbush.file", {
      ...fileOf(drawing, labelled),
      format,
    });
    download(format === "svg" ? "hackenbush.svg" : "hackenbush.tex", text);
  }

  private edit(): void {
    this.desk.cutter?.game.end();
    this.desk.cutter = undefined;
    setChildren(this.top, this.toolbar.drawing);
    setChildren(this.overlay);
    setChildren(this.aside, this.side.element);
    this.desk.pen.cancel();
  }

  private async play(choices: readonly Choice[]): Promise<void> {
    const { desk, drawing } = this;
    desk.pen.cancel();
    const { script, standing } = await this.survey();
    if (drawing !== this.drawing || desk.cutter) return;
    const game = new Game(this.errands, { script }, this.terms, choices);
    const panel = new Panel(game, "Click one of your edges, or a green one, to cut it.");
    desk.cutter = new Cutter(game, edgesAt(drawing, standing), () => desk.repaint(), desk.say);
    game.onChange(() => {
      this.terms = game.terms;
      this.save();
      desk.repaint();
    });
    setChildren(this.top, this.toolbar.playing, panel.status);
    setChildren(this.overlay, panel.prompt);
    setChildren(this.aside, panel.side);
    game.start();
  }

  private press(event: KeyboardEvent): void {
    const { cutter, pen } = this.desk;
    const key = event.key.toLowerCase();
    const hasControl = event.ctrlKey || event.metaKey;
    const tool = hasControl || event.altKey || cutter ? undefined : toolKeys[key];
    if (event.target instanceof Element && event.target.matches(".field")) return;
    if (hasControl && key === "z" && cutter) cutter.game.undo();
    else if (hasControl && key === "z") this.travel(event.shiftKey ? "redo" : "undo");
    else if (hasControl && key === "y" && !cutter) this.travel("redo");
    else if (key === "escape") pen.cancel();
    else if (tool) pen.choose(tool);
    else return;
    if (tool) this.desk.say(tool);
    event.preventDefault();
  }
}
