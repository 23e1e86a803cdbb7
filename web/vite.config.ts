import { defineConfig } from "vitest/config";

import { buildFolder } from "./bundling/folders.ts";
import { alias, embedded } from "./bundling/embedded.ts";
import { singleFile } from "./bundling/single-file.ts";

export default defineConfig({
  plugins: [embedded(), singleFile()],
  resolve: { alias },
  cacheDir: `${buildFolder}/vite`,
  build: {
    outDir: buildFolder,
    emptyOutDir: false,
    modulePreload: false,
    cssCodeSplit: false,
    reportCompressedSize: false,
    rolldownOptions: { checks: { bundlerTimings: false } },
    chunkSizeWarningLimit: Infinity,
  },
  test: {
    include: ["src/**/*.test.ts", "bundling/*.test.ts"],
    reporters: ["dot", "junit"],
    outputFile: `${buildFolder}/reports/page_units.xml`,
  },
});
