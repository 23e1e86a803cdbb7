import type { Engine } from "../engine/engine.ts";
import type { App } from "../shell/view.ts";

/** For requests that need no names: stale work that does not stop at once is ended with its thread. */
export function disposableEngine(app: App): Engine {
  const engine = app.newEngine();
  engine.millisecondsToEndThread = 300;
  return engine;
}
