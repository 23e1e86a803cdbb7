import "../play/play.css";
import "./boards.css";

import type { Engine } from "../engine/engine.ts";
import { eventOf, isCancelled } from "../engine/failure.ts";
import { labelled } from "../play/controls.ts";
import { disposableEngine } from "../play/engines.ts";
import { Game } from "../play/game.ts";
import { conventionChooser } from "../play/panel.ts";
import type { Choice } from "../play/protocol.ts";
import { parsedState, Shelf } from "../play/shelf.ts";
import { tableFor } from "../play/table.ts";
import { type Terms, usualTerms } from "../play/terms.ts";
import { type Findings, patientRounds, usualRounds, VerdictCard } from "../play/verdict.ts";
import type { Link } from "../shell/link.ts";
import type { App, MountedView, View } from "../shell/view.ts";
import { button, h, icon, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { toast } from "../support/toast.ts";
import { Card } from "./card.ts";
import type { Ruleset } from "./protocol.ts";
import {
  ownTerm,
  ownTitle,
  readWork,
  scriptOf,
  startingTerm,
  type Term,
  type Work,
} from "./setup.ts";

const viewName = "boards";
const verdictChannel = "verdict";

/** A sum of any rulesets, which is either being set up or being played. */
class Boards implements MountedView {
  private readonly engine: Engine;
  private readonly shelf: Shelf<Work>;
  private readonly ready: Promise<void>;
  private readonly stage = h("div", { class: "stage" });
  private readonly aside = h("aside", { class: "side", "aria-label": "About the game" });
  private readonly list = h("div", { class: "terms" });
  private readonly script = h("pre", { class: "script", "data-testid": "script" });
  private readonly verdict = new VerdictCard(() => void this.judge(patientRounds));
  private readonly convention = conventionChooser((isMisere) => {
    this.terms = { ...this.terms, isMisere };
    this.changed();
  });
  private readonly playButton = button(
    [icon(icons.play), "Play"],
    () => this.play([]).focus(),
    "primary last",
  );
  private rulesets: readonly Ruleset[] = [];
  private cards: Card[] = [];
  private terms: Terms = usualTerms;
  private game: Game | undefined;

  constructor(
    root: HTMLElement,
    private readonly app: App,
  ) {
    this.engine = disposableEngine(app);
    this.shelf = new Shelf<Work>(app.store, {
      name: viewName,
      noun: "game",
      first: { sum: [], terms: usualTerms },
      read: readWork,
      onSwap: (work) => void this.ready.then(() => this.open(work)),
    });
    root.append(h("div", { class: "studio boards" }, this.stage, this.aside));
    this.ready = this.engine.request("boards.rulesets", {}).then(
      (rulesets) => {
        this.rulesets = rulesets;
        this.open(this.shelf.work);
      },
      (error: unknown) => this.stage.append(h("p", { class: "failure felt" }, eventOf(error).text)),
    );
  }

  async share(): Promise<Link> {
    await this.ready;
    const state = JSON.stringify({ ...this.shelf.work, sum: this.sum });
    return { script: scriptOf(this.sum, this.rulesets), view: viewName, state };
  }

  openLink({ script, state }: Link): void {
    this.shelf.receive(
      readWork(parsedState(state)) ?? { sum: [ownTerm(script)], terms: usualTerms },
    );
  }

  private get sum(): Term[] {
    return this.cards.map(({ term }) => term);
  }

  private open({ sum, terms, choices }: Work): void {
    this.terms = terms;
    this.setCards(sum.length > 0 ? sum : [startingTerm(this.rulesets[0])]);
    if (choices) this.play(choices);
    else this.setUp();
  }

  private setCards(sum: readonly Term[]): void {
    for (const card of this.cards) card.end();
    this.cards = sum.map((term) => this.cardFor(term));
  }

  private cardFor(term: Term): Card {
    const { engine, rulesets } = this;
    return new Card(term, {
      engine,
      rulesets,
      changed: () => this.changed(),
      remove: (card) => this.remove(card),
    });
  }

  private add(): void {
    const card = this.cardFor(startingTerm(this.rulesets.find(({ setup }) => setup === "heaps")));
    this.cards.push(card);
    this.showCards();
    card.menu.focus();
  }

  private remove(card: Card): void {
    const index = this.cards.indexOf(card);
    card.end();
    this.cards.splice(index, 1);
    this.showCards();
    this.cards.at(-1)?.menu.focus();
    const run = (): void => {
      this.cards.splice(index, 0, card);
      this.setUp();
    };
    toast(`${card.term.title} is removed.`, { label: "Undo", run });
  }

  private showCards(): void {
    for (const card of this.cards) card.removeButton.hidden = this.cards.length === 1;
    this.list.replaceChildren(...this.cards.map(({ element }) => element));
    this.changed();
  }

  private setUp(): void {
    this.game?.end();
    this.game = undefined;
    const add = button([icon(icons.plus), "Add a game to the sum"], () => this.add());
    const open = (): void => this.app.openLink({ script: scriptOf(this.sum, this.rulesets) });
    setChildren(
      this.stage,
      this.shelf.banner,
      h("div", { class: "toolbar" }, add, this.playButton),
      this.list,
    );
    setChildren(
      this.aside,
      h(
        "div",
        { class: "side-block" },
        this.verdict.element,
        labelled("The last move", this.convention.element),
      ),
      h(
        "div",
        { class: "side-block as-text" },
        h("h2", {}, "As text"),
        this.script,
        h("div", {}, button("Open in the worksheet", open, "small")),
      ),
    );
    this.showCards();
  }

  private save(): void {
    this.shelf.save({ sum: this.sum, terms: this.terms, choices: this.game?.choices });
  }

  private changed(): void {
    this.save();
    this.convention.show(this.terms.isMisere);
    this.script.textContent = scriptOf(this.sum, this.rulesets);
    this.verdict.show({ progress: "stale" });
    void this.judge(usualRounds);
  }

  private async judge(rounds: readonly number[]): Promise<void> {
    const { isMisere } = this.terms;
    const subject = { script: scriptOf(this.sum, this.rulesets) };
    let found: Findings = { progress: "working" };
    try {
      for (const seconds of rounds) {
        const asked = { subject, isMisere, seconds };
        const verdict = await this.engine.request("boards.verdict", asked, {
          channel: verdictChannel,
        });
        found = { ...found, ...verdict };
        if (verdict.outcome && (verdict.value !== null || isMisere)) break;
        this.verdict.show(found, isMisere);
      }
    } catch (error) {
      if (isCancelled(error)) return;
      found.failure = eventOf(error).text;
    }
    this.verdict.show({ ...found, progress: "done" }, isMisere);
  }

  /** Gives the heading, which is where the focus belongs. */
  private play(choices: readonly Choice[]): HTMLElement {
    this.engine.cancel(verdictChannel);
    this.game?.end();
    const game = new Game(
      this.engine,
      { script: scriptOf(this.sum, this.rulesets) },
      this.terms,
      choices,
    );
    this.game = game;
    game.onChange(() => {
      this.terms = game.terms;
      this.save();
    });
    const back = button([icon(icons.back), "Set up"], () => {
      this.setUp();
      this.playButton.focus();
    });
    const titles = this.sum.map(({ title, position }) => (title === ownTitle ? position : title));
    const heading = h("h2", { class: "game-title", tabindex: -1 }, titles.join(" + "));
    const rules = new Set(
      this.sum.flatMap(
        (term) => this.rulesets.find(({ title }) => title === term.title)?.help ?? [],
      ),
    );
    const { stage, side } = tableFor(game);
    setChildren(
      this.stage,
      this.shelf.banner,
      h("div", { class: "toolbar" }, back, heading),
      stage,
    );
    setChildren(
      this.aside,
      rules.size > 0 &&
        h("div", { class: "side-block rules" }, ...[...rules].map((text) => h("p", {}, text))),
      side,
    );
    game.start();
    return heading;
  }
}

export const boardsView: View = {
  id: viewName,
  tab: { title: "Boards", icon: icons.board },
  mount: (root, app) => new Boards(root, app),
};
