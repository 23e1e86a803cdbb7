import type { EngineEvent, Progress } from "./events.ts";

/** An object to ask about: one that the engine has kept, or the last result of a script. */
export type Subject = { handle: number } | { script: string };

/**
 * The requests that the files of engine/ answer. A view adds its own:
 *
 *     declare module "../engine/protocol.ts" {
 *       interface Requests {
 *         birthday: { arguments: Subject; reply: string };
 *       }
 *     }
 */
export interface Requests {
  /** These three answer with an event. */
  show: { arguments: Subject; reply: null };
  explain: { arguments: Subject; reply: null };
  draw: { arguments: Subject; reply: null };
  release: { arguments: { handles: number[] }; reply: null };
}

export type RequestName = keyof Requests;
export type ArgumentsOf<Name extends RequestName> = Requests[Name]["arguments"];
export type ReplyTo<Name extends RequestName> = Requests[Name]["reply"];

export type Answer = { value: unknown } | { failure: EngineEvent };
export type Report = { events: EngineEvent[] } | { progress: Progress };

export interface Request {
  name: string;
  json: string;
}

/** A stop token is the URL of a blob, which is revoked to stop the work. The probe never is. */
export type ToWorker =
  { module: WebAssembly.Module; probe: string } | (Request & { stopToken: string });
export type ToRelay = { module: WebAssembly.Module; source: string } | Request | "interrupt";
export type FromWorker = Report | Answer | { crash: string };

/** Half of a surrogate pair, which the engine's JSON would refuse, becomes U+FFFD. */
export function jsonForEngine(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value,
  );
}
