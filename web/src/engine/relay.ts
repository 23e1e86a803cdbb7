// In Chromium, the workers of a page from disk cannot fetch its blobs, and so would not hear Stop.
// Those of a worker from a data: URL can fetch that worker's. This is one, which only passes things on.

import type { ToRelay } from "./protocol.ts";
import { startThread, type Thread } from "./thread.ts";

let thread: Thread | undefined;

addEventListener("message", ({ data }: MessageEvent<ToRelay>) => {
  if (data === "interrupt") thread?.interrupt();
  else if ("name" in data) thread?.send(data);
  else thread = startThread(data.source, data.module, (message) => postMessage(message));
});
