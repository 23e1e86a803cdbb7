import { button, h, setChildren } from "../support/dom.ts";
import { capitalised, setText } from "./controls.ts";
import { swatch } from "./ink.ts";
import type { Verdict } from "./protocol.ts";

/** Each question gets these many seconds in turn, so that what is easy is shown first. */
export const usualRounds = [0.1, 2];
export const patientRounds = [60];

const outcomes = {
  L: "Left wins, whoever starts",
  R: "Right wins, whoever starts",
  N: "The first player wins",
  P: "The second player wins",
  D: "It is a draw, whoever starts",
  NHat: "Left wins if she starts; otherwise it is a draw",
  PHat: "Left wins if Right starts; otherwise it is a draw",
  NCheck: "Right wins if he starts; otherwise it is a draw",
  PCheck: "Right wins if Left starts; otherwise it is a draw",
};

export interface Findings extends Partial<Verdict> {
  /** While it is stale, the last answer stays in sight, dimmed. */
  progress: "stale" | "working" | "done";
  failure?: string;
}

/** The value of a position, and who wins it. */
export class VerdictCard {
  readonly element: HTMLElement;

  private readonly title = h("h2", {}, "Value");
  private readonly value = h("p", { class: "value", "data-testid": "value" }, "…");
  private readonly mark = h("span", { class: "turn-mark" });
  private readonly outcome = h("span", { "data-testid": "outcome" });
  private readonly note = h("p", { class: "muted" });
  private readonly moreButton: HTMLButtonElement;

  constructor(tryHarder: () => void) {
    this.moreButton = button(
      "Keep trying",
      () => {
        this.showWorking();
        tryHarder();
      },
      "small",
    );
    this.moreButton.hidden = true;
    this.element = h(
      "div",
      { class: "verdict" },
      h(
        "div",
        { role: "status", "aria-atomic": true },
        this.title,
        this.value,
        h("p", { class: "outcome" }, this.mark, this.outcome),
        this.note,
      ),
      this.moreButton,
    );
  }

  /** Keeps what is known, while more is sought. */
  private showWorking(): void {
    setText(this.note, "Working…");
    this.moreButton.hidden = true;
  }

  show({ progress, value, outcome, failure }: Findings, isMisere = false): void {
    this.element.setAttribute("aria-busy", String(progress === "stale"));
    if (progress === "stale") return;
    const isOpen = failure === undefined && (!outcome || (!value && !isMisere));
    setText(this.title, isMisere ? "In misère play" : "Value");
    this.value.hidden = isMisere;
    setText(this.value, value ?? (progress === "done" ? "?" : "…"));
    this.value.classList.toggle("long", (value?.length ?? 0) > 14);
    setText(this.outcome, outcome ? outcomes[outcome] : "");
    setChildren(this.mark, outcome === "L" && swatch("blue"), outcome === "R" && swatch("red"));
    const excuse = `This is too hard to ${outcome ? "value" : "solve"} quickly.`;
    const note = !isOpen ? "" : progress === "done" ? excuse : "Working…";
    setText(this.note, failure === undefined ? note : `${capitalised(failure)}.`);
    this.moreButton.hidden = !isOpen || progress !== "done";
  }
}
