import { test as base, expect, type Page } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";

import { pageFile, root } from "../../bundling/folders.ts";

export { expect };

export interface Options {
  origin: "disk" | "localhost";
}

interface Fixtures {
  /** Opens the page: open("#worksheet"). */
  open: (fragment?: string) => Promise<void>;
  /** Fails any test in which a page throws, breaks its security policy or uses the network. */
  watchdog: undefined;
}

export const test = base.extend<Fixtures, Options & { address: string }>({
  origin: ["disk", { option: true, scope: "worker" }],
  address: [
    async ({ origin }, use) => {
      if (origin === "disk") return use(pathToFileURL(pageFile).href);
      const server = spawn(process.execPath, [`${root}/web/bundling/serve.js`, pageFile, "0"]);
      const [line] = (await once(server.stdout, "data")) as [Buffer];
      await use(line.toString().trim());
      server.kill();
    },
    { scope: "worker" },
  ],
  open: async ({ page, address }, use) => {
    await use(async (fragment = "") => {
      await page.goto(address + fragment);
    });
  },
  watchdog: [
    async ({ context, address }, use) => {
      const faults: string[] = [];
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      context.on("request", (request) => {
        const url = request.url();
        if (!url.startsWith(address) && !/^(blob|data):/.test(url)) faults.push(`fetched ${url}`);
      });
      await use(undefined);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export async function showTab(page: Page, title: string): Promise<void> {
  await page.getByRole("navigation").getByRole("button", { name: title }).click();
}

/** The file that an action downloads. */
export async function downloaded(
  page: Page,
  action: () => Promise<void>,
): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** The link that the Share button makes. */
export async function sharedLink(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.getByRole("button", { name: "Close" }).click();
  return link;
}
