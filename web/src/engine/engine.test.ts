import { afterEach, beforeEach, expect, test, vi } from "vitest";

import { Engine, stopMilliseconds } from "./engine.ts";
import type { FromWorker } from "./protocol.ts";

interface FakeThread {
  asked: string[];
  isEnded: boolean;
  say: (message: FromWorker) => void;
}

let threads: FakeThread[];
let engine: Engine;

beforeEach(() => {
  vi.useFakeTimers();
  threads = [];
  engine = new Engine((say) => {
    const thread: FakeThread = { asked: [], isEnded: false, say };
    threads.push(thread);
    return {
      send: ({ json }) => thread.asked.push(json),
      interrupt: () => undefined,
      end: () => (thread.isEnded = true),
    };
  });
});
afterEach(() => void vi.useRealTimers());

const ask = (handle: number, channel?: string): Promise<unknown> =>
  engine.request("show", { handle }, { channel }).catch((error: unknown) => error);

test("a newer request cancels those of its channel, and no others", async () => {
  const answers = [ask(1, "a"), ask(2), ask(3, "a"), ask(4, "a")];
  for (const value of ["late", "two", "four"]) threads[0]?.say({ value });
  const cancelled = { isCancelled: true };
  expect(await Promise.all(answers)).toMatchObject([cancelled, "two", cancelled, "four"]);
  expect(threads[0]?.asked).toEqual(['{"handle":1}', '{"handle":2}', '{"handle":4}']);
});

test("Stop answers within 0.3 s, and spares a thread that comes back soon after", async () => {
  const answer = ask(1);
  engine.stop();
  vi.advanceTimersByTime(299);
  expect(await answer).toMatchObject({ event: { kind: "interrupt" }, isCancelled: false });
  threads[0]?.say({ value: null });
  vi.runAllTimers();
  expect([threads[0]?.isEnded, engine.generation]).toEqual([false, 0]);
});

test("a thread that never comes back is replaced, and is not heard again", async () => {
  void ask(1);
  engine.stop();
  const next = ask(2);
  vi.advanceTimersByTime(stopMilliseconds.toEndThread);
  threads[0]?.say({ value: "old" });
  threads[1]?.say({ value: "new" });
  expect([await next, threads[0]?.isEnded, engine.generation]).toEqual(["new", true, 1]);
});

test("a crash fails one request, and the next has a new thread", async () => {
  const answers = [ask(1), ask(2)];
  threads[0]?.say({ crash: "RangeError" });
  threads[1]?.say({ value: "two" });
  expect(await Promise.all(answers)).toMatchObject([{ event: { kind: "limit" } }, "two"]);
});
