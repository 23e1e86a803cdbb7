import type { Locator, Page } from "@playwright/test";

import { downloaded, expect, sharedLink, test } from "./harness.ts";

interface Place {
  x: number;
  y: number;
}

const canvas = (page: Page): Locator => page.getByRole("application", { name: "Hackenbush" });
const value = (page: Page): Locator => page.locator("[aria-busy=false] [data-testid=value]");
const edges = (page: Page): Locator => canvas(page).locator(".stroke:not(.ghost, .trace)");
const standing = (page: Page): Locator => canvas(page).locator(".stroke:not(.fallen, .falling)");
const status = (page: Page): Locator => page.locator(".game-status");
const script = (page: Page): Locator => page.getByRole("textbox", { name: "Script" });
const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();
const unfold = (page: Page, title: string): Promise<void> =>
  page.locator("summary", { hasText: title }).click();

const firstValue = "½↓*";

async function painted(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
}

/** Clears the picture. Gives the place that is so many pixels across, and above the ground. */
async function cleared(page: Page): Promise<(x: number, up: number) => Place> {
  await press(page, "Clear the picture");
  await expect(value(page)).toHaveText("0");
  await expect(edges(page)).toHaveCount(0);
  const soil = await canvas(page).locator(".soil").boundingBox();
  if (!soil) throw new Error("there is no ground");
  return (x, up) => ({ x: soil.x + x, y: soil.y - up });
}

async function drag(page: Page, start: Place, ...stops: Place[]): Promise<void> {
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  for (const { x, y } of stops) await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
}

async function middleOf(page: Page, edge: number): Promise<Place> {
  await painted(page);
  return edges(page)
    .nth(edge - 1)
    .locator(".outer")
    .evaluate((path: SVGPathElement) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength() / 2);
      const corner = path.ownerSVGElement?.getBoundingClientRect() ?? { x: 0, y: 0 };
      return { x: corner.x + x, y: corner.y + y };
    });
}

async function clickEdge(page: Page, edge: number): Promise<void> {
  const { x, y } = await middleOf(page, edge);
  await page.mouse.click(x, y);
}

async function type(page: Page, text: string, count: number): Promise<void> {
  if (!(await script(page).isVisible())) await unfold(page, "As text");
  await script(page).fill(text);
  await expect(edges(page)).toHaveCount(count);
}

test.beforeEach(async ({ open, page }) => {
  await open();
  await expect(value(page)).toHaveText(firstValue);
});

test("a first visit shows a picture, with its value, its plants' and the winner", async ({
  page,
}) => {
  await expect(edges(page)).toHaveCount(16);
  await expect(page.getByTestId("outcome")).toHaveText("Left wins, whoever starts");
  await expect(canvas(page).locator(".tag.plant")).toHaveText(["¾", "-¼", "↓*"]);
  await expect(canvas(page).locator(".stroke.red .core")).toHaveCount(6);
});

test("a mouse draws, recolours, erases, undoes and redoes", async ({ page }) => {
  const at = await cleared(page);
  await drag(page, at(200, 3), at(200, 100));
  await expect(value(page)).toHaveText("1");
  await press(page, "Red");
  await drag(page, at(203, 102), at(260, 180));
  await expect(value(page)).toHaveText("½");
  await press(page, "Green");
  await clickEdge(page, 1);
  await clickEdge(page, 2);
  await expect(value(page)).toHaveText("*2");
  await expect(page.getByTestId("outcome")).toHaveText("The first player wins");

  await press(page, "Erase");
  await clickEdge(page, 1);
  await expect(value(page)).toHaveText("0");
  await expect(canvas(page).locator(".floating")).toHaveCount(1);
  await expect(page.getByText("1 faded edge does not reach the ground")).toBeVisible();
  await press(page, "Undo");
  await expect(value(page)).toHaveText("*2");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect(value(page)).toHaveText("½");
  await press(page, "Redo");
  await expect(canvas(page).locator(".stroke.green")).toHaveCount(1);
});

test("cycles, parallel edges and loops, and vertices that move", async ({ page }) => {
  const at = await cleared(page);
  await unfold(page, "As text");
  await press(page, "Green");
  for (const { x, y } of [at(200, 0), at(200, 120), at(340, 120), at(340, 0)]) {
    await page.mouse.click(x, y);
  }
  await expect(value(page)).toHaveText("*");
  await drag(page, at(200, 120), at(340, 120));
  await expect(value(page)).toHaveText("0");
  expect((await middleOf(page, 4)).y).not.toBeCloseTo((await middleOf(page, 2)).y, -1);
  await drag(page, at(340, 120), at(400, 190), at(342, 121));
  await expect(script(page)).toHaveValue(
    "hackenbush { ground -green- a -green- b -green- ground; a -green- b -green- b }",
  );

  await press(page, "Move");
  await drag(page, at(340, 0), at(450, 60));
  await expect(script(page)).toHaveValue(/b -green- c;/);
  await drag(page, at(450, 60), at(200, 120));
  await expect(script(page)).toHaveValue(/b -green- a -green- b -green- b }/);
});

