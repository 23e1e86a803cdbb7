// scripts/web --picture

import { root } from "../../bundling/folders.ts";
import { expect, test } from "../browser/harness.ts";

test.use({ viewport: { width: 1120, height: 540 } });

test("the picture for the README", async ({ page, open }) => {
  await open();
  await expect(page.locator("[aria-busy=false] [data-testid=value]")).not.toBeEmpty();
  await page.screenshot({ path: `${root}/docs/images/browser.png`, animations: "disabled" });
});
