// What the build puts in the page: see bundling/embedded.ts and vite.config.ts.

declare module "embedded:engine" {
  /** The WebAssembly module, gzipped, in base 64. */
  const engine: string;
  export default engine;
}

declare module "embedded:worker" {
  const source: string;
  export default source;
}

declare module "embedded:relay" {
  const source: string;
  export default source;
}

declare module "embedded:examples" {
  const examples: import("./lessons/course.ts").Examples;
  export default examples;
}

declare module "embedded:about" {
  const about: { version: string; licences: { name: string; summary: string; text: string }[] };
  export default about;
}

declare module "upstar-engine" {
  export interface Exports {
    _upstar_request(name: number, json: number): number;
    _free(pointer: number): void;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
  }
  export default function create(settings: {
    hooks: { post(json: string): void; wantsStop(): boolean };
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Exports>;
}
