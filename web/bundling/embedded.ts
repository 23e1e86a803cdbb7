import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

import { readExamples } from "./examples.ts";
import { buildFolder, root } from "./folders.ts";
import { licences, projectVersion } from "./licences.ts";

/** The modules that src/embedded.d.ts declares. */
const contents: Record<string, () => unknown> = {
  "embedded:engine": () =>
    gzipSync(readFileSync(`${buildFolder}/engine.wasm`), { level: 9 }).toString("base64"),
  "embedded:examples": () => readExamples(`${root}/examples`),
  "embedded:about": () => ({ version: projectVersion(), licences: licences() }),
};

/** Puts files from outside web/ in the page, as data. */
export function embedded(): Plugin {
  return {
    name: "embedded",
    resolveId: (id) => (id in contents ? `\0${id}` : null),
    load(id) {
      const content = contents[id.slice(1)];
      return content ? `export default ${JSON.stringify(content())};` : null;
    },
  };
}
