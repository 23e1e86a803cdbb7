import "./play.css";

import type { App, OpenedPosition, View } from "../shell/view.ts";
import { button, h, icon } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { Game } from "./game.ts";
import { tableFor } from "./table.ts";
import { usualTerms } from "./terms.ts";

/** Opens a position in the Hackenbush editor. It stays hidden unless the position is a picture. */
export function editorButton(app: App, position: OpenedPosition): HTMLElement {
  const open = button(
    [icon(icons.bush), "Edit the picture"],
    () => app.openPosition("hackenbush", position),
    "small",
  );
  open.hidden = true;
  position.engine.request("hackenbush.recognise", position.subject).then(
    (isPicture) => (open.hidden = !isPicture),
    () => undefined,
  );
  return open;
}

/** Plays a position from the worksheet, in the calculator that made it. */
export const playView: View = {
  id: "play",
  mount(root, app) {
    let game: Game | undefined;
    const back = button([icon(icons.back), "Worksheet"], () => app.show("worksheet"));
    const editorSlot = h("div");
    const frame = (title: string, stage: Node, side?: Node): void => {
      const heading = h("h2", { class: "game-title code", tabindex: -1 }, title);
      const bar = h("div", { class: "toolbar" }, back, heading, editorSlot);
      root.replaceChildren(
        h(
          "div",
          { class: "studio" },
          h("div", { class: "stage" }, bar, stage),
          h("aside", { class: "side", "aria-label": "The game" }, side),
        ),
      );
      heading.focus();
    };
    frame("", h("p", { class: "felt" }, "Click a position in the worksheet to play it here."));
    return {
      onShow: () => game?.start(),
      onHide: () => game?.end(),
      openPosition(position) {
        const { engine, subject, title } = position;
        game?.end();
        game = new Game(engine, subject, game?.terms ?? usualTerms);
        const { stage, side } = tableFor(game);
        frame(title, stage, side);
        game.start();
        editorSlot.replaceChildren(editorButton(app, position));
      },
    };
  },
};
