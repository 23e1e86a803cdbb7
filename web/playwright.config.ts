import { defineConfig } from "@playwright/test";

import { buildFolder } from "./bundling/folders.ts";
import { launchOptions } from "./tests/browser/chromium.ts";
import type { Options } from "./tests/browser/harness.ts";

export default defineConfig<object, Options>({
  testDir: "tests/browser",
  outputDir: `${buildFolder}/browser-tests`,
  reporter: [["line"], ["junit", { outputFile: `${buildFolder}/reports/page_browser.xml` }]],
  // The tests wait for what they expect, so these only bound a failure on a busy machine.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  workers: 1,
  forbidOnly: true,
  use: { launchOptions, screenshot: "only-on-failure" },
  projects: [
    { name: "disk", use: { origin: "disk" } },
    // The origin matters to workers, storage and links.
    { name: "localhost", use: { origin: "localhost" }, testMatch: /(keeping|limits)\.spec/ },
    { name: "tools", testDir: "tests/tools" },
  ],
});
