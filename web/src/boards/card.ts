import type { Engine } from "../engine/engine.ts";
import { eventOf, isCancelled } from "../engine/failure.ts";
import { Board } from "../play/board.ts";
import { capitalised, setText } from "../play/controls.ts";
import { button, h, iconButton, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { editorFor } from "./editors.ts";
import type { Ruleset } from "./protocol.ts";
import { ownTitle, scriptOf, startingTerm, type Term } from "./setup.ts";

const groups: [string, Ruleset["setup"][]][] = [
  ["Boards", ["board", "row"]],
  ["Heaps", ["heaps"]],
  ["Cakes, bars and pairs of numbers", ["numbers"]],
  ["Graphs", ["graph"]],
];

const ownHelp =
  "Any position of the language, such as one of a game that you define, or {1|*} + nim(3).";

let cardsMade = 0;

export interface CardOwner {
  engine: Engine;
  rulesets: readonly Ruleset[];
  changed(): void;
  remove(card: Card): void;
}

/** One term of the sum, with all that sets it up. */
export class Card {
  readonly element: HTMLElement;
  readonly menu: HTMLSelectElement;
  readonly removeButton = iconButton(icons.close, "Remove this game", () =>
    this.owner.remove(this),
  );

  private readonly channel = `term ${++cardsMade}`;
  private readonly body = h("div", { class: "term-body" });
  private readonly failure = h("p", { class: "failure", role: "alert" });
  private readonly negate = button(
    "Negate",
    () => this.change({ isNegative: !this.term.isNegative }),
    "small",
  );
  /** Of a term that has no board of its own to click. */
  private preview: Board | undefined;

  constructor(
    public term: Term,
    private readonly owner: CardOwner,
  ) {
    const { rulesets } = owner;
    const options = groups.map(([label, setups]) => {
      const members = rulesets.filter(({ setup }) => setups.includes(setup));
      return h("optgroup", { label }, ...members.map(({ title }) => h("option", {}, title)));
    });
    const onchange = (): void => {
      this.term = startingTerm(rulesets.find(({ title }) => title === this.menu.value));
      this.build();
      owner.changed();
    };
    this.menu = h(
      "select",
      { class: "field", "aria-label": "Ruleset", onchange },
      ...options,
      h("optgroup", { label: "Anything else" }, h("option", {}, ownTitle)),
    );
    this.negate.title = "Left and Right swap roles in this game";
    const header = h("header", { class: "row" }, this.menu, this.negate, this.removeButton);
    this.element = h("section", { class: "card term" }, header, this.body, this.failure);
    this.build();
  }

  end(): void {
    this.owner.engine.cancel(this.channel);
  }

  /** Asks the engine whether the term makes sense, and what it looks like. */
  check(): void {
    const { engine, rulesets } = this.owner;
    const script = scriptOf([this.term], rulesets);
    this.negate.setAttribute("aria-pressed", String(this.term.isNegative));
    engine.request("boards.parts", { script }, { channel: this.channel }).then(
      (parts) => {
        setText(this.failure, "");
        this.preview?.show(parts);
      },
      (error: unknown) => {
        if (isCancelled(error)) return;
        setText(this.failure, `${capitalised(eventOf(error).text)}.`);
        this.preview?.show([]);
      },
    );
  }

  private change(changes: Partial<Term>): void {
    this.term = { ...this.term, ...changes };
    this.check();
    this.owner.changed();
  }

  private build(): void {
    const ruleset = this.owner.rulesets.find(({ title }) => title === this.term.title);
    const { controls, board } = editorFor(ruleset, this.term, (changes) => this.change(changes));
    this.preview = board ? undefined : new Board();
    this.menu.value = ruleset?.title ?? ownTitle;
    setChildren(
      this.body,
      h("p", { class: "muted" }, ruleset?.help ?? ownHelp),
      h("div", { class: "term-controls" }, ...controls),
      (board ?? this.preview)?.element,
    );
    this.check();
  }
}
