import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "vite";

import { readExamples } from "./examples.ts";
import { buildFolder, root } from "./folders.ts";
import { licences, projectVersion } from "./licences.ts";

export const alias = { "upstar-engine": `${buildFolder}/engine.js` };

/** A worker's script, with all that it imports. */
async function sourceOf(worker: string): Promise<string> {
  const entry = `${root}/web/src/engine/${worker}.ts`;
  const built = await build({
    configFile: false,
    logLevel: "warn",
    resolve: { alias },
    build: { write: false, lib: { entry, formats: ["iife"], name: worker } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !("output" in bundle)) throw new Error(`${entry} gave no bundle`);
  return bundle.output[0].code;
}

/** The modules that src/embedded.d.ts declares. */
const contents: Record<string, () => unknown> = {
  "embedded:engine": () =>
    gzipSync(readFileSync(`${buildFolder}/engine.wasm`), { level: 9 }).toString("base64"),
  "embedded:worker": () => sourceOf("worker"),
  "embedded:relay": () => sourceOf("relay"),
  "embedded:examples": () => readExamples(`${root}/examples`),
  "embedded:about": () => ({ version: projectVersion(), licences: licences() }),
};

/** Puts files from outside web/ in the page, as data. */
export function embedded(): Plugin {
  return {
    name: "embedded",
    resolveId: (id) => (id in contents ? `\0${id}` : null),
    async load(id) {
      const content = contents[id.slice(1)];
      return content ? `export default ${JSON.stringify(await content())};` : null;
    },
  };
}
