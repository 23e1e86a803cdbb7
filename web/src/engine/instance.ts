import create from "upstar-engine";

import type { Answer, Report } from "./protocol.ts";

/** What engine/page.cpp calls, in the middle of a request. */
export interface Hooks {
  report(report: Report): void;
  wantsStop(): boolean;
}

/** Answers a request, on this thread. If it throws, the instance is beyond use. */
export type Instance = (name: string, json: string) => Answer;

export async function instantiate(module: WebAssembly.Module, hooks: Hooks): Promise<Instance> {
  const exports = await new Promise<Awaited<ReturnType<typeof create>>>((resolve, reject) => {
    create({
      hooks: {
        post: (json) => hooks.report(JSON.parse(json) as Report),
        wantsStop: () => hooks.wantsStop(),
      },
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
  return (name, json) => {
    const pointers = [exports.stringToNewUTF8(name), exports.stringToNewUTF8(json)] as const;
    const reply = exports.UTF8ToString(exports._upstar_request(...pointers));
    for (const pointer of pointers) exports._free(pointer);
    return JSON.parse(reply) as Answer;
  };
}
