import type { EngineEvent, Progress } from "./events.ts";
import { EngineFailure } from "./failure.ts";
import type { ArgumentsOf, FromWorker, ReplyTo, RequestName } from "./protocol.ts";
import { jsonForEngine } from "./protocol.ts";
import type { Receive, Thread } from "./thread.ts";

export interface RequestOptions {
  /** A newer request on the same channel cancels this one, whether it waits or runs. */
  channel?: string;
  onStart?: () => void;
  onEvents?: (events: EngineEvent[]) => void;
  /** Ten times a second, once the work has lasted that long. */
  onProgress?: (progress: Progress) => void;
}

interface Job extends RequestOptions {
  name: RequestName;
  json: string;
  resolve(value: unknown): void;
  reject(failure: EngineFailure): void;
}

interface Running {
  job: Job;
  isAbandoned: boolean;
  timers: ReturnType<typeof setTimeout>[];
}

/** After Stop, a request fails within the first time, and its thread is ended after the second. */
export const stopMilliseconds = { toAnswer: 200, toEndThread: 1500 };

const stopped: EngineEvent = { kind: "interrupt", text: "interrupted" };

/** One calculator, with names of its own, in a worker that starts on first use. */
export class Engine {
  /** Counts the workers that have been lost. Names and handles go with each. */
  generation = 0;
  /** An engine whose requests stand alone loses nothing with its thread, so it need not wait long. */
  millisecondsToEndThread = stopMilliseconds.toEndThread;

  private thread: Thread | undefined;
  private waiting: Job[] = [];
  private running: Running | undefined;

  constructor(private readonly startThread: (receive: Receive) => Thread) {}

  /** Requests run in order. The promise is rejected with an EngineFailure. */
  request<Name extends RequestName>(
    name: Name,
    args: ArgumentsOf<Name>,
    options: RequestOptions = {},
  ): Promise<ReplyTo<Name>> {
    if (options.channel !== undefined) this.cancel(options.channel);
    return new Promise((resolve, reject) => {
      const json = jsonForEngine(args);
      this.waiting.push({ ...options, name, json, resolve, reject });
      this.startNext();
    });
  }

  /** Ends the request under way and those that wait. Each fails with an "interrupt". */
  stop(): void {
    for (const job of this.waiting.splice(0)) job.reject(new EngineFailure(stopped));
    this.interrupt();
  }

  /** The same for one channel, but with failures that are `isCancelled`. */
  cancel(channel: string): void {
    const failure = new EngineFailure(stopped, true);
    for (const job of this.waiting) if (job.channel === channel) job.reject(failure);
    this.waiting = this.waiting.filter((job) => job.channel !== channel);
    if (this.running?.job.channel !== channel) return;
    this.abandon(failure);
    this.interrupt();
  }

  /** Ends all work, and forgets every name. The engine can still be used. */
  reset(): void {
    const failure = new EngineFailure(stopped, true);
    for (const job of this.waiting.splice(0)) job.reject(failure);
    this.loseThread(failure);
  }

  private startNext(): void {
    if (this.running) return;
    const job = this.waiting.shift();
    if (!job) return;
    const { generation } = this;
    this.thread ??= this.startThread((message) => {
      if (generation === this.generation) this.receive(message);
    });
    this.running = { job, isAbandoned: false, timers: [] };
    this.thread.send({ name: job.name, json: job.json });
    job.onStart?.();
  }

  private receive(message: FromWorker): void {
    if ("crash" in message) {
      const text = `the engine gave up, and has been started again (${message.crash})`;
      this.loseThread(new EngineFailure({ kind: "limit", text }));
      return;
    }
    if (!this.running) return;
    const job = this.running.isAbandoned ? undefined : this.running.job;
    if ("events" in message) {
      job?.onEvents?.(message.events);
    } else if ("progress" in message) {
      job?.onProgress?.(message.progress);
    } else {
      this.finish();
      if ("failure" in message) job?.reject(new EngineFailure(message.failure));
      else job?.resolve(message.value);
      this.startNext();
    }
  }

  private interrupt(): void {
    if (!this.running || this.running.timers.length > 0) return;
    this.thread?.interrupt();
    const failure = new EngineFailure(stopped);
    this.running.timers = [
      setTimeout(() => this.abandon(failure), stopMilliseconds.toAnswer),
      setTimeout(() => this.loseThread(failure), this.millisecondsToEndThread),
    ];
  }

  private abandon(failure: EngineFailure): void {
    if (!this.running) return;
    this.running.isAbandoned = true;
    this.running.job.reject(failure);
  }

  private finish(): void {
    if (!this.running) return;
    this.running.timers.forEach(clearTimeout);
    this.running = undefined;
  }

  private loseThread(failure: EngineFailure): void {
    this.abandon(failure);
    this.finish();
    this.thread?.end();
    this.thread = undefined;
    this.generation++;
    this.startNext();
  }
}
