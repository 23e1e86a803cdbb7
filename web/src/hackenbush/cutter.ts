import type { Game } from "../play/game.ts";
import { playerNames } from "../play/ink.ts";
import { toast } from "../support/toast.ts";
import type { Scene } from "./canvas.ts";
import type { Edge } from "./drawing.ts";
import { edgeNear } from "./hits.ts";
import { arrows, cycled } from "./keys.ts";
import type { Hand, Touch } from "./pen.ts";

/** Plays a game on the picture as it was drawn. Edge k is spot k of the game's one part. */
export class Cutter implements Hand {
  private pointed: Edge | undefined;

  constructor(
    readonly game: Game,
    readonly edges: readonly Edge[],
    private readonly repaint: () => void,
    private readonly say: (words: string) => void,
  ) {}

  /** In the order that the moves number them. */
  get standing(): Edge[] {
    const spots = this.game.moment?.parts[0]?.spots;
    return this.edges.filter((_, index) => spots?.[index]?.look !== "gone");
  }

  /** What the last cut took is shown falling, and leaves a trace. */
  scene(): Scene["edges"] {
    const spots = this.game.moment?.parts[0]?.spots;
    const fallen = this.edges.filter((_, index) => spots?.[index]?.isFresh);
    const shown = this.edges.map((edge, spot) => {
      const { look, isFresh } = spots?.[spot] ?? {};
      if (look === "gone") return { edge, classes: isFresh ? "falling" : "fallen" };
      const { isTarget, isHinted } = this.game.marks({ part: 0, spot });
      const isPointed = isTarget && edge === this.pointed;
      return { edge, classes: isPointed ? "pointed" : isHinted ? "hinted" : "" };
    });
    return [...shown, ...fallen.map((edge) => ({ edge, classes: "fallen trace" }))];
  }

  get isPointing(): boolean {
    return this.pointed !== undefined && this.cuttable().includes(this.pointed);
  }

  hover(touch: Touch | undefined): void {
    this.pointed = touch && this.edgeAt(touch);
    this.repaint();
  }

  tap(touch: Touch): void {
    this.cut(this.edgeAt(touch));
  }

  grab(): boolean {
    return false;
  }

  drag(): void {
    // Nothing is ever held.
  }

  drop(): void {
    // Nothing is ever held.
  }

  cancel(): void {
    this.hover(undefined);
  }

  /** False if the key means nothing here. */
  press({ key }: KeyboardEvent): boolean {
    if (key === "Enter" || key === " ") {
      this.cut(this.pointed);
    } else if (key in arrows) {
      const step = key === "ArrowRight" || key === "ArrowUp" ? 1 : -1;
      this.pointed = cycled(this.cuttable(), this.pointed, step);
      const spot = this.pointed ? this.edges.indexOf(this.pointed) : -1;
      this.say(this.game.marks({ part: 0, spot }).action ?? "There is nothing to cut just now.");
      this.repaint();
    } else {
      return false;
    }
    return true;
  }

  private cuttable(): Edge[] {
    return this.edges.filter((_, spot) => this.game.marks({ part: 0, spot }).isTarget);
  }

  // A click that is plainly on another's edge must not cut one's own beside it.
  private edgeAt({ at, reach }: Touch): Edge | undefined {
    return edgeNear(this.standing, at, reach / 3) ?? edgeNear(this.cuttable(), at, reach);
  }

  private cut(edge: Edge | undefined): void {
    if (!edge) return;
    this.pointed = undefined;
    const { game } = this;
    const address = { part: 0, spot: this.edges.indexOf(edge) };
    if (game.marks(address).isTarget) game.click(address);
    else if (game.isOpen && game.moment)
      toast(`${playerNames[game.moment.turn]} may not cut that edge.`);
  }
}
