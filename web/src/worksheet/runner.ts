import type { Engine, RequestOptions } from "../engine/engine.ts";
import { type EngineEvent, isFailure } from "../engine/events.ts";
import { EngineFailure, eventOf } from "../engine/failure.ts";
import type { ArgumentsOf, ReplyTo, RequestName } from "../engine/protocol.ts";
import type { Files } from "./requests.ts";
import type { Sheet } from "./sheet.ts";

export interface RunListener extends Pick<RequestOptions, "onEvents" | "onProgress"> {
  /** The names are being defined again, before the cell itself starts. */
  onRestoring(): void;
}

/** Runs a sheet's cells, and keeps its names and files alive through reloads and lost workers. */
export class Runner {
  /** Told when work starts, and when there is none left. */
  onBusy: (isBusy: boolean) => void = () => undefined;

  // The generations of the engine that have the sheet's files, and its names.
  private hasFiles: number | undefined;
  private hasNames: number | undefined;
  private requests = 0;
  private stops = 0;

  constructor(
    readonly engine: Engine,
    private readonly sheet: Sheet,
    /** What can be read besides the sheet's own files. */
    private readonly library: () => Files,
  ) {}

  get isBusy(): boolean {
    return this.requests > 0;
  }

  async request<Name extends RequestName>(
    name: Name,
    args: ArgumentsOf<Name>,
    options?: RequestOptions,
  ): Promise<ReplyTo<Name>> {
    if (this.requests++ === 0) this.onBusy(true);
    try {
      return await this.engine.request(name, args, options);
    } finally {
      if (--this.requests === 0) this.onBusy(false);
    }
  }

  /** Any failure comes as an event. Gives the paths of the files that were written. */
  async run(text: string, name: string, listener: RunListener): Promise<string[]> {
    const { stops } = this;
    try {
      await this.prepare(listener);
      if (stops !== this.stops) throw new EngineFailure({ kind: "interrupt", text: "" });
      const { names, definitions, files } = await this.request("enter", { text, name }, listener);
      // A worker that replaced a lost one meanwhile knows only this cell's names.
      if (this.hasNames === this.engine.generation)
        Object.assign(this.sheet, { names, definitions });
      Object.assign(this.sheet.files, files);
      return Object.keys(files);
    } catch (error) {
      listener.onEvents?.([eventOf(error)]);
      return [];
    }
  }

  stop(): void {
    this.stops++;
    this.engine.stop();
  }

  noteNewFiles(): void {
    this.hasFiles = undefined;
  }

  forgetNames(): void {
    Object.assign(this.sheet, { names: [], definitions: "" });
    this.engine.reset();
  }

  private async prepare(listener: RunListener): Promise<void> {
    // Work that was stopped may yet cost the worker. Once anything is answered, that is settled.
    await this.request("release", { handles: [] });
    const { generation } = this.engine;
    if (this.hasFiles !== generation) {
      await this.request("putFiles", { files: { ...this.library(), ...this.sheet.files } });
      this.hasFiles = generation;
    }
    if (this.hasNames !== generation && this.sheet.definitions !== "") {
      await this.restoreNames(listener);
    }
    this.hasNames = generation;
  }

  private async restoreNames(listener: RunListener): Promise<void> {
    listener.onRestoring();
    let failure: EngineEvent | undefined;
    const onEvents = (events: EngineEvent[]): void => void (failure ??= events.find(isFailure));
    const input = { text: this.sheet.definitions, name: "<definitions>" };
    await this.request("enter", input, { onEvents });
    if (failure?.kind === "interrupt") throw new EngineFailure(failure);
    if (!failure) return;
    const text = `Your earlier names could not be defined again (${failure.text}). Run their cells.`;
    listener.onEvents?.([{ kind: "note", text }]);
  }
}
