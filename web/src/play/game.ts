import type { Engine } from "../engine/engine.ts";
import { eventOf, isCancelled } from "../engine/failure.ts";
import type { Subject } from "../engine/protocol.ts";
import type { Address, Marks } from "./board.ts";
import { opponentOf } from "./ink.ts";
import type { Choice, GameSoFar, Moment, Player } from "./protocol.ts";
import type { Terms } from "./terms.ts";

const seconds = { toReply: 2, toHint: 6 };
// So that a person sees their own move before the answer to it.
const pauseMilliseconds = 650;
const channel = "play";

let gamesStarted = 0;

interface Way extends Choice {
  part: number;
  clicks: number[];
}

export type Hint = "thinking" | "unknown" | "lost" | { move: number; isDraw: boolean };

/** A game under way. It knows only the moves that the engine offers, and the clicks for each. */
export class Game {
  /** Undefined until the engine first answers. */
  moment: Moment | undefined;
  failure: string | undefined;
  hint: Hint | undefined;
  /** The computer could not see to the end before its last move. */
  wasGuess = false;
  /** The first clicks of a move. */
  clicks: Address[] = [];

  private readonly serial = ++gamesStarted;
  private readonly listeners: (() => void)[] = [];
  private isWaiting = false;
  private round = 0;
  /** Those that begin with the clicks, by the part and spot that each needs next. */
  private onward = new Map<string, Way[]>();
  private complete: Way[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly subject: Subject,
    public terms: Terms,
    public choices: readonly Choice[] = [],
  ) {}

  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  start(): void {
    this.goTo(this.choices);
  }

  end(): void {
    this.round++;
    this.engine.cancel(channel);
  }

  /** Whether a person may move. */
  get isOpen(): boolean {
    const { moment } = this;
    return !this.isWaiting && moment?.winner === null && this.isPerson(moment.turn);
  }

  /** The moves that the clicks so far would make, or would if the last were repeated. */
  get candidates(): readonly Choice[] {
    const last = this.clicks.at(-1);
    return [...this.complete, ...((last && this.onward.get(`${last.part} ${last.spot}`)) ?? [])];
  }

  get canClickOn(): boolean {
    return this.onward.size > 0;
  }

  isPerson(player: Player): boolean {
    return this.terms.people === "both" || this.terms.people === player;
  }

  moverOf(turn: number): Player {
    return turn % 2 === 0 ? this.terms.first : opponentOf(this.terms.first);
  }

  /** People may change sides in the middle of a game. Any other change starts it again. */
  changeTerms(terms: Terms): void {
    const goesOn = terms.first === this.terms.first && terms.isMisere === this.terms.isMisere;
    this.terms = terms;
    this.goTo(goesOn ? this.choices : []);
  }

  restart(): void {
    this.goTo([]);
  }

  get canUndo(): boolean {
    return this.lastTurnByHand() >= 0;
  }

  undo(): void {
    if (this.canUndo) this.goTo(this.choices.slice(0, this.lastTurnByHand()));
  }

  choose({ move, gesture }: Choice): void {
    if (this.isOpen) this.goTo([...this.choices, { move, gesture }]);
  }

  marks({ part, spot }: Address): Marks {
    const ways = this.isOpen ? (this.onward.get(`${part} ${spot}`) ?? []) : [];
    const [way] = ways;
    const isLast = ways.length === 1 && way?.clicks.length === this.clicks.length + 1;
    const hinted = typeof this.hint === "object" ? this.moment?.moves[this.hint.move] : undefined;
    return {
      isTarget: ways.length > 0,
      isChosen: this.clicks.some((click) => click.part === part && click.spot === spot),
      isHinted: hinted?.part === part && hinted.gestures[0]?.includes(spot),
      action: isLast ? this.moment?.moves[way.move]?.action : undefined,
    };
  }

  /** A click that does not go on with the move starts another, or else drops it. */
  click(address: Address): void {
    if (!this.isOpen) return;
    const { isTarget, isChosen } = this.marks(address);
    if (!isTarget) this.narrow([]);
    if (isTarget || (!isChosen && this.marks(address).isTarget)) {
      this.narrow([...this.clicks, address]);
    }
    const [first] = this.complete;
    const isSettled =
      this.onward.size === 0 && this.complete.every(({ move }) => move === first?.move);
    if (first && isSettled) this.choose(first);
    else this.tell();
  }

  dropClicks(): void {
    this.narrow([]);
    this.tell();
  }

  askForHint(): void {
    if (!this.isOpen) return;
    this.hint = "thinking";
    this.tell();
    void this.attempt(async () => {
      const asked = { ...this.soFar(), seconds: seconds.toHint };
      const { isKnown, isDraw, move } = await this.engine.request("play.hint", asked, { channel });
      this.hint = !isKnown ? "unknown" : move === null ? "lost" : { move, isDraw };
    });
  }

  private lastTurnByHand(): number {
    return this.choices.findLastIndex((_, turn) => this.isPerson(this.moverOf(turn)));
  }

  private soFar(): GameSoFar {
    const { subject, serial, choices, terms } = this;
    return { start: { subject, serial, first: terms.first, isMisere: terms.isMisere }, choices };
  }

  private narrow(clicks: Address[]): void {
    this.clicks = clicks;
    this.onward = new Map();
    this.complete = [];
    this.moment?.moves.forEach(({ part, gestures }, move) => {
      gestures.forEach((spots, gesture) => {
        if (!clicks.every((click, at) => click.part === part && click.spot === spots[at])) return;
        const way = { move, gesture, part, clicks: spots };
        const next = spots[clicks.length];
        const key = `${part} ${next ?? ""}`;
        if (next === undefined) this.complete.push(way);
        else if (!this.onward.get(key)?.push(way)) this.onward.set(key, [way]);
      });
    });
  }

  private goTo(choices: readonly Choice[], wasGuess = false): void {
    const round = ++this.round;
    this.choices = choices;
    this.isWaiting = true;
    this.failure = this.hint = undefined;
    this.narrow([]);
    this.tell();
    void this.attempt(async () => {
      const moment = await this.engine.request("play.show", this.soFar(), { channel });
      this.moment = moment;
      this.wasGuess = wasGuess;
      this.isWaiting = false;
      this.narrow([]);
      if (moment.winner !== null || this.isPerson(moment.turn)) return;
      this.tell();
      const asked = { ...this.soFar(), seconds: seconds.toReply };
      const [{ move, isGuess }] = await Promise.all([
        this.engine.request("play.reply", asked, { channel }),
        new Promise((resolve) => setTimeout(resolve, pauseMilliseconds)),
      ]);
      if (round === this.round) this.goTo([...choices, { move, gesture: 0 }], isGuess);
    });
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    const { round } = this;
    try {
      await work();
    } catch (error) {
      if (isCancelled(error) || round !== this.round) return;
      this.failure = eventOf(error).text;
      this.hint = undefined;
    }
    if (round === this.round) this.tell();
  }

  private tell(): void {
    for (const listener of this.listeners) listener();
  }
}
