// How a visitor works the worksheet.

import type { Locator, Page } from "@playwright/test";

import { expect } from "./harness.ts";

export const cells = (page: Page): Locator => page.locator(".code-cell");
export const inputs = (page: Page): Locator => page.getByRole("textbox", { name: "Input" });
export const outputs = (page: Page): Locator => page.locator(".output");

export const press = (within: Page | Locator, name: string): Promise<void> =>
  within.getByRole("button", { name, exact: true }).click();

export async function settled(page: Page): Promise<void> {
  await expect(page.locator(".code-cell[aria-busy=true]")).toHaveCount(0, { timeout: 200_000 });
}

/** Runs the text in the last cell, and gives that cell. */
export async function start(page: Page, text: string): Promise<Locator> {
  await inputs(page).last().click();
  const cell = cells(page).nth((await cells(page).count()) - 1);
  await page.keyboard.insertText(text);
  await page.keyboard.press("Shift+Enter");
  return cell;
}

/** The same, but waits for the end, and gives the output. */
export async function enter(page: Page, text: string): Promise<Locator> {
  const cell = await start(page, text);
  await expect(cell).toHaveAttribute("aria-busy", "false", { timeout: 200_000 });
  return cell.locator(".output");
}

export async function choose(
  page: Page,
  button: string,
  name: string,
  content: string | Buffer,
): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}
