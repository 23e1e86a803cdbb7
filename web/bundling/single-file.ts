import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/**
 * No source is a host, so the page can make no request. Blobs start the workers, and a worker
 * learns of Stop by failing to fetch one.
 */
function securityPolicy(script: string): string {
  const hash = createHash("sha256").update(script).digest("base64");
  return [
    "default-src 'none'",
    `script-src 'sha256-${hash}' 'wasm-unsafe-eval'`,
    "worker-src blob: data:",
    "connect-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Replaces Vite's page, script and style sheet with one file, upstar.html. */
export function singleFile(): Plugin {
  return {
    name: "single-file",
    apply: "build",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        const take = (ending: string): string => {
          const [file, another] = Object.values(bundle).filter((f) => f.fileName.endsWith(ending));
          if (!file || another) this.error(`the bundle must have one ${ending} file`);
          Reflect.deleteProperty(bundle, file.fileName);
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        // Either of these would end the element early, or keep it from ending.
        const script = take(".js").replace(/<(?=\/script|!--)/gi, "\\x3C");
        const style = take(".css");
        const source = take(".html")
          .replace(/\s*<script type="module"[^>]*><\/script>/, "")
          .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${style}</style>`)
          .replace("SECURITY_POLICY", securityPolicy(script))
          .replace("</body>", () => `<script type="module">${script}</script></body>`);
        this.emitFile({ type: "asset", fileName: "upstar.html", source });
      },
    },
  };
}
