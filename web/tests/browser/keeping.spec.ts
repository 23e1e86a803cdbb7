import { spawnSync } from "node:child_process";

import { executable } from "../../bundling/folders.ts";
import { downloaded, expect, sharedLink, showTab, test } from "./harness.ts";
import { choose, enter, inputs, outputs, press, settled } from "./worksheet.ts";

test("cells, results, names and half-typed input survive a reload", async ({ page, open }) => {
  await open("#worksheet");
  await enter(page, "g = nim(3, 4); g");
  await page.keyboard.insertText("g + ");
  await page.reload();
  await expect(inputs(page).nth(1)).toHaveText("g + ");
  await expect(outputs(page)).toHaveText(["*7"]);
  await expect(await enter(page, "g + *")).toHaveText("*6");
  await press(page, "*7");
  await press(page, "Run it");
  await settled(page);
  await press(page, "*7");
  await expect(page.getByRole("region", { name: "About this game" })).toContainText("nim(3, 4)");
});

test("two tabs add to one worksheet", async ({ page, open, context }) => {
  await open("#worksheet");
  await expect(inputs(page)).toHaveCount(1);
  const other = await context.newPage();
  await other.goto(page.url());
  await enter(page, "a = 1; a");
  await expect(outputs(other)).toHaveText(["1"]);
  await enter(other, "b = a + 1; b");
  await expect(outputs(page)).toHaveText(["1", "2"]);
  await expect(await enter(page, "a + b")).toHaveText("3");
});

for (const fault of ["full", "switched off"]) {
  test(`with storage ${fault}, the page works and warns`, async ({ page, open }) => {
    await page.addInitScript((isFull) => {
      const refuse = (): never => {
        throw new DOMException("refused", isFull ? "QuotaExceededError" : "SecurityError");
      };
      if (isFull) Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, "localStorage", { get: refuse });
    }, fault === "full");
    await open("#worksheet");
    await expect(await enter(page, "{0|1}")).toHaveText("½");
    await expect(page.getByRole("alert")).toContainText("not keeping your work");
    expect((await downloaded(page, () => press(page, "Download"))).text).toBe("{0|1}\n");
  });
}

test("the command line runs a download, and the page opens it again", async ({ page, open }) => {
  await open("#worksheet");
  const typed = ["g = nim(1, 2)", "g + *", "help nim", "1 +* )", "nothing_yet", "ans + ↑"];
  for (const text of typed) await enter(page, text);
  const { name, text } = await downloaded(page, () => press(page, "Download"));
  expect(name).toBe("My-worksheet.cgt");
  const ran = spawnSync(executable, ["-e", text], { encoding: "utf8" });
  expect([ran.status, ran.stderr, ran.stdout]).toEqual([0, "", "*2\n↑*2\n"]);

  const fromWindows = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  await choose(page, "Open", "homework.cgt", fromWindows);
  await expect(page.getByRole("heading", { name: "homework" })).toBeVisible();
  await expect(outputs(page).last()).toHaveText("↑*2");
  await expect(inputs(page).nth(3)).toHaveText("1 +* )");
});

test("a link runs beside the visitor's own work", async ({ page, open }) => {
  await open("#worksheet");
  await enter(page, "x = 1; x");
  await open(`#run=${encodeURIComponent("# 100% & more\nx = 2 + ↑\n\nx + *")}`);
  await expect(outputs(page).last()).toHaveText("2↑*");
  await expect(page.locator(".note-text")).toHaveText("100% & more");
  await settled(page);
  await page.reload();
  await expect(outputs(page).last()).toHaveText("2↑*");
  await open();
  await expect(outputs(page)).toHaveText(["1"]);
  await expect(await enter(page, "x")).toHaveText("1");
});

test("Share makes a link that another browser runs", async ({ page, open, browser }) => {
  await open("#worksheet");
  await enter(page, 'print("a&v=1 #"); 1 + ½');
  const link = await sharedLink(page);
  const visitor = await browser.newPage();
  await visitor.goto(link);
  await expect(outputs(visitor)).toHaveText(["a&v=1 #1½"]);
  await visitor.close();
});

test("what a script writes is offered, and an added file can be loaded", async ({ page, open }) => {
  await open("#worksheet");
  await enter(page, 'save("g.cgt", {3|1}); draw(nim(2), "n.svg"); write_text("t.txt", "½\\xff")');
  const get = (name: string) => downloaded(page, () => press(page, `Download ${name}`));
  expect((await get("n.svg")).text).toMatch(/^<svg/);
  expect((await get("t.txt")).text).toMatch(/^½\uFFFD\n?$/);
  const { text } = await get("g.cgt");

  await press(page, "More");
  await page.getByRole("menuitem", { name: "Files" }).click();
  await choose(page, "Add a file", "copy.cgt", text);
  await expect(page.getByRole("dialog")).toContainText("copy.cgt");
  await press(page, "Close");
  await expect(await enter(page, 'load("./copy.cgt") == {3|1}')).toHaveText("true");
});

test("the theme and the view are remembered", async ({ page, open }) => {
  await open();
  await showTab(page, "Lessons");
  await press(page, "Settings and about");
  await expect(page.getByRole("dialog")).toContainText("GNU LESSER GENERAL PUBLIC LICENSE");
  await press(page, "Dark");
  await open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(20, 23, 28)");
  await expect(page.locator(".lessons")).toBeVisible();
});
