import type { EngineEvent, Shown } from "../engine/events.ts";
import { type Actions, renderEvent } from "../results/render.ts";
import { counted, textBlock } from "../results/text.ts";
import type { App } from "../shell/view.ts";
import { button, h, icon } from "../support/dom.ts";
import { icons } from "../support/icons.ts";
import { toast } from "../support/toast.ts";
import { downloadFile } from "./files.ts";
import { type Game, Inspector, playGame } from "./inspector.ts";
import type { Files } from "./requests.ts";
import type { Runner } from "./runner.ts";
import type { Run } from "./sheet.ts";

export interface OutputHost {
  app: App;
  runner: Runner;
  files: Files;
  runAgain(): void;
}

const mostEntitiesDrawn = 12;

function handlesIn(shown: Shown | undefined): number[] {
  if (shown?.handle !== undefined) return [shown.handle];
  return shown?.items?.flatMap(handlesIn) ?? [];
}

function handlesOf({ shown, table, objection }: EngineEvent): number[] {
  const parts = objection?.parts.map((part) => part.shown) ?? [];
  return [shown, ...(table?.flat() ?? []), ...parts].flatMap(handlesIn);
}

/** The results of one run of a cell, which are added as they come. */
export class Output {
  readonly element = h("div", { class: "output", "aria-live": "polite" });

  private readonly tally = h("p", { class: "holds", hidden: true });
  private readonly blocks = new WeakMap<EngineEvent, HTMLElement>();
  /** Of the engine that gave the handles. A stored run has none. */
  private generation: number | undefined;
  private checksHeld = 0;
  private printed: { lines: string[]; block: HTMLElement } | undefined;
  private inspection: { inspector: Inspector; clicked: HTMLElement } | undefined;

  private readonly actions: Actions = {
    onGame: (shown, element) => this.inspect(shown, element),
    offerPlay: (shown) => {
      const play = (): void => {
        const game = this.liveGame(shown);
        if (game) playGame(this.host.app, this.host.runner, game);
      };
      const offer = button([icon(icons.play), "Play"], play, "primary");
      return h("div", { class: "row wraps" }, offer, h("code", {}, shown.text));
    },
    isInSight: (place) => place.file === this.run.name,
  };

  constructor(
    private readonly run: Run,
    private readonly host: OutputHost,
  ) {
    this.element.append(this.tally);
    this.render(run.events);
    this.offerFiles();
  }

  /** Events that have just come from the engine. */
  add(events: EngineEvent[]): void {
    this.generation ??= this.host.runner.engine.generation;
    this.render(events);
  }

  private render(events: EngineEvent[]): void {
    for (const event of events) {
      if (event.kind === "check" && event.holds) {
        this.checksHeld += event.count ?? 1;
      } else if (event.kind === "print" && !event.table) {
        this.printed ??= { lines: [], block: this.place(h("p")) };
        this.printed.lines.push(event.text);
      } else {
        this.setPrinted();
        this.printed = undefined;
        this.blocks.set(event, this.place(renderEvent(event, this.actions)));
      }
    }
    this.setPrinted();
    if (this.checksHeld === 0) return;
    this.tally.hidden = false;
    const verb = this.checksHeld === 1 ? "holds" : "hold";
    this.tally.textContent = `${counted(this.checksHeld, "check")} ${verb}`;
  }

  offerFiles(): void {
    const offers = this.run.paths.flatMap((path) => {
      const content = this.host.files[path];
      if (content === undefined) return [];
      const label = [icon(icons.download), `Download ${path}`];
      return [button(label, () => downloadFile(path, content), "small")];
    });
    if (offers.length > 0) this.place(h("div", { class: "row wraps" }, ...offers));
  }

  /** A result such as a thermograph or a game tree is better seen, if `draw` takes it. */
  async drawEntities(): Promise<void> {
    const entities = this.run.events.filter(({ shown }) => shown?.isGame === false);
    for (const event of entities.slice(0, mostEntitiesDrawn)) {
      const handle = event.shown?.handle;
      if (handle === undefined || !this.isLive()) continue;
      const onEvents = ([drawn]: EngineEvent[]): void => {
        Object.assign(event, { svg: drawn?.svg, tikz: drawn?.tikz });
        this.blocks.get(event)?.replaceWith(renderEvent(event, this.actions));
      };
      await this.host.runner.request("draw", { handle }, { onEvents }).catch(() => undefined);
    }
  }

  /** Lets the engine free what the results hold. */
  remove(): void {
    this.closeInspector();
    this.element.remove();
    const handles = this.isLive() ? this.run.events.flatMap(handlesOf) : [];
    if (handles.length === 0) return;
    this.host.runner.engine.request("release", { handles }).catch(() => undefined);
  }

  private place(block: HTMLElement): HTMLElement {
    this.tally.before(block);
    return block;
  }

  /** Lines that are printed in a row are one block, so that their columns line up. */
  private setPrinted(): void {
    if (!this.printed) return;
    const block = textBlock(this.printed.lines.join("\n").replace(/^\n+/, ""), "printed");
    this.printed.block.replaceWith(block);
    this.printed.block = block;
  }

  private isLive(): boolean {
    return this.generation === this.host.runner.engine.generation;
  }

  private liveGame({ handle, text }: Shown): Game | undefined {
    if (this.isLive() && handle !== undefined) return { handle, title: text };
    const action = { label: "Run it", run: () => this.host.runAgain() };
    toast("This result is from earlier. Run its cell again to ask about it.", action);
    return undefined;
  }

  private inspect(shown: Shown, clicked: HTMLElement): void {
    const wasOpen = this.inspection?.clicked === clicked;
    this.closeInspector();
    const game = wasOpen ? undefined : this.liveGame(shown);
    if (!game) return;
    const close = (): void => {
      this.closeInspector();
      clicked.focus();
    };
    const inspector = new Inspector(this.host.app, this.host.runner, game, close);
    this.inspection = { inspector, clicked };
    clicked.setAttribute("aria-expanded", "true");
    clicked.closest(".output > *")?.after(inspector.element);
    inspector.element.scrollIntoView({ block: "nearest" });
  }

  private closeInspector(): void {
    this.inspection?.inspector.close();
    this.inspection?.clicked.removeAttribute("aria-expanded");
    this.inspection = undefined;
  }
}
