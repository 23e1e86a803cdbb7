import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

import { readExamples } from "../../bundling/examples.ts";
import { pageFile, root } from "../../bundling/folders.ts";
import { expect, showTab, test } from "./harness.ts";
import { cells, enter, outputs, press, settled } from "./worksheet.ts";

const lessons = readExamples(`${root}/examples`).courses.flatMap((course) => course.lessons);

test("the page is at most 2.5 MB gzipped", () => {
  expect(gzipSync(readFileSync(pageFile)).length).toBeLessThanOrEqual(2_500_000);
});

for (const [index, { path, title }] of lessons.entries()) {
  test(`the lesson ${path} runs to its end`, async ({ page, open }) => {
    await open("#lessons");
    await page.locator(".lesson").nth(index).click();
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
    await settled(page);
    await expect(page.locator(".callout:not(.note)")).toHaveCount(0);
    await expect(outputs(page)).toHaveCount((await cells(page).count()) - 1);
  });
}

test("a lesson loads its neighbours, keeps changes, and can lose them", async ({ page, open }) => {
  await open("#worksheet/lesson-nim-3-last-stick-loses");
  await expect(outputs(page).first()).toBeAttached();
  await settled(page);
  const count = await cells(page).count();
  await enter(page, 'load("../research/erickson.cgt"); load("1-winning-at-nim.cgt")');
  await expect(await enter(page, "is_lost(formula(3, 2) - formula(3, 2))")).toHaveText("true");
  await showTab(page, "Lessons");
  await page.getByRole("button", { name: "Last stick loses" }).click();
  await expect(cells(page)).toHaveCount(count + 2);
  await press(page, "More");
  await page.getByRole("menuitem", { name: "Undo my changes" }).click();
  await expect(cells(page)).toHaveCount(count);
});
