import { downloaded, expect, test } from "./harness.ts";
import { cells, enter, inputs, outputs, press } from "./worksheet.ts";

test.beforeEach(({ open }) => open("#worksheet"));

test("Enter runs a whole input, and waits for the rest of one that is not", async ({ page }) => {
  await inputs(page).click();
  await page.keyboard.type("def twice(g)\nreturn g + g\nend\ntwice(^) + *\n");
  await expect(outputs(page).last()).toHaveText("⇑*");
  await expect(cells(page)).toHaveCount(3);
  await expect(inputs(page).last()).toBeFocused();
  await page.keyboard.press("ArrowUp");
  await expect(inputs(page).nth(1)).toBeFocused();
});

test("the buttons type symbols at the cursor", async ({ page }) => {
  for (const symbol of "{½↑*|↓}") await press(page, symbol);
  await page.keyboard.type(" + ");
  await press(page, "±");
  await page.keyboard.type("1");
  await expect(inputs(page)).toHaveText("{½↑*|↓} + ±1");
});

test("highlighting, completion and help come from the engine", async ({ page }) => {
  await enter(page, 'game dominant(n) = {|} # 𝔾 "\ncheck nim(2) = *2; game = "𝔾#"');
  await expect(page.locator(".token-keyword")).toHaveText(["game", "check"]);
  await expect(page.locator(".token-builtin")).toHaveText(["nim"]);
  await expect(page.locator(".token-comment")).toHaveText(['# 𝔾 "']);
  await expect(page.locator(".token-string")).toHaveText(['"𝔾#"']);

  await page.keyboard.type("domin");
  await expect(page.getByRole("option").first()).toHaveText("dominantyours");
  await page.keyboard.type("eeri");
  await expect(page.getByRole("option")).toHaveText([/^domineering\(/]);
  await expect(page.locator(".cm-tooltip-autocomplete-disabled")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(inputs(page).last()).toHaveText("domineering(");

  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F1");
  const help = page.getByRole("complementary", { name: "Help" });
  await expect(help.locator(".signature")).toContainText("domineering(");
  await help.getByRole("searchbox").fill("latex");
  await help.locator(".found").first().click();
  await press(help, "Try it");
  await expect(outputs(page).last()).toHaveText("\\frac{1}{2}");
});

test("an error is underlined where it is, and the names are kept", async ({ page }) => {
  await enter(page, "x = 5; def f(n) = 1 / n");
  await expect(await enter(page, '"𝔾½"; 1 + birthdy(1)')).toContainText("birthday");
  await expect(cells(page).nth(1).locator(".mark-error")).toHaveText("birthdy");
  await expect(await enter(page, "x + f(0)")).toContainText("1 / n");
  await expect(cells(page).nth(2).locator(".mark-error")).toHaveText("f(0)");
  await expect(await enter(page, "x")).toHaveText("5");

  await page.keyboard.insertText("1 + ) + 2");
  await expect(cells(page).last().locator(".mark-error")).toHaveText(")");
});

test("tables, pictures, working and failed checks are set, not printed", async ({ page }) => {
  const table = await enter(page, "table(domineering, 1..2, 1..3)");
  await expect(table.getByRole("cell")).toHaveText(["0", "-1", "-1", "1", "±1", "{2|-½}"]);
  await expect(table.getByRole("rowheader")).toHaveText(["1", "2"]);

  const picture = await enter(page, 'draw(hackenbush("BR"))');
  await expect(picture.locator("svg.picture")).toBeVisible();
  expect((await downloaded(page, () => press(picture, "TikZ"))).text).toContain("tikzpicture");
  await expect((await enter(page, "thermograph({3|1})")).locator("svg.picture")).toBeVisible();

  const working = await enter(page, "explain {*,↑|0}");
  await expect(working.getByRole("listitem").first()).toContainText("reversible");

  const checks = await enter(page, "check 1 = 1\ncheck 1/2 + 1/2 = *\ncheck ↑ > 0");
  await expect(checks.getByRole("definition")).toHaveText(["1", "*"]);
  await expect(checks).toContainText("2 checks hold");
  await expect(page.locator(".mark-holds")).toHaveCount(2);
});

test("a position in a result can be explained, followed by its moves and played", async ({
  page,
}) => {
  const output = await enter(page, "game pile(n) = { pile(k) for k in 0..n - 1 }\n[1, pile(3)]");
  await press(output, "*3");
  const about = page.getByRole("region", { name: "About this game" });
  await expect(about.locator("header")).toHaveText("pile(3)");
  await press(about, "Explain");
  await expect(about.locator(".steps")).toContainText("*3");
  await press(about, "Moves");
  await expect(about.getByRole("listitem")).toHaveCount(3);
  await expect(about.getByRole("listitem").filter({ hasText: "wins" })).toHaveText(/pile\(0\)/);
  await about.getByRole("button", { name: "pile(2)" }).click();
  await expect(about.getByRole("listitem")).toHaveCount(2);
  await press(about, "Play");
  await expect(page.locator(".view[data-view=play]")).toContainText("pile(2)");
});

test("users' text stays text", async ({ page }) => {
  const markup = "<img src=x onerror=alert(1)><b>&amp;";
  await expect(await enter(page, `print("${markup}")`)).toHaveText(markup);
  await expect(await enter(page, `table((a, b) -> a, ["${markup}"], [1])`)).toContainText(markup);
  await expect(await enter(page, `check "${markup}" = "x"`)).toContainText(markup);
  await expect(await enter(page, `load("${markup}")`)).toContainText(markup);
  const graph = await enter(page, 'draw(col([["<b>", "x"]]))');
  await expect(graph.locator("svg.picture")).toContainText("<b>");
  await expect(page.locator("main").locator("b, img:not(.cm-widgetBuffer)")).toHaveCount(0);
});

test("a cell can be moved, deleted and brought back", async ({ page }) => {
  await enter(page, "1");
  await enter(page, "2");
  const act = async (cell: number, name: string): Promise<void> => {
    await press(cells(page).nth(cell), "Cell menu");
    await page.getByRole("menuitem", { name }).click();
  };
  await act(1, "Move up");
  await expect(outputs(page)).toHaveText(["2", "1"]);
  await act(0, "Delete");
  await expect(outputs(page)).toHaveText(["1"]);
  await press(page, "Undo");
  await expect(outputs(page)).toHaveText(["2", "1"]);
});

test("nothing is wider than a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await enter(page, "table((a, b) -> a xor b, 0..15, 0..15); 7^300; draw(nim(40)); explain nim(9)");
  for (const selector of ["html", ".view:not([hidden])", ".scroller"]) {
    const overflow = await page.locator(selector).evaluate((e) => e.scrollWidth - e.clientWidth);
    expect(overflow, selector).toBe(0);
  }
});
