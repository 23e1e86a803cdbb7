// scripts/web --measure. These are times by the clock, so they need a quiet machine.

import type { Page } from "@playwright/test";
import { execFileSync } from "node:child_process";

import { executable } from "../../bundling/folders.ts";
import { expect, test } from "../browser/harness.ts";
import { enter, start } from "../browser/worksheet.ts";

const trials = Number(process.env.UPSTAR_TRIALS ?? 5);
const workload = "domineering(4, 8)";

async function median(label: string, trial: () => Promise<number> | number): Promise<number> {
  const times: number[] = [];
  for (let index = 0; index < trials; index++) times.push(await trial());
  times.sort((a, b) => a - b);
  const middle = times[Math.floor(trials / 2)] ?? NaN;
  console.log(`${label}: ${middle.toFixed(3)} s (${times.map((t) => t.toFixed(3)).join(" ")})`);
  return middle;
}

function secondsIn(timing: string): number {
  return Number(/([\d.]+) s\s*$/.exec(timing)?.[1]);
}

/** By the page's clock, which starts when it is opened. */
async function secondsUntil(page: Page, selector: string): Promise<number> {
  const moment = await page.waitForFunction(
    (wanted) => document.querySelector(wanted)?.textContent && performance.now(),
    selector,
  );
  return Number(await moment.jsonValue()) / 1000;
}

test("the first answer", async ({ browser, address }) => {
  const seconds = await median("The first answer", async () => {
    const page = await browser.newPage();
    await page.goto(address, { waitUntil: "commit" });
    const taken = await secondsUntil(page, "[aria-busy=false] [data-testid=value]");
    await page.close();
    return taken;
  });
  expect(seconds).toBeLessThanOrEqual(1.5);
});

test("the speed", async ({ browser, address }) => {
  const native = await median(`${workload}, native`, () => {
    const input = `:time ${workload}\n`;
    const command = ['"$0" -i 2>&1', executable];
    return secondsIn(execFileSync("sh", ["-c", ...command], { input, encoding: "utf8" }));
  });
  const inPage = await median(`${workload}, in the page`, async () => {
    const page = await browser.newPage();
    await page.goto(`${address}#worksheet`);
    const timing = await (await enter(page, `:time ${workload}`)).innerText();
    await page.close();
    return secondsIn(timing);
  });
  console.log(`The ratio: ${(inPage / native).toFixed(2)}`);
  expect(inPage / native).toBeLessThanOrEqual(2.5);
});

test("Stop", async ({ page, open }) => {
  await open("#worksheet");
  const seconds = await median("From Stop to the next answer", async () => {
    const cell = await start(page, "domineering(8, 8)");
    await expect(cell.locator(".progress")).toHaveText(/positions/);
    await page.keyboard.insertText("1");
    const pressed = await page.evaluate(() => {
      document.querySelector<HTMLElement>(".dock .stop")?.click();
      document.querySelector<HTMLElement>(".dock .primary")?.click();
      return performance.now() / 1000;
    });
    return (await secondsUntil(page, ".code-cell:nth-last-child(2) .output .value")) - pressed;
  });
  expect(seconds).toBeLessThanOrEqual(0.3);
});
