import type { EngineEvent } from "./events.ts";

/** Why a request has no reply. */
export class EngineFailure extends Error {
  constructor(
    readonly event: EngineEvent,
    /** Nobody wants the reply any more, so there is nothing to show. */
    readonly isCancelled = false,
  ) {
    super(event.text);
  }
}

export function isCancelled(error: unknown): boolean {
  return error instanceof EngineFailure && error.isCancelled;
}

/** Anything that was thrown, as an event to show. */
export function eventOf(error: unknown): EngineEvent {
  if (error instanceof EngineFailure) return error.event;
  return { kind: "error", text: error instanceof Error ? error.message : String(error) };
}
