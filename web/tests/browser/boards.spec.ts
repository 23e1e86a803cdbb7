import type { Locator, Page } from "@playwright/test";

import { expect, sharedLink, test } from "./harness.ts";

const value = (page: Page): Locator => page.locator("[aria-busy=false] [data-testid=value]");
const script = (page: Page): Locator => page.getByTestId("script");
const status = (page: Page): Locator => page.locator(".game-status");
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
const spot = (page: Page, name: string): Locator =>
  page.getByRole("button", { name: new RegExp(`^${name}\\b`) });
const afterTurns = (page: Page, turns: number): Promise<void> =>
  expect(page.locator(`.game-bar[data-turns="${turns}"]:not([data-state=waiting])`)).toBeVisible();

async function choose(page: Page, title: string): Promise<void> {
  await page.getByLabel("Ruleset").last().selectOption(title);
}

async function setNumber(page: Page, name: string, number: number): Promise<void> {
  const field = page.getByRole("spinbutton", { name, exact: true }).last();
  await field.fill(String(number));
  await field.press("Enter");
}

async function playFriend(page: Page): Promise<void> {
  await press(page, "Play");
  await press(page, "A friend");
  await afterTurns(page, 0);
}

async function move(page: Page, words: string, ...names: string[]): Promise<void> {
  const turns = await page.locator(".history li").count();
  for (const name of names) await spot(page, name).click();
  await afterTurns(page, turns + 1);
  await expect(page.locator(".history li").last()).toContainText(words);
}

test.beforeEach(async ({ open, page }) => {
  await open("#boards");
  await expect(script(page)).toHaveText('domineering("....|....|....|....")');
});

