import { counted } from "../results/text.ts";
import { button, h, icon, searchField, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { capitalised, chooser, fold, labelled, setEnabled, setText } from "./controls.ts";
import type { Game } from "./game.ts";
import { opponentOf, playerInks, playerNames, swatch } from "./ink.ts";
import type { Choice, Moment, Player } from "./protocol.ts";
import type { Terms } from "./terms.ts";

const mostListed = 60;

export function conventionChooser(choose: (isMisere: boolean) => void) {
  const options = [
    [false, "Wins"],
    [true, "Loses (misère)"],
  ] as const;
  return chooser("The last move", options, choose);
}

function headline(game: Game): string {
  const { moment, terms } = game;
  if (game.failure !== undefined) return "The game cannot go on";
  if (!moment) return "Setting out the game…";
  const player = moment.winner ?? moment.turn;
  const name = playerNames[player];
  if (terms.people === "both") return moment.winner ? `${name} wins` : `${name} to move`;
  if (game.isPerson(player)) return moment.winner ? "You win!" : `Your move, as ${name}`;
  return moment.winner ? "The computer wins" : "The computer is thinking…";
}

function remark(game: Game, invitation: string): string {
  const { moment, hint } = game;
  if (game.failure !== undefined) return `${capitalised(game.failure)}.`;
  if (!moment) return "";
  if (hint === "thinking") return "Looking for a winning move…";
  if (hint === "unknown") return "This position is too hard for a hint just yet.";
  if (hint === "lost") return "No move wins against best play. Hope for a slip.";
  if (hint) {
    const kind = hint.isDraw ? "No move wins, but this one draws" : "A winning move";
    return `${kind}: ${moment.moves[hint.move]?.action ?? ""}.`;
  }
  if (game.candidates.length > 0) {
    return game.canClickOn
      ? "Choose the move below, or click another marked place."
      : "Which move do you mean?";
  }
  if (game.clicks.length > 0) return "Finish the move on a marked place.";
  const last = moment.history.at(-1);
  const guess = game.wasGuess ? " (a guess: it cannot see to the end)" : "";
  const played = last && `${playerNames[opponentOf(moment.turn)]}: ${last}${guess}.`;
  if (moment.repetitions > 0) {
    const before = moment.repetitions === 1 ? "once" : counted(moment.repetitions, "time");
    return `${played ?? ""} This position has come up ${before} before, and endless play is a draw.`;
  }
  if (!moment.winner) return played ?? (game.isPerson(moment.turn) ? invitation : "");
  const ending = game.terms.isMisere ? ", which wins in misère play" : "";
  return `${played ?? ""} ${playerNames[moment.turn]} has no move${ending}.`.trim();
}

/** All of a game but its board. */
export class Panel {
  /** These go above the board, below it and beside it. */
  readonly status: HTMLElement;
  readonly prompt = h("div", { class: "prompt row wraps" });
  readonly side: HTMLElement;

  private readonly mark = h("span", { class: "turn-mark" });
  private readonly headline = h("strong");
  private readonly remark = h("span", { class: "remark" });
  private readonly hintButton = button([icon(icons.help), "Hint"], () => this.game.askForHint());
  private readonly undoButton = button([icon(icons.undo), "Undo"], () => this.game.undo());
  private readonly moves = h("div", { class: "move-list" });
  private readonly search = searchField("Find a move", () => this.listMoves());
  private readonly movesTitle = h("span");
  private readonly movesFold = fold(this.movesTitle, [this.search, this.moves]);
  private readonly history = h("ol", { class: "history", "aria-label": "Moves so far" });
  private readonly historyFold = fold("Moves so far", [this.history]);
  private readonly showTerms: (terms: Terms) => void;
  private listed: Moment | undefined;

  constructor(
    private readonly game: Game,
    private readonly invitation: string,
  ) {
    const change = (some: Partial<Terms>): void => game.changeTerms({ ...game.terms, ...some });
    const sides = (["left", "right"] as const).map(
      (player) => [player, swatch(playerInks[player]), playerNames[player]] as const,
    );
    const people = chooser<Terms["people"]>("You play", [...sides, ["both", "A friend"]], (who) =>
      change({ people: who }),
    );
    const first = chooser<Player>("First move", sides, (who) => change({ first: who }));
    const convention = conventionChooser((isMisere) => change({ isMisere }));
    this.showTerms = (terms) => {
      people.show(terms.people);
      first.show(terms.first);
      convention.show(terms.isMisere);
    };
    this.status = h(
      "div",
      { class: "game-bar" },
      this.mark,
      h("p", { class: "game-status", role: "status" }, this.headline, " ", this.remark),
      h("div", { class: "row" }, this.hintButton, this.undoButton),
    );
    this.historyFold.open = true;
    this.side = h(
      "div",
      { class: "side-content" },
      h(
        "div",
        { class: "side-block" },
        labelled("You play", people.element),
        labelled("First move", first.element),
        labelled("The last move", convention.element),
        button("Start again", () => game.restart()),
      ),
      this.movesFold,
      this.historyFold,
    );
    game.onChange(() => this.update());
    this.update();
  }

  private update(): void {
    const { game } = this;
    const { moment } = game;
    const isListOnly = moment?.moves.some(({ gestures }) => gestures.length === 0) ?? false;
    setText(this.headline, headline(game));
    setText(
      this.remark,
      remark(game, isListOnly ? "Choose from the list of moves." : this.invitation),
    );
    const player = moment?.winner ?? moment?.turn;
    setChildren(this.mark, player && swatch(playerInks[player]));
    this.status.dataset.state = moment?.winner ? "over" : game.isOpen ? "open" : "waiting";
    this.status.dataset.turns = String(moment?.history.length ?? 0);
    setEnabled(this.hintButton, game.isOpen);
    setEnabled(this.undoButton, game.canUndo);
    this.showTerms(game.terms);
    this.updatePrompt();
    for (const each of this.moves.querySelectorAll("button")) setEnabled(each, game.isOpen);
    if (moment === this.listed) return;
    this.listed = moment;
    if (isListOnly) this.movesFold.open = true;
    this.search.value = "";
    this.listMoves();
    this.listHistory();
  }

  private moveButton(choice: Choice, kind: string): HTMLButtonElement {
    const action = this.game.moment?.moves[choice.move]?.action ?? "";
    return button(capitalised(action), () => this.game.choose(choice), kind);
  }

  private updatePrompt(): void {
    const { game } = this;
    const { hint } = game;
    const hadFocus = this.prompt.contains(document.activeElement);
    setChildren(
      this.prompt,
      ...game.candidates.map((choice) => this.moveButton(choice, "primary")),
      game.clicks.length > 0 && button("Cancel", () => game.dropClicks()),
      typeof hint === "object" &&
        game.clicks.length === 0 &&
        button("Make that move", () => game.choose({ move: hint.move, gesture: 0 })),
      game.moment?.winner && button("Play again", () => game.restart(), "primary"),
    );
    if (hadFocus) this.hintButton.focus({ preventScroll: true });
  }

  private listMoves(): void {
    const { game } = this;
    const all = game.moment?.moves ?? [];
    const wanted = this.search.value.trim().toLowerCase();
    const found = all.flatMap(({ action }, move) =>
      action.toLowerCase().includes(wanted) ? [move] : [],
    );
    const buttons = found
      .slice(0, mostListed)
      .map((move) => this.moveButton({ move, gesture: 0 }, "quiet small"));
    for (const each of buttons) setEnabled(each, game.isOpen);
    const hadFocus = this.moves.contains(document.activeElement);
    const rest = found.length - buttons.length;
    const owner = game.moment ? `${playerNames[game.moment.turn]} has` : "There are";
    setText(this.movesTitle, `${owner} ${counted(all.length, "move")}`);
    this.search.hidden = all.length <= mostListed / 4;
    setChildren(this.moves, ...buttons, rest > 0 && h("p", { class: "muted" }, `and ${rest} more`));
    if (hadFocus) (buttons[0] ?? this.undoButton).focus({ preventScroll: true });
  }

  private listHistory(): void {
    const { game } = this;
    const items = (game.moment?.history ?? []).map((action, turn) => {
      const player = game.moverOf(turn);
      return h("li", {}, h("b", { class: playerInks[player] }, playerNames[player]), ` ${action}`);
    });
    this.historyFold.hidden = items.length === 0;
    this.history.replaceChildren(...items);
    this.history.scrollTop = this.history.scrollHeight;
  }
}