test("the keyboard alone draws and plays", async ({ page }) => {
  await cleared(page);
  await canvas(page).focus();
  const keys = async (sequence: string): Promise<void> => {
    for (const key of sequence.split(" ")) await page.keyboard.press(key);
  };
  await keys("Enter ArrowUp ArrowUp Enter r ArrowUp ArrowRight Enter l Escape");
  await expect(value(page)).toHaveText("¼");
  await expect(page.locator(".desk [aria-live]")).toHaveText("Drew a red loop at b.");
  await keys("Shift+N Delete");
  await expect(value(page)).toHaveText("½");
  await keys("m v Enter ArrowUp ArrowLeft Enter");
  await expect(canvas(page).locator(".floating")).toHaveCount(2);
  await keys("Control+z");
  await expect(value(page)).toHaveText("½");

  await page.getByRole("button", { name: "Play", exact: true }).press("Enter");
  await expect(status(page)).toContainText("Your move");
  await keys("ArrowRight Enter");
  await expect(status(page)).toContainText("You win!");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("a finger draws by taps and by strokes", async ({ page }) => {
    const at = await cleared(page);
    for (const { x, y } of [at(80, 8), at(80, 80)]) await page.touchscreen.tap(x, y);
    await page.getByRole("button", { name: "Add a loop" }).tap();
    await page.getByRole("button", { name: "End the path" }).tap();
    await expect(value(page)).toHaveText("2");

    const screen = await page.context().newCDPSession(page);
    for (const [type, touchPoints] of [
      ["touchStart", [at(240, 0)]],
      ["touchMove", [at(240, 50)]],
      ["touchMove", [at(240, 100)]],
      ["touchEnd", []],
    ] as const) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [...touchPoints] });
    }
    await expect(value(page)).toHaveText("3");
    const view = page.locator(".view:visible");
    expect(await view.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  });
});

test("text becomes a picture, with its cuts and its working", async ({ page }) => {
  await type(page, 'hackenbush("BRB") - hackenbush("BR")', 5);
  await expect(value(page)).toHaveText("¼");
  await unfold(page, "What each cut leaves");
  await expect(page.locator(".cuts tbody tr")).toHaveText([
    "1 blue-½Loses",
    "2 red½Loses",
    "3 blue0✓ Wins for Left",
    "4 red¾Loses",
    "5 blue-¼Loses",
  ]);
  await expect(canvas(page).locator(".tag.wins")).toHaveText("✓ 0");
  await unfold(page, "The working");
  await expect(page.locator(".working")).toContainText("¾");

  await script(page).fill('hackenbush("BQ")');
  await expect(page.getByRole("alert")).toContainText("Q");
  await script(page).fill("nim(3)");
  await expect(page.getByRole("alert")).toContainText("must be a Hackenbush picture");
  await expect(edges(page)).toHaveCount(5);

  await type(page, 'childish_hackenbush(":A BBBBBBRRRR:A")', 10);
  await expect(value(page)).toHaveText("{4|-2}");
  await expect(page.getByLabel("Childish rules")).toBeChecked();
});

test("against the computer, what an edge held up falls", async ({ page }) => {
  await type(page, 'hackenbush("BRR + RB + B")', 6);
  await press(page, "Play");
  await expect(status(page)).toContainText("Your move");
  await press(page, "Hint");
  await expect(status(page)).toContainText("A winning move: cut edge");
  await clickEdge(page, 4);
  await clickEdge(page, 1);
  await expect(page.locator(".history li").first()).toContainText("Left cut edge 1 (blue");
  await expect(page.locator(".game-bar[data-state=open]")).toHaveAttribute("data-turns", "2");
  await expect(standing(page)).toHaveCount(1);

  await page.reload();
  await expect(page.locator(".game-bar[data-state=open]")).toHaveAttribute("data-turns", "2");
  await press(page, "Undo");
  await expect(standing(page)).toHaveCount(6);
  await press(page, "Back to drawing");
  await expect(value(page)).toHaveText("¾");
});

test("two friends take turns", async ({ page }) => {
  await type(page, 'hackenbush("GG + R")', 3);
  await press(page, "Play");
  await press(page, "A friend");
  await expect(page.locator(".game-bar[data-state=open]")).toContainText("Left to move");
  await clickEdge(page, 1);
  await expect(page.locator(".game-bar[data-state=open]")).toContainText("Right to move");
  await expect(canvas(page).locator(".falling")).toHaveCount(2);
  await clickEdge(page, 3);
  await expect(status(page)).toContainText("Right wins");
  await expect(status(page)).toContainText("Left has no move");
});