test("a board is set up by clicking, and played against the computer", async ({ page }) => {
  await setNumber(page, "Rows", 2);
  await press(page, "Columns: one less");
  await expect(value(page)).toHaveText("{2|-½}");
  await spot(page, "row 1, column 3").click();
  await expect(value(page)).toHaveText("±1");
  await spot(page, "row 1, column 3").click();

  await press(page, "Play");
  await afterTurns(page, 0);
  await press(page, "Hint");
  await expect(status(page)).toContainText("place a domino in column 2, rows 1 and 2");
  await expect(page.locator(".hinted")).toHaveCount(2);
  await spot(page, "row 1, column 1").dragTo(spot(page, "row 2, column 1"));
  await expect(status(page)).toContainText("The computer wins");
  await expect(spot(page, "row 2, column 1")).toHaveAccessibleName(/taken, Left's/);
  await press(page, "Undo");
  await afterTurns(page, 0);
  await move(page, "column 2", "row 2, column 2", "row 1, column 2");
  await expect(status(page)).toContainText("You win!");
});

test("every ruleset can be set up, and played by its marked places", async ({ page }) => {
  const titles = await page.getByLabel("Ruleset").locator("option").allTextContents();
  expect(titles.length).toBeGreaterThan(25);
  await playFriend(page);
  for (const title of titles.filter((each) => each !== "Your own game")) {
    await press(page, "Set up");
    await choose(page, title);
    await press(page, "Play");
    await afterTurns(page, 0);
    const next = page.locator(".prompt .primary").or(page.locator(".handle.target"));
    while ((await page.locator(".history li").count()) === 0) {
      await next.last().press("Enter");
      // Otherwise a move that is still on its way would be followed by the opponent's.
      await expect(page.locator(".game-bar:not([data-state=waiting])")).toBeVisible();
    }
    await expect(page.locator(".history li"), title).toHaveCount(1);
  }
});

test("a move may need three clicks, or a choice", async ({ page }) => {
  await choose(page, "Amazons");
  await playFriend(page);
  const squares = ["row 1, column 1", "row 2, column 2", "row 1, column 1"];
  await move(page, "to row 2, column 2 and burn row 1, column 1", ...squares);

  await press(page, "Set up");
  await choose(page, "Toppling Dominoes");
  await press(page, "Play");
  await spot(page, "row 1, column 3").click();
  await expect(status(page)).toContainText("Which move do you mean?");
  await page.locator(".prompt").getByRole("button", { name: "to the left" }).click();
  await expect(page.locator(".spot.gone")).toHaveCount(3);
});

test("heaps keep their gaps, whichever end is played", async ({ page }) => {
  await choose(page, "Kayles");
  await playFriend(page);
  await move(page, "take 2 from heap 1, leaving 1 and 6", "heap 1, counter 8", "heap 1, counter 7");
  const gone = await page
    .locator(".spot.counter")
    .evaluateAll((all) => all.map((each) => (each.matches(".gone") ? "-" : "o")).join(""));
  expect(gone).toBe("oooooo--o");
  await move(page, "take 1 from heap 1", "heap 1, counter 1", "heap 1, counter 1");
});

test("a sum, in misère play, survives a reload and goes in a link", async ({ page }) => {
  await choose(page, "Nim");
  await setNumber(page, "Heaps", 1);
  await setNumber(page, "Heap 1", 1);
  await press(page, "Add a game to the sum");
  await choose(page, "Subtraction game");
  await page.getByLabel("Amounts").fill("1, 0");
  await expect(page.getByRole("alert").last()).toContainText("positive");
  await page.getByLabel("Amounts").fill("2");
  await setNumber(page, "Heaps", 1);
  await setNumber(page, "Heap 1", 3);
  await expect(script(page)).toHaveText("nim(1) + subtraction([2])(3)");
  await expect(page.getByTestId("outcome")).toHaveText("The second player wins");
  await press(page, "Loses (misère)");
  await expect(page.getByTestId("outcome")).toHaveText("The first player wins");
  const link = await sharedLink(page);

  await press(page, "Play");
  await spot(page, "heap 1, counter 2").click();
  await expect(status(page)).toContainText("You win!");
  await page.reload();
  await expect(status(page)).toContainText("wins in misère play");
  await page.goto(link);
  await expect(script(page)).toHaveText("nim(1) + subtraction([2])(3)");
  await press(page, "Back to mine");
  await expect(status(page)).toContainText("You win!");
});

test("a graph is set up and played by keyboard", async ({ page }) => {
  await choose(page, "Snort on a graph");
  await setNumber(page, "Vertices", 3);
  await spot(page, "vertex 1").focus();
  for (const key of ["Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expect(script(page)).toHaveText("snort([[1, 2], [2, 3]])");
  await expect(value(page)).toHaveText("±2");
  await playFriend(page);
  await spot(page, "vertex 2").press("Enter");
  await expect(status(page)).toContainText("Left wins");
  await expect(spot(page, "vertex 1")).toHaveAccessibleName("vertex 1: Left's to take");
});

test("a game of one's own plays from its list of moves", async ({ page }) => {
  await choose(page, "Your own game");
  await page.getByLabel("Position").fill('pile(1) + hackenbush("RB")');
  await playFriend(page);
  await page.locator(".move-list").getByRole("button", { name: "pile(0)" }).click();
  await spot(page, "edge 1").press("Enter");
  await expect(status(page)).toContainText("Right wins");
});

test("a loopy game may be drawn, and says when it repeats", async ({ page }) => {
  await choose(page, "Your own game");
  await page.getByLabel("Position").fill("dud");
  await expect(value(page)).toHaveText("dud");
  await expect(page.getByTestId("outcome")).toHaveText("It is a draw, whoever starts");
  await press(page, "Play");
  await afterTurns(page, 0);
  await press(page, "Hint");
  await expect(status(page)).toContainText("No move wins, but this one draws");
  await press(page, "Make that move");
  await afterTurns(page, 2);
  await expect(status(page)).toContainText("This position has come up once before");
});

test("geese and the fox move by clicks", async ({ page }) => {
  await choose(page, "Fox and Geese");
  await playFriend(page);
  await move(page, "move the goose", "row 1, column 2", "row 2, column 1");
  await move(page, "move the fox", "row 6, column 1", "row 5, column 2");
});

test("the computer guesses where it cannot see to the end", async ({ page }) => {
  await setNumber(page, "Rows", 12);
  await setNumber(page, "Columns", 12);
  await press(page, "Play");
  await spot(page, "row 1, column 2").click();
  await spot(page, "row 2, column 2").click();
  await afterTurns(page, 2);
  await expect(status(page)).toContainText("a guess");
});
