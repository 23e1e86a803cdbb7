import { type Instance, instantiate } from "./instance.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

const millisecondsBetweenLooks = 40;

let instance: Promise<Instance> | undefined;
let lastingToken = "";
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

let canFetchBlobs: boolean | undefined;

function wantsStop(): boolean {
  if (performance.now() < lastLook + millisecondsBetweenLooks) return false;
  // From disk, Chromium lets a worker fetch none of its page's blobs, which must not stop
  // everything. Such a page ends the worker instead.
  canFetchBlobs ??= canFetch(lastingToken);
  const isRevoked = canFetchBlobs && !canFetch(stopToken);
  lastLook = performance.now();
  return isRevoked;
}

async function obey(message: ToWorker): Promise<void> {
  if ("module" in message) {
    lastingToken = message.lastingToken;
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
