import type { EngineEvent } from "../engine/events.ts";
import { eventOf, isCancelled } from "../engine/failure.ts";
import { editorButton } from "../play/view.ts";
import { renderEvent } from "../results/render.ts";
import { counted } from "../results/text.ts";
import type { App, OpenedPosition } from "../shell/view.ts";
import { button, type Child, h, icon, iconButton, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { ProgressLine } from "./progress.ts";
import type { ListedMove, ListedMoves } from "./requests.ts";
import type { Runner } from "./runner.ts";

type Topic = "Explain" | "Moves" | "Draw";
const topics: Topic[] = ["Explain", "Moves", "Draw"];

export interface Game {
  handle: number;
  title: string;
}

let inspectors = 0;

function positionOf({ engine }: Runner, { handle, title }: Game): OpenedPosition {
  return { engine, subject: { handle }, title };
}

export function playGame(app: App, runner: Runner, game: Game): void {
  app.openPosition("play", positionOf(runner, game));
}

/** The panel under a game that has been clicked. A move leads it on to the next position. */
export class Inspector {
  readonly element: HTMLElement;

  private readonly channel = `inspector ${++inspectors}`;
  private readonly generation: number;
  private readonly earlier: Game[] = [];
  private readonly title = h("code");
  private readonly editorOffer = h("span");
  private readonly body = h("div", { class: "inspector-body" });
  private readonly back = iconButton(icons.back, "Back", () => this.goBack());
  private readonly choices = topics.map((topic) => button(topic, () => this.show(topic), "small"));

  constructor(
    private readonly app: App,
    private readonly runner: Runner,
    private game: Game,
    onClose: () => void,
  ) {
    this.generation = runner.engine.generation;
    const play = (): void => {
      if (this.checkIsLive()) playGame(app, runner, this.game);
    };
    this.element = h(
      "section",
      { class: "inspector", "aria-label": "About this game" },
      h("header", {}, this.back, this.title, iconButton(icons.close, "Close", onClose)),
      h(
        "div",
        { class: "row wraps" },
        ...this.choices,
        button([icon(icons.play), "Play"], play, "small"),
        this.editorOffer,
      ),
      this.body,
    );
    this.showTitle();
    this.offerEditor();
    // What was clicked is the value, and the title is the position as it was written.
    runner.request("title", { handle: game.handle }).then(
      (title) => {
        game.title = title;
        this.showTitle();
      },
      () => undefined,
    );
  }

  close(): void {
    this.runner.engine.cancel(this.channel);
    this.element.remove();
  }

  private showTitle(): void {
    this.title.textContent = this.game.title;
    this.back.hidden = this.earlier.length === 0;
  }

  private offerEditor(): void {
    setChildren(this.editorOffer, editorButton(this.app, positionOf(this.runner, this.game)));
  }

  private goTo(game: Game): void {
    this.game = game;
    this.showTitle();
    this.offerEditor();
    this.show("Moves");
  }

  private goBack(): void {
    const game = this.earlier.pop();
    if (game) this.goTo(game);
  }

  /** A new worker would take the handles for other objects. */
  private checkIsLive(): boolean {
    if (this.generation === this.runner.engine.generation) return true;
    setChildren(this.editorOffer);
    setChildren(this.body, "This result is from earlier. Run its cell again to ask about it.");
    return false;
  }

  private show(topic: Topic): void {
    if (!this.checkIsLive()) return;
    for (const choice of this.choices) {
      choice.setAttribute("aria-pressed", String(choice.textContent === topic));
    }
    const progress = new ProgressLine();
    setChildren(this.body, progress.element);
    this.answer(topic, progress).then(
      (content) => setChildren(this.body, ...content),
      (error: unknown) => {
        if (!isCancelled(error)) setChildren(this.body, renderEvent(eventOf(error)));
      },
    );
  }

  private async answer(topic: Topic, progress: ProgressLine): Promise<Child[]> {
    const subject = { handle: this.game.handle };
    const events: EngineEvent[] = [];
    const options = {
      channel: this.channel,
      onEvents: (more: EngineEvent[]) => events.push(...more),
      onProgress: progress.update,
    };
    if (topic !== "Moves") {
      await this.runner.request(topic === "Draw" ? "draw" : "explain", subject, options);
      return events.map((event) => renderEvent(event));
    }
    const { left, right } = await this.runner.request("listMoves", subject, options);
    const describe = ({ moves }: ListedMoves): string =>
      JSON.stringify(moves.map(({ action, form, wins }) => [action, form, wins]));
    const sides =
      describe(left) === describe(right) && left.count === right.count
        ? [this.side("Either player", "either", left)]
        : [this.side("Left", "left", left), this.side("Right", "right", right)];
    return [h("div", { class: "move-lists" }, ...sides)];
  }

  private side(who: string, kind: string, { moves, count }: ListedMoves): HTMLElement {
    return h(
      "div",
      { class: `side-moves ${kind}` },
      h("h3", {}, `${who}: ${count === 0 ? "no move" : counted(count, "move")}`),
      h("ul", {}, ...moves.map((move) => h("li", {}, this.moveButton(move)))),
      count > moves.length && h("p", { class: "muted" }, `The first ${moves.length} are shown.`),
    );
  }

  private moveButton({ action, form, handle, wins, draws, value }: ListedMove): HTMLElement {
    const onclick = (): void => {
      this.earlier.push(this.game);
      this.goTo({ handle, title: form });
    };
    const verdict = wins ? "wins" : draws && "draws";
    return h(
      "button",
      { type: "button", onclick },
      h("span", {}, action, verdict && h("span", { class: verdict }, verdict)),
      h("code", {}, `→ ${form}`, value !== undefined && value !== form && ` = ${value}`),
    );
  }
}
