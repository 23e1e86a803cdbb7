import { Engine, type StartThread } from "./engine.ts";
import { engineModule } from "./module.ts";
import type { FromWorker } from "./protocol.ts";
import EngineWorker from "./worker.ts?worker&inline";

const lastingToken = URL.createObjectURL(new Blob());

const startWorker: StartThread = (receive) => {
  const worker = new EngineWorker();
  worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => receive(data));
  worker.addEventListener("error", (error) => receive({ crash: error.message }));
  const ready = engineModule()
    .then((module) => worker.postMessage({ module, lastingToken }))
    .catch((error: unknown) => receive({ crash: String(error) }));
  return {
    send: (message) => void ready.then(() => worker.postMessage(message)),
    end: () => worker.terminate(),
  };
};

export function newEngine(): Engine {
  return new Engine(startWorker);
}
