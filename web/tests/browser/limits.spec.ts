import { expect, test } from "./harness.ts";
import { cells, enter, inputs, press, start } from "./worksheet.ts";

test("long work shows progress, the page stays alive, and Stop keeps the names", async ({
  page,
  open,
}) => {
  await open("#worksheet");
  await enter(page, "x = 41");
  const cell = await start(page, "domineering(8, 8)");
  await expect(cell.locator(".progress")).toHaveText(/\d s, [\d,]+ positions/);
  await inputs(page).last().pressSequentially("nim(x)");
  await expect(cells(page).last().locator(".token-builtin")).toHaveText("nim");
  await press(page, "Stop");
  await expect(cell.locator(".output")).toHaveText("Stopped");
  await page.keyboard.press("Enter");
  await expect(cells(page).nth(2).locator(".output")).toHaveText("*41");
});

test("a worker that does not hear Stop is ended, and the names are rebuilt", async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    URL.revokeObjectURL = () => undefined;
    window.Worker = class extends Worker {
      override postMessage(message: unknown): void {
        if (message !== "interrupt") super.postMessage(message);
      }
    };
  });
  await open("#worksheet");
  await enter(page, 'x = 20; save("g.cgt", ↑); def f(n) = n + x');
  await enter(page, "x = x + 1");
  const [worker] = page.workers();
  const cell = await start(page, "while true do end");
  await expect(cell.locator(".progress")).toHaveText(/\d s/);
  await page.keyboard.press("Escape");
  await expect(cell.locator(".output")).toHaveText("Stopped");
  await expect(await enter(page, 'f(x) + load("g.cgt")')).toHaveText("42↑");
  await expect.poll(() => page.workers()).not.toContain(worker);
});

test("endless output is cut, with a count", async ({ page, open }) => {
  await open("#worksheet");
  const output = await enter(page, "for k in 1..20000 do print(k) end");
  await expect(output).toContainText(/leaves out [\d,]+ further results/);
  const checks = await enter(page, "for k in 1..9000 do check k < 9000 end");
  await expect(checks).toContainText("This check fails");
  await expect(checks).toContainText("8,999 checks hold");
});

test("deep recursion and exhausted memory are refused, and the page goes on", async ({
  page,
  open,
}) => {
  await open("#worksheet");
  await enter(page, "x = 7; def down(n) = 1 + down(n + 1)");
  const workers = page.workers();
  await expect(await enter(page, "down(0)")).toContainText(/Out of reach.*deep/);
  const nest = "(".repeat(20_000) + "1" + ")".repeat(20_000);
  await expect(await enter(page, nest)).toContainText("Out of reach");
  const hoard = 'xs = []; while true do xs = xs + [repeat("ab", 20000000)] end';
  await expect(await enter(page, hoard)).toContainText(/Out of reach.*memory/);
  await expect(await enter(page, "2^(2^40)")).toContainText("Out of reach");
  await expect(await enter(page, "x * 6")).toHaveText("42");
  expect(page.workers()).toEqual(workers);
});

test("a game 100,000 positions deep works", async ({ page, open }) => {
  await open("#worksheet");
  await enter(page, "game heap(n) = { heap(n - k) for k in [1, 2] if k <= n }");
  await expect(await enter(page, "heap(100000)")).toHaveText("*");
});
