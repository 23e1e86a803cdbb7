import { capitalised, fold, setText } from "../play/controls.ts";
import { swatch } from "../play/ink.ts";
import { VerdictCard } from "../play/verdict.ts";
import { renderEvent } from "../results/render.ts";
import { counted } from "../results/text.ts";
import { button, h, icon, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import type { Analysis } from "./analysis.ts";
import type { Drawing, Edge } from "./drawing.ts";
import { examples } from "./examples.ts";
import type { Cut } from "./protocol.ts";
import { winnersOf } from "./tags.ts";

export interface SideActions {
  /** Marks these edges in the picture, by their indices. */
  highlight(edges: readonly number[]): void;
  foldsChanged(): void;
  typed(script: string): void;
  load(script: string): void;
  download(format: "svg" | "tikz"): void;
  setChildish(isChildish: boolean): void;
  openInWorksheet(): void;
}

const mostPlantsListed = 40;
const typingMilliseconds = 300;

function checkbox(label: string, change: (isOn: boolean) => void) {
  const input = h("input", { type: "checkbox", onchange: () => change(input.checked) });
  return { input, element: h("label", { class: "row check" }, input, label) };
}

function verdictOn(cut: Cut): string {
  const winners = winnersOf(cut);
  if (winners !== "") return `✓ Wins for ${winners}`;
  return Object.values(cut.wins).includes(null) ? "?" : "Loses";
}

/** All that is said of the picture being drawn. */
export class Side {
  readonly element: HTMLElement;

  private readonly verdict: VerdictCard;
  private readonly plants = h("div", { class: "plants", role: "group", "aria-label": "Plants" });
  private readonly floating = h("p", { class: "floating-note", role: "status" });
  private readonly cuts = h("div", { class: "cuts" });
  private readonly working = h("div", { class: "working" });
  private readonly cutsFold: HTMLDetailsElement;
  private readonly workingFold: HTMLDetailsElement;
  private readonly script = h("textarea", {
    class: "field code",
    rows: 5,
    spellcheck: "false",
    autocapitalize: "off",
    "aria-label": "Script",
  });
  private readonly scriptFailure = h("p", { class: "failure", role: "alert" });
  private readonly labels = checkbox("Label the edges and vertices", () =>
    this.actions.foldsChanged(),
  );
  private readonly childish = checkbox("Childish rules: nothing may fall", (isOn) =>
    this.actions.setChildish(isOn),
  );
  private shown: unknown[] = [];
  private shownScript: string | undefined;

  constructor(
    private readonly analysis: Analysis,
    private readonly actions: SideActions,
  ) {
    this.verdict = new VerdictCard(() => analysis.tryHarder());
    this.cutsFold = fold("What each cut leaves", [this.cuts], (cuts) => analysis.wish({ cuts }));
    this.workingFold = fold("The working", [this.working], (working) => analysis.wish({ working }));
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.script.addEventListener("input", () => {
      clearTimeout(timer);
      timer = setTimeout(() => actions.typed(this.script.value), typingMilliseconds);
    });
    const fileButton = (label: string, format: "svg" | "tikz"): HTMLElement =>
      button([icon(icons.download), label], () => actions.download(format), "small");
    this.element = h(
      "div",
      { class: "side-content" },
      h("div", { class: "side-block" }, this.verdict.element, this.plants, this.floating),
      this.cutsFold,
      this.workingFold,
      fold("As text", [
        this.script,
        this.scriptFailure,
        h(
          "p",
          { class: "muted" },
          "Type here to change the picture: ",
          h("code", {}, 'hackenbush("BR + GG")'),
        ),
        h(
          "div",
          {},
          button("Open in the worksheet", () => actions.openInWorksheet(), "small"),
        ),
      ]),
      h(
        "div",
        { class: "side-block options" },
        this.exampleMenu(),
        this.labels.element,
        this.childish.element,
        h("div", { class: "row wraps" }, fileButton("SVG", "svg"), fileButton("TikZ", "tikz")),
      ),
    );
  }

  get showsCuts(): boolean {
    return this.cutsFold.open;
  }

  /** The working speaks of edges by number, so it brings the labels with it. */
  get showsLabels(): boolean {
    return this.labels.input.checked || this.workingFold.open;
  }

  showFailure(text: string): void {
    setText(this.scriptFailure, text && `${capitalised(text)}.`);
  }

  /** `typed` is the text that the picture came from, if it did. */
  show(drawing: Drawing, typed: string | undefined): void {
    const { survey, values, cuts, working, findings, isDone } = this.analysis;
    this.verdict.show(findings);
    this.childish.input.checked = drawing.isChildish;
    this.showScript(typed ?? survey?.script);
    for (const part of [this.plants, this.cuts, this.working]) {
      part.setAttribute("aria-busy", String(!values));
    }
    const state = [values, cuts, working, isDone];
    if (!survey || !values || state.every((item, index) => item === this.shown[index])) return;
    this.shown = state;

    const afloat = drawing.edges.length - survey.standing.length;
    const words =
      afloat === 1
        ? "does not reach the ground, so it does"
        : "do not reach the ground, so they do";
    setText(
      this.floating,
      afloat === 0 ? "" : `${counted(afloat, "faded edge")} ${words} not count.`,
    );
    this.showPlants(survey.plants, values.plants);
    const waiting = (text: string): HTMLElement => h("p", { class: "muted" }, text);
    setChildren(
      this.cuts,
      cuts ? this.cutTable(drawing.edges, survey.standing, cuts) : waiting("Working…"),
      drawing.edges.some(({ repeat }) => repeat) &&
        waiting("The infinitely many cuts among edges that repeat are not listed."),
    );
    const excuse = isDone && !values.value ? "There is no working without the value." : "Working…";
    setChildren(this.working, working ? renderEvent(working) : waiting(excuse));
  }

  // What is being typed is left alone until the picture changes in some other way.
  private showScript(script: string | undefined): void {
    if (script === undefined || script === this.shownScript) return;
    this.shownScript = script;
    if (document.activeElement === this.script) return;
    this.script.value = script;
    this.showFailure("");
  }

  private highlighting(edges: readonly number[]) {
    const on = (): void => this.actions.highlight(edges);
    const off = (): void => this.actions.highlight([]);
    return { onpointerenter: on, onpointerleave: off };
  }

  private showPlants(plants: readonly number[][], values: readonly (string | null)[]): void {
    const chips = plants.slice(0, mostPlantsListed).map((edges, index) => {
      const value = values[index] ?? "?";
      return h("span", { class: "chip", title: value, ...this.highlighting(edges) }, value);
    });
    const rest = plants.length - chips.length;
    this.plants.hidden = plants.length < 2;
    setChildren(
      this.plants,
      h("span", { class: "muted" }, `The sum of ${counted(plants.length, "plant")}`),
      ...chips,
      rest > 0 && h("span", { class: "muted" }, `and ${rest} more`),
    );
  }

  private cutTable(edges: readonly Edge[], standing: number[], cuts: readonly Cut[]): HTMLElement {
    if (cuts.length === 0)
      return h(
        "p",
        { class: "muted" },
        edges.some(({ repeat }) => repeat) ? "" : "There is nothing to cut.",
      );
    const numbers = new Map(standing.map((edge, index) => [edge, index + 1]));
    const rows = cuts.map((cut) => {
      const colour = edges[cut.edge]?.colour ?? "plain";
      return h(
        "tr",
        { class: winnersOf(cut) !== "" && "wins", ...this.highlighting([cut.edge]) },
        h(
          "th",
          { scope: "row" },
          h("span", { class: "row" }, swatch(colour), `${numbers.get(cut.edge) ?? ""} ${colour}`),
        ),
        h("td", {}, cut.value ?? "?"),
        h("td", {}, verdictOn(cut)),
      );
    });
    const headings = ["Edge", "Leaves", "Played first"].map((text) =>
      h("th", { scope: "col" }, text),
    );
    return h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
  }

  private exampleMenu(): HTMLElement {
    const onchange = (): void => {
      const script = examples[menu.value];
      if (script !== undefined) this.actions.load(script);
    };
    const menu = h(
      "select",
      { class: "field", "aria-label": "Examples", onchange, onblur: () => (menu.value = "") },
      h("option", { value: "" }, "Start from an example…"),
      ...Object.keys(examples).map((title) => h("option", {}, title)),
    );
    return menu;
  }
}
