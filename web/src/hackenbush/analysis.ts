import type { Engine } from "../engine/engine.ts";
import type { EngineEvent } from "../engine/events.ts";
import { eventOf, isCancelled } from "../engine/failure.ts";
import { type Findings, patientRounds, usualRounds } from "../play/verdict.ts";
import type { Cut, Sketch, Survey, Values } from "./protocol.ts";

const channel = "analysis";

export interface Wishes {
  cuts: boolean;
  working: boolean;
}

/** What the engine has said so far of the newest sketch. A newer one cancels the older's work. */
export class Analysis {
  survey: Survey | undefined;
  values: Values | undefined;
  cuts: Cut[] | undefined;
  /** An explanation, or the failure to find one. */
  working: EngineEvent | undefined;
  isDone = false;

  private sketch: Sketch | undefined;
  private wishes: Wishes = { cuts: false, working: false };
  private failure: string | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly onChange: () => void,
  ) {}

  get findings(): Findings {
    const { values, failure, isDone } = this;
    const progress = isDone ? "done" : values ? "working" : "stale";
    return { progress, value: values?.value, outcome: values?.outcome, failure };
  }

  follow(sketch: Sketch): void {
    if (JSON.stringify(sketch) === JSON.stringify(this.sketch)) return;
    this.sketch = sketch;
    this.survey = this.values = this.cuts = this.working = undefined;
    void this.run(usualRounds);
  }

  wish(wishes: Partial<Wishes>): void {
    this.wishes = { ...this.wishes, ...wishes };
    void this.run(usualRounds);
  }

  tryHarder(): void {
    void this.run(patientRounds);
  }

  private async run(rounds: readonly number[]): Promise<void> {
    const { sketch } = this;
    if (!sketch) return;
    this.engine.cancel(channel);
    this.isDone = false;
    this.failure = undefined;
    this.onChange();
    try {
      this.survey ??= await this.engine.request("hackenbush.survey", sketch, { channel });
      this.onChange();
      for (const seconds of rounds) await this.ask({ ...sketch, seconds }, this.survey.script);
    } catch (error) {
      if (isCancelled(error)) return;
      this.failure = eventOf(error).text;
    }
    this.isDone = true;
    this.onChange();
  }

  private async ask(asked: Sketch & { seconds: number }, script: string): Promise<void> {
    const { engine, values, cuts, wishes } = this;
    if (!values?.value || !values.outcome || values.plants.includes(null)) {
      const found = await engine.request("hackenbush.values", asked, { channel });
      this.values = {
        value: found.value ?? values?.value ?? null,
        outcome: found.outcome ?? values?.outcome ?? null,
        plants: found.plants.map((value, index) => value ?? values?.plants[index] ?? null),
      };
      this.onChange();
    }
    if (wishes.cuts && !cuts?.every(isSettled)) {
      const found = await engine.request("hackenbush.cuts", asked, { channel });
      this.cuts = found.map((cut, index) => {
        const before = cuts?.[index];
        return before && isSettled(before) ? before : cut;
      });
      this.onChange();
    }
    if (wishes.working && !this.working && this.values?.value) await this.explain(script);
  }

  private async explain(script: string): Promise<void> {
    const onEvents = (events: EngineEvent[]): void => {
      this.working = events.find(({ kind }) => kind === "explanation") ?? this.working;
    };
    try {
      await this.engine.request("explain", { script }, { channel, onEvents });
    } catch (error) {
      if (isCancelled(error)) throw error;
      this.working = { ...eventOf(error), place: null };
    }
    this.onChange();
  }
}

function isSettled({ value, wins }: Cut): boolean {
  return value !== null && !Object.values(wins).includes(null);
}
