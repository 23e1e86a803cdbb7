import relaySource from "embedded:relay";
import source from "embedded:worker";

import { Engine } from "./engine.ts";
import { engineModule } from "./module.ts";
import type { ToRelay } from "./protocol.ts";
import { listenTo, type Receive, startThread, type Thread } from "./thread.ts";

const needsRelay = location.protocol === "file:" && navigator.userAgent.includes("Chrome/");

function startRelay(module: WebAssembly.Module, receive: Receive): Thread {
  const relay = new Worker(`data:text/javascript,${encodeURIComponent(relaySource)}`);
  const post = (message: ToRelay): void => relay.postMessage(message);
  listenTo(relay, receive);
  post({ source, module });
  return { send: post, interrupt: () => post("interrupt"), end: () => relay.terminate() };
}

/** It takes orders at once, and obeys them when the module has been compiled. */
function startWhenReady(receive: Receive): Thread {
  const ready = engineModule().then((module) =>
    needsRelay ? startRelay(module, receive) : startThread(source, module, receive),
  );
  const order = (obey: (thread: Thread) => void): void =>
    void ready.then(obey).catch((error: unknown) => receive({ crash: String(error) }));
  return {
    send: (request) => order((thread) => thread.send(request)),
    interrupt: () => order((thread) => thread.interrupt()),
    end: () => order((thread) => thread.end()),
  };
}

export function newEngine(): Engine {
  return new Engine(startWhenReady);
}
