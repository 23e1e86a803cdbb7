import type { EditorView } from "@codemirror/view";

import { type EngineEvent, isFailure } from "../engine/events.ts";
import { prose } from "../results/text.ts";
import { h, iconButton, setChildren } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { type Cell, type CellHost, cellMenu } from "./cell.ts";
import { createEditor } from "./editor.ts";
import { type Mark, setMarks } from "./marks.ts";
import { Output } from "./output.ts";
import { ProgressLine } from "./progress.ts";
import { type CellData, currentRun, type Run } from "./sheet.ts";

const millisecondsBeforeMistake = 900;

// It differs between visits, as stored results hold such names too.
let nextRun = Date.now();

/** A failure inside a function is marked at the call that this cell made. */
function marksOf({ events, name }: Run): Mark[] {
  const found = new Map<string, Mark>();
  for (const { kind, holds, place, callers = [], text } of events) {
    if (!["check", "error", "limit", "note"].includes(kind)) continue;
    const here = [place, ...callers.map((caller) => caller.place)].find((p) => p?.file === name);
    if (!here) continue;
    const mark = kind === "note" ? "note" : kind === "check" && holds ? "holds" : "error";
    // A check in a loop has no tick if it ever fails.
    const key = `${here.from} ${here.to}`;
    if (found.get(key)?.kind !== "error") found.set(key, { ...here, kind: mark, text });
  }
  const errors = [...found.values()].filter((mark) => mark.kind === "error");
  const isRefuted = ({ from, to }: Mark): boolean => errors.some((e) => e.from < to && from < e.to);
  return [...found.values()].filter((mark) => mark.kind !== "holds" || !isRefuted(mark));
}

/** Input, with its results under it. */
export class CodeCell implements Cell {
  readonly element: HTMLElement;

  private readonly editor: EditorView;
  private readonly mistake = h("p", { class: "mistake", hidden: true });
  private progress: ProgressLine | undefined;
  private output: Output | undefined;
  private mistakeTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly data: CellData,
    private readonly host: CellHost,
  ) {
    this.editor = createEditor(data.text, {
      reader: host.reader,
      names: () => host.sheet.names,
      onEdit: (text) => this.onEdit(text),
      run: (options) => host.run(this, options),
      leave: (step) => host.leave(this, step),
      remove: () => host.remove(this),
      showHelp: (name) => host.showHelp(name),
    });
    this.editor.contentDOM.addEventListener("focus", () => host.onFocus(this));
    const run = iconButton(icons.play, "Run this cell", () => host.run(this, { movesOn: false }));
    const input = h("div", { class: "input" }, run, this.editor.dom, cellMenu(this, host));
    this.element = h("div", { class: "cell code-cell" }, input, this.mistake);
    if (data.run) this.showOutput(data.run);
    this.showVerdicts();
  }

  focus(at: "start" | "end" = "end"): void {
    const anchor = at === "end" ? this.editor.state.doc.length : 0;
    this.editor.focus();
    this.editor.dispatch({ selection: { anchor }, scrollIntoView: true });
  }

  type(text: string): void {
    this.editor.focus();
    this.editor.dispatch(this.editor.state.replaceSelection(text), { scrollIntoView: true });
  }

  destroy(): void {
    clearTimeout(this.mistakeTimer);
    this.output?.remove();
    this.editor.destroy();
    this.element.remove();
  }

  /** Whether it is in the queue, behind another cell. */
  setWaiting(isWaiting: boolean): void {
    this.showProgress(isWaiting ? new ProgressLine("Waiting its turn") : undefined);
  }

  async run(): Promise<void> {
    const { host, data } = this;
    const run: Run = { text: data.text, name: `<cell ${nextRun++}>`, events: [], paths: [] };
    const progress = new ProgressLine();
    delete data.run;
    const output = this.showOutput(run);
    this.showProgress(progress);
    this.showVerdicts();
    run.paths = await host.runner.run(run.text, run.name, {
      onRestoring: () => progress.say("Defining your names again"),
      onProgress: progress.update,
      onEvents: (events: EngineEvent[]) => {
        // The page reports a slow Stop itself, perhaps just after the engine has.
        if (run.events.some(isFailure)) return;
        run.events.push(...events);
        output.add(events);
      },
    });
    output.offerFiles();
    await output.drawEntities();
    data.run = run;
    this.showProgress(undefined);
    this.showVerdicts();
    host.onChange();
  }

  private showOutput(run: Run): Output {
    const { app, runner, sheet } = this.host;
    const runAgain = (): void => this.host.run(this, { movesOn: false });
    this.output?.remove();
    this.output = new Output(run, { app, runner, files: sheet.files, runAgain });
    this.mistake.after(this.output.element);
    return this.output;
  }

  private showProgress(progress: ProgressLine | undefined): void {
    this.progress?.element.remove();
    this.progress = progress;
    if (progress) this.element.append(progress.element);
    this.element.setAttribute("aria-busy", String(progress !== undefined));
  }

  private showVerdicts(): void {
    clearTimeout(this.mistakeTimer);
    const run = currentRun(this.data);
    this.mistake.hidden = true;
    this.element.classList.toggle("outdated", this.data.run !== undefined && !run);
    this.editor.dispatch({ effects: setMarks.of(run ? marksOf(run) : []) });
  }

  private onEdit(text: string): void {
    this.data.text = text;
    delete this.data.isSetAside;
    this.mistake.hidden = true;
    this.element.classList.toggle(
      "outdated",
      this.data.run !== undefined && !currentRun(this.data),
    );
    clearTimeout(this.mistakeTimer);
    this.mistakeTimer = setTimeout(() => this.showMistake(), millisecondsBeforeMistake);
    this.host.onChange();
  }

  /** Before the cell is run, and only if typing on would not mend it. */
  private showMistake(): void {
    if (currentRun(this.data)) {
      this.showVerdicts();
      return;
    }
    const { mistake } = this.host.reader.outline(this.data.text);
    if (!mistake || mistake.isUnfinished || mistake.to >= this.data.text.trimEnd().length) return;
    setChildren(this.mistake, ...prose(mistake.text));
    this.mistake.hidden = false;
    this.editor.dispatch({ effects: setMarks.of([{ ...mistake, kind: "error" }]) });
  }
}
