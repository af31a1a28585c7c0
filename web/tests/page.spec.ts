import { expect, type Page, test } from "@playwright/test";

const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
const EXAMPLE =
  "[[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]";

let complaints: string[];

test.beforeEach(async ({ page }) => {
  complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().startsWith(PAGE) || complaints.push(request.url()));
  await page.goto(PAGE);
  await expect(page.locator("#answer")).toHaveText("11 moves");
});

test.afterEach(() => expect(complaints).toEqual([]));

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

/** The middle of a cell of a 6 x 6 maze, within the board. */
async function cell(page: Page, row: number, col: number) {
  const size = (await page.locator("#board").boundingBox())!.width / 6;
  return { position: { x: (col + 0.5) * size, y: (row + 0.5) * size } };
}

async function paste(page: Page, text: string) {
  await page.locator("#text").fill(text);
  await press(page, "Load");
}

async function copied(page: Page, button: string) {
  await press(page, button);
  await expect(page.locator("#notice")).toHaveText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the mouse draws, and a quick stroke leaves no gap", async ({ page }) => {
  const board = page.locator("#board");
  await press(page, "Clear");
  await expect(page.locator("#answer")).toHaveText("9 moves");
  await board.hover(await cell(page, 3, 0));
  await page.mouse.down();
  await board.hover(await cell(page, 3, 5));
  await page.mouse.up();
  await expect(page.locator("#answer")).toHaveText("No route (−1)");
  await board.click(await cell(page, 3, 2));
  await expect(page.locator("#explanation")).toHaveText("= 9 slides + 2 rotations");
  await board.click(await cell(page, 0, 1));
  await expect(page.locator("#notice")).toHaveText("The start must stay free.");
});

test("the keyboard draws", async ({ page }) => {
  await page.locator("#board").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(page.locator("#explanation")).toContainText("stuck at (0, 0)");
});

test("a paste in any spelling loads, and a bad one keeps the maze", async ({ page }) => {
  await paste(page, "[[0,0],\n[0,<img src=x>2]]");
  await expect(page.locator("#notice")).toContainText("Line 2, column 15: a cell must be 0 or 1");
  await paste(page, `${"0".repeat(300)}\n`.repeat(2));
  await expect(page.locator("#notice")).toContainText("2 to 256");
  expect(await copied(page, "Copy JSON")).toBe(EXAMPLE);
  await paste(page, "输入：grid = ｛｛0，0，0｝，｛1，0，0｝｝");
  expect(await copied(page, "Copy JSON")).toBe("[[0,0,0],[1,0,0]]");
  await press(page, "Example 2");
  await page.keyboard.press("Control+V");
  await expect(page.locator("#answer")).toHaveText("2 moves");
});

test("the route plays, pauses and steps", async ({ page }) => {
  const status = page.locator("#status");
  const picture = () => page.locator("#board").screenshot();
  const atStart = await picture();
  await page.clock.install();
  await press(page, "Step forward");
  await expect(status).toHaveText("Move 1 of 11: Right");
  await press(page, "Play");
  await page.clock.runFor(1000);
  await press(page, "Pause");
  const paused = await status.textContent();
  await page.clock.runFor(2000);
  await expect(status).toHaveText(paused!);
  await press(page, "Play");
  await page.clock.runFor(6000);
  await expect(status).toHaveText("Move 11 of 11: Down");
  expect(atStart.equals(await picture())).toBe(false);
});

test("the search tells the orientations apart", async ({ page }) => {
  await press(page, "Search");
  await page.locator("#step").fill("3");
  await expect(page.locator("#status")).toHaveText("Distance 3: 2 horizontal, 1 vertical");
});

test("steering explains illegal moves and compares the count", async ({ page }) => {
  const status = page.locator("#status");
  await press(page, "Steer");
  await press(page, "↓ Down");
  await expect(status).toHaveText("The wall at (1, 0) is in the way.");
  await page.keyboard.press("a");
  await expect(status).toHaveText("The snake is already horizontal.");
  await page.keyboard.press("ArrowUp");
  await expect(status).toHaveText("The snake never moves up or left.");
  const keys = { R: "ArrowRight", D: "ArrowDown", U: "Backspace" } as Record<string, string>;
  for (const move of "RRRUCACRDDDDARD") await page.keyboard.press(keys[move] ?? move);
  await expect(status).toHaveText("You arrived in 13 moves. The best is 11.");
});

test("a generated 100 x 100 maze survives its link", async ({ page }) => {
  for (const id of ["#rows", "#cols"]) await page.locator(id).fill("100");
  await press(page, "Generate");
  const maze = await copied(page, "Copy JSON");
  expect(JSON.parse(maze).flat()).toHaveLength(10000);
  const link = await copied(page, "Copy link");
  await page.goto(PAGE);
  await page.goto(link);
  await page.reload();
  expect(await copied(page, "Copy JSON")).toBe(maze);
});

test("a link of version 1 opens, and a damaged one keeps the maze", async ({ page }) => {
  const link = `${PAGE}#1.6x6.8wjnnH.1kq0r37`;
  await page.goto(link);
  await expect(page.locator("#answer")).toHaveText("9 moves");
  for (const damaged of [link.slice(0, -9), link.replace("6x6.8", "6x6.4"), `${PAGE}#%`]) {
    await page.goto(damaged);
    await expect(page.locator("#notice")).toContainText("damaged");
    await expect(page.locator("#answer")).toHaveText("9 moves");
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 340, height: 700 }, hasTouch: true, colorScheme: "dark" });

  test("it fits, takes touch, and speaks Chinese", async ({ page }) => {
    await expect(page.locator("html")).toHaveClass("dark");
    await press(page, "Steer");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
    await press(page, "中文");
    await page.locator("#board").tap(await cell(page, 5, 5));
    await expect(page.locator("#answer")).toHaveText("无解（−1）");
    await press(page, "浅色或深色");
    await expect(page.locator("html")).not.toHaveClass("dark");
  });
});
