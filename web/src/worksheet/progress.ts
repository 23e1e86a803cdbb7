import type { Progress } from "../engine/events.ts";
import { counted } from "../results/text.ts";
import { h } from "../support/dom.ts";

/** Shown while the engine works. The style sheet hides it for a moment, as most work is brief. */
export class ProgressLine {
  private readonly words = h("span");
  readonly element = h("p", { class: "progress" }, h("span", { class: "spinner" }), this.words);

  constructor(text = "Working") {
    this.say(text);
  }

  say(text: string): void {
    this.words.textContent = text;
  }

  readonly update = ({ seconds, positions }: Progress): void => {
    const searched = positions > 0 ? `, ${counted(positions, "position")}` : "";
    this.say(`Working: ${seconds.toFixed(1)} s${searched}`);
  };
}