test("the picture downloads as it is drawn", async ({ page }) => {
  const before = await downloaded(page, () => press(page, "SVG"));
  expect(before.name).toBe("hackenbush.svg");
  expect(before.text.match(/<circle/g)).toHaveLength(15);
  await press(page, "Move");
  const middle = await middleOf(page, 1);
  await drag(page, middle, { x: middle.x + 40, y: middle.y });
  expect((await downloaded(page, () => press(page, "SVG"))).text).not.toBe(before.text);
  const tikz = await downloaded(page, () => press(page, "TikZ"));
  expect(tikz.text).toContain("\\begin{tikzpicture}");
  expect(tikz.text.match(/controls/g)).toHaveLength(7);
});

test("a reload and a link lose nothing", async ({ page }) => {
  const at = await cleared(page);
  await drag(page, at(200, 0), at(230, 100));
  await drag(page, at(400, 100), at(450, 150));
  await expect(value(page)).toHaveText("1");
  const link = await sharedLink(page);
  await drag(page, at(100, 0), at(100, 100));
  await page.reload();
  await expect(value(page)).toHaveText("2");

  await page.goto(link);
  await expect(value(page)).toHaveText("1");
  await expect(canvas(page).locator(".floating")).toHaveCount(1);
  await page.reload();
  await press(page, "Back to mine");
  await expect(value(page)).toHaveText("2");

  await page.goto(link.replace(/state=[^&]*/, "state=%5B"));
  await expect(edges(page)).toHaveCount(1);
});

test("a change to 300 edges repaints only what it touches", async ({ page }) => {
  await page.getByLabel("Examples").selectOption("A forest of 300 edges");
  await expect(edges(page)).toHaveCount(300);
  await expect(page.locator(".plants[aria-busy=false] .chip")).toHaveCount(10);
  await unfold(page, "What each cut leaves");
  await expect(page.locator(".cuts tbody tr")).toHaveCount(300);
  await edges(page).evaluateAll((all) => all.map((each) => each.setAttribute("data-old", "")));
  const soil = await canvas(page).locator(".soil").boundingBox();
  if (!soil) throw new Error("there is no ground");
  await drag(page, { x: soil.x + 5, y: soil.y }, { x: soil.x + 5, y: soil.y - 150 });
  await expect(page.locator(".plants .chip")).toHaveCount(11);
  expect(await canvas(page).locator(".stroke[data-old]").count()).toBeGreaterThan(100);
});

test("a picture that is too hard never blocks drawing", async ({ page }) => {
  const mesh = `[[e[1] - 1, e[2] - 1, "BRG"[(e[1] * e[2] + e[1]) mod 3 + 1]] for e in grid_graph(6, 6)]`;
  await type(page, `hackenbush("BR") + hackenbush(${mesh})`, 62);
  await expect(page.locator(".plants .chip")).toHaveText(["½", "?"]);
  await press(page, "Keep trying");
  const at = await cleared(page);
  await drag(page, at(200, 0), at(200, 100));
  await expect(value(page)).toHaveText("1");
});

test("a picture in the worksheet opens in the editor", async ({ open, page }) => {
  await open(`#run=${encodeURIComponent('hackenbush("BRR + G")')}`);
  await page.getByRole("button", { name: "¼*" }).click();
  await press(page, "Edit the picture");
  await expect(edges(page)).toHaveCount(4);
  await expect(value(page)).toHaveText("¼*");
  await press(page, "Back to mine");
  await expect(value(page)).toHaveText(firstValue);
});

test("an infinite stalk is drawn, becomes text, and survives a reload", async ({ page }) => {
  const at = await cleared(page);
  const stalks = canvas(page).locator(".repeat:not(:has(.ghost))");
  await canvas(page).press("i");
  await page.getByRole("textbox", { name: "Repeat" }).fill("b");
  // The field may have moved the canvas, so the ground is found again.
  await painted(page);
  await painted(page);
  const soil = await canvas(page).locator(".soil").boundingBox();
  const ground = { x: at(150, 0).x, y: soil?.y ?? 0 };
  const top = { x: ground.x, y: ground.y - 150 };
  await drag(page, ground, top);
  await expect(stalks).toHaveCount(1);
  await expect(value(page)).toHaveText("ω");
  await unfold(page, "As text");
  await expect(script(page)).toHaveValue('hackenbush([["ground", "a", "[B]"]])');
  await page.reload();
  await expect(value(page)).toHaveText("ω");
  await expect(stalks).toHaveCount(1);
});

test("infinite stalks come from text, and say why they cannot be played", async ({ page }) => {
  await unfold(page, "As text");
  await script(page).fill('hackenbush("B[RB] + [B]R")');
  await expect(canvas(page).locator(".repeat")).toHaveCount(2);
  await expect(value(page)).toHaveText("ω - 1/3");
  await press(page, "Play");
  await expect(page.getByText("infinitely many cuts, so it cannot be played")).toBeVisible();
});
