import { type Instance, instantiate } from "./instance.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

const millisecondsBetweenLooks = 40;

let instance: Promise<Instance> | undefined;
let probe = "";
let stopToken = "";
let lastLook = 0;

function send(message: FromWorker): void {
  postMessage(message);
}

// A busy worker gets no messages, and shared memory needs headers that a file cannot have.
function canFetch(blobUrl: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", blobUrl, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

function wantsStop(): boolean {
  if (performance.now() < lastLook + millisecondsBetweenLooks) return false;
  // A browser that fetches no such blob must not stop everything. Its page ends the worker instead.
  const isRevoked = !canFetch(stopToken) && canFetch(probe);
  lastLook = performance.now();
  return isRevoked;
}

async function obey(message: ToWorker): Promise<void> {
  if ("module" in message) {
    probe = message.probe;
    instance = instantiate(message.module, { report: send, wantsStop });
    await instance;
  } else if (instance) {
    const answer = await instance;
    stopToken = message.stopToken;
    lastLook = performance.now();
    send(answer(message.name, message.json));
  }
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  obey(data).catch((error: unknown) => send({ crash: String(error) }));
});
