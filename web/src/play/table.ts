import { h } from "../support/dom.ts";
import { Board } from "./board.ts";
import { capitalised, setText } from "./controls.ts";
import type { Game } from "./game.ts";
import { Panel } from "./panel.ts";
import type { Moment } from "./protocol.ts";

/** Any game, on the general board: what goes on the stage, and what goes beside it. */
export function tableFor(game: Game): { stage: HTMLElement; side: HTMLElement } {
  const panel = new Panel(game, "Click a marked place to begin a move.");
  const preview = h("p", { class: "preview muted", "aria-hidden": true });
  const board = new Board({
    marks: (address) => game.marks(address),
    pick: (address) => game.click(address),
    drag(from, to) {
      if (!game.marks(from).isChosen) game.click(from);
      if (game.marks(to).isTarget) game.click(to);
    },
    point: (address) =>
      setText(preview, capitalised((address && game.marks(address).action) ?? "")),
  });
  let shown: Moment | undefined;
  game.onChange(() => {
    const { moment } = game;
    if (moment && moment !== shown) board.show(moment.parts, shown !== undefined);
    else board.refresh();
    shown = moment;
    board.element.classList.toggle("midway", game.clicks.length > 0);
    setText(preview, "");
  });
  const onkeydown = ({ key }: KeyboardEvent): void => {
    if (key === "Escape") game.dropClicks();
  };
  const stage = h(
    "div",
    { class: "table", onkeydown },
    panel.status,
    h("div", { class: "felt" }, board.element, panel.prompt, preview),
  );
  return { stage, side: panel.side };
}
