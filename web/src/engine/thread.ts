import type { FromWorker, Request, ToWorker } from "./protocol.ts";

/** A worker that answers one request at a time. */
export interface Thread {
  send(request: Request): void;
  /** Asks it to give up the request that was sent last. */
  interrupt(): void;
  end(): void;
}

export type Receive = (message: FromWorker) => void;

export function listenTo(worker: Worker, receive: Receive): void {
  worker.addEventListener("message", ({ data }: MessageEvent<FromWorker>) => receive(data));
  worker.addEventListener("error", (error) => receive({ crash: error.message }));
}

/** Starts worker.ts, whose bundle is `source`, and holds its stop tokens. */
export function startThread(source: string, module: WebAssembly.Module, receive: Receive): Thread {
  const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(script);
  const post = (message: ToWorker): void => worker.postMessage(message);
  const probe = URL.createObjectURL(new Blob());
  let stopToken = "";
  listenTo(worker, receive);
  post({ module, probe });
  return {
    send(request) {
      stopToken ||= URL.createObjectURL(new Blob());
      post({ ...request, stopToken });
    },
    interrupt() {
      URL.revokeObjectURL(stopToken);
      stopToken = "";
    },
    end() {
      worker.terminate();
      for (const url of [script, probe, stopToken]) URL.revokeObjectURL(url);
    },
  };
}
