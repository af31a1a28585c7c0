import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { cell, copied, EXAMPLE, PAGE, paste, press, steer, test } from "./support";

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

test("the keyboard's cursor keeps its cell while the focus is away", async ({ page }) => {
  await page.locator("#board").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Tab", "Shift+Tab", "ArrowRight"])
    await page.keyboard.press(key);
  await expect(page.locator("#announcement")).toHaveText("(2, 1): free");
});

test("the hint says to draw only while that is possible", async ({ page }) => {
  const [draw, locked] = [page.getByText("Click or drag to draw"), page.locator("#locked-hint")];
  await press(page, "Search");
  await expect(draw).toBeVisible();
  await expect(locked).toBeHidden();
  await press(page, "Step forward");
  await expect(draw).toBeHidden();
  await expect(locked).toHaveText("To draw, go back to the start with «.", { useInnerText: true });
  await press(page, "Steer");
  await expect(draw).toBeHidden();
  await expect(locked).toBeHidden();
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

test("the search shows its queue, each move tried, and how it ends", async ({ page }) => {
  const status = page.locator("#status");
  await press(page, "Search");
  await expect(page.locator("#queue li")).toHaveText(["(0, 0, H)"]);
  for (let level = 0; level < 3; level++) await press(page, "Next level");
  await expect(page.locator("#queue li")).toHaveText(["(0, 3, H)", "(1, 2, H)", "(0, 2, V)"]);
  await page.locator("#step").fill("6");
  await expect(status).toHaveText("Take (0, 2, V) from the queue. It is 3 moves from the start.");
  await expect(page.locator("#tries li")).toHaveText([
    "→ Right: (0, 3, V) is new: queued at 4",
    "↓ Down: (1, 2, V) was seen before",
    "↺ Counterclockwise: (0, 2, H) was seen before",
  ]);
  await page.locator("#step").press("End");
  await expect(status).toContainText("the answer is its distance: 11");
  await paste(page, "000\n010\n000");
  await page.locator("#step").press("End");
  await expect(status).toContainText("ran empty after 2 poses");
});

test("no route says why", async ({ page }) => {
  await paste(page, "0000\n0000\n0010\n0100");
  await expect(page.locator("#explanation")).toContainText("arrives only vertical");
  const middleOfWall = await page.locator("#board").evaluate((canvas: HTMLCanvasElement) => {
    const at = (canvas.width * 2.5) / 4;
    return [...canvas.getContext("2d")!.getImageData(at, at, 1, 1).data];
  });
  expect(middleOfWall).toEqual([0xd3, 0x16, 0x3f, 0xff]);
  await paste(page, "000\n000\n001");
  await expect(page.locator("#explanation")).toHaveText("The goal's cell (2, 2) is a wall.");
});

test("steering names a false finish and a dead end, and nothing wipes the run", async ({
  page,
}) => {
  const status = page.locator("#status");
  await press(page, "Steer");
  await steer(page, "RRR");
  await expect(status).toContainText("dead end");
  await steer(page, "UCRDDDDRR");
  await expect(status).toContainText("must end horizontal");
  await steer(page, "U");
  await page.locator("#board").click(await cell(page, 2, 0));
  await press(page, "Route");
  await expect(page.locator("#undo")).toBeDisabled();
  await page.locator("#board").click(await cell(page, 0, 2));
  await press(page, "Undo");
  await press(page, "Steer");
  await press(page, "Clear");
  await expect(status).toHaveText("0 moves so far.");
  await press(page, "Undo");
  await steer(page, "ADDC");
  await expect(status).toHaveText("You arrived in 11 moves. That is the best!");
});

test("every change can be undone and redone", async ({ page }) => {
  const answer = page.locator("#answer");
  await page.locator("#board").hover(await cell(page, 2, 0));
  await page.mouse.down();
  await page.locator("#board").hover(await cell(page, 2, 3));
  await page.mouse.up();
  await page.locator("#rows").fill("3");
  await press(page, "Clear");
  await expect(answer).toHaveText("6 moves");
  await press(page, "Undo");
  for (let times = 0; times < 2; times++) await page.keyboard.press("Control+z");
  expect(await copied(page, "Copy JSON")).toBe(EXAMPLE);
  await expect(page.locator("#undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+Z");
  await expect(answer).toHaveText("No route (−1)");
});

test("the address, Back, Forward and Reload agree", async ({ page }) => {
  const answer = page.locator("#answer");
  await press(page, "Example 2");
  await page.goBack();
  await expect(answer).toHaveText("11 moves");
  await page.goForward();
  await expect(answer).toHaveText("9 moves");
  await page.evaluate(() => (location.hash = "#1.broken"));
  await expect(page.locator("#notice")).toContainText("damaged");
  await page.reload();
  await expect(answer).toHaveText("9 moves");
  await press(page, "中文");
  await press(page, "浅色或深色");
  await page.locator("#board").click(await cell(page, 5, 5));
  await page.reload();
  await expect(answer).toHaveText("无解（−1）");
  await expect(page.locator("html")).toHaveClass("dark");
});

test("Generate keeps the maze unless it can show the kind", async ({ page }) => {
  await page.clock.install();
  await page.locator("#rows").fill("300");
  await press(page, "Generate");
  await expect(page.locator("#notice")).toContainText("2 to 256");
  await expect(page.locator("#undo")).toBeDisabled();
  await page.clock.runFor(20000);
  await expect(page.locator("#notice")).toBeEmpty();
  await page.locator("#rows").fill("6");
  await page.locator("#kind").selectOption("Rooms");
  for (let times = 0; times < 8; times++) {
    await press(page, "Generate");
    expect(await copied(page, "Copy JSON")).toContain("1");
  }
  for (const id of ["#rows", "#cols"]) await page.locator(id).fill("3");
  await press(page, "Generate");
  await expect(page.locator("#notice")).toContainText("more room than 3 × 3");
});

test("a refused size crops nothing, and the size that is offered does fit", async ({ page }) => {
  const notice = page.locator("#notice");
  for (const [cols, refusal] of [
    ["300", "2 to 256"],
    ["256", "would do"],
  ] as const) {
    await page.locator("#rows").fill("3");
    await page.locator("#cols").fill(cols);
    await press(page, "Generate");
    await expect(notice).toContainText(refusal);
    await expect(page.locator("#answer")).toHaveText("11 moves");
    await expect(page.locator("#rows")).toHaveValue("3");
    await expect(page.locator("#undo")).toBeDisabled();
  }
  const [, rows] = /(\d+) × 256 would do/.exec((await notice.textContent())!)!;
  await page.locator("#rows").fill(rows!);
  await press(page, "Generate");
  expect(JSON.parse(await copied(page, "Copy JSON"))).toHaveLength(Number(rows));
  await press(page, "Undo");
  expect(await copied(page, "Copy JSON")).toBe(EXAMPLE);
});

test("a bad paste is explained in Chinese, with its numbers", async ({ page }) => {
  await press(page, "中文");
  await paste(page, "[[0,0,0],[0,0]]");
  await expect(page.locator("#notice")).toContainText("第 2 行有 2 格，而第一行有 3 格");
  for (const text of [
    "",
    "hello",
    "[[0,0],[0,0}}",
    "P1 2 2 0 0",
    "[[0,0],[0,0",
    "%PDF-",
    "1 0\n0 0",
  ]) {
    await paste(page, text);
    await expect(page.locator("#notice")).toHaveText(/^[^a-z]+保持不变。$/);
  }
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in any mode, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const mode of ["Route", "Search", "Steer", "Your code"]) {
      await press(page, mode);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
    }
  });
}

test("steering explains illegal moves and compares the count", async ({ page }) => {
  const status = page.locator("#status");
  await press(page, "Steer");
  await press(page, "↓ Down");
  await expect(status).toHaveText("The wall at (1, 0) is in the way.");
  await page.keyboard.press("a");
  await expect(status).toHaveText("The snake is already horizontal.");
  await page.keyboard.press("ArrowUp");
  await expect(status).toHaveText("The snake never moves up or left.");
  await steer(page, "RRRUCACRDDDDARD");
  await expect(status).toHaveText("You arrived in 13 moves. The best is 11.");
});

test("a generated 100 x 100 maze survives its link", async ({ page }) => {
  for (const id of ["#rows", "#cols"]) await page.locator(id).fill("100");
  await press(page, "Generate");
  const maze = await copied(page, "Copy JSON");
  expect(JSON.parse(maze).flat()).toHaveLength(10000);
  const link = await copied(page, "Copy link");
  await expect(page.locator("#notice")).toContainText("send it too");
  await page.goto(PAGE);
  await paste(page, link.replace(PAGE, "file:///elsewhere/index.html"));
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

test("the press that ends typing a size draws nothing", async ({ page }) => {
  await press(page, "Clear");
  for (const id of ["#rows", "#cols"]) await page.locator(id).fill("100");
  await page.locator("#board").hover();
  await page.mouse.down();
  await page.locator("#board").hover({ position: { x: 30, y: 30 } });
  await page.mouse.up();
  await expect(page.locator("#answer")).toHaveText("197 moves");
  expect(await copied(page, "Copy JSON")).not.toContain("1");
});

test("Back and Undo pass over the size that was typed for Generate", async ({ page }) => {
  for (const goBack of [() => page.goBack(), () => press(page, "Undo")]) {
    for (const id of ["#rows", "#cols"]) await page.locator(id).fill("5");
    await page.locator("#kind").selectOption("Scatter");
    await press(page, "Generate");
    await goBack();
    expect(await copied(page, "Copy JSON")).toBe(EXAMPLE);
  }
});

test("a refusal goes with the next good maze, even if that is the same", async ({ page }) => {
  await paste(page, "hello");
  await expect(page.locator("#notice")).toContainText("is kept");
  await press(page, "Example 1");
  await expect(page.locator("#notice")).toBeEmpty({ timeout: 1000 });
  await page.locator("#rows").fill("300");
  await press(page, "Generate");
  await page.locator("#rows").fill("6");
  await press(page, "Generate");
  await expect(page.locator("#notice")).toBeEmpty({ timeout: 1000 });
});

test("Undo takes back a move in Steer, and a tap keeps the step in Search", async ({ page }) => {
  const status = page.locator("#status");
  await press(page, "Example 2");
  await press(page, "Steer");
  await steer(page, "DR");
  await press(page, "Undo");
  await expect(status).toHaveText("1 move so far.");
  for (let times = 0; times < 3; times++) await page.keyboard.press("Control+z");
  await expect(page.locator("#answer")).toHaveText("9 moves");
  for (let times = 0; times < 2; times++) await press(page, "Redo");
  await expect(status).toContainText("2 moves so far.");
  await press(page, "Search");
  await page.locator("#step").fill("4");
  await page.locator("#board").click(await cell(page, 5, 5));
  await expect(page.locator("#step")).toHaveValue("4");
  await expect(page.locator("#answer")).toHaveText("9 moves");
});

test("a link opens amid punctuation", async ({ page }) => {
  const link = `${PAGE}#1.6x6.8wjnnH.1kq0r37`;
  for (const open of [
    () => paste(page, `See ${link}.`),
    () => paste(page, `<${link}>`),
    () => page.goto(`${link}).`),
  ]) {
    await press(page, "Example 1");
    await open();
    await expect(page.locator("#answer")).toHaveText("9 moves");
    await expect(page.locator("#notice")).toBeEmpty({ timeout: 1000 });
  }
});

test("a long queue shows how many more it holds", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await paste(page, `${"0".repeat(30)}\n`.repeat(30));
  await press(page, "Search");
  await page.locator("#step").fill("600");
  await expect(page.locator("#queue li").last()).toHaveText(/^\+\d+$/);
  await expect(page.locator("#queue li").last()).toBeInViewport({ ratio: 1 });
});

test("in Steer, Undo stops at the first move, and takes back a Restart", async ({ page }) => {
  const [status, answer] = [page.locator("#status"), page.locator("#answer")];
  await press(page, "Steer");
  await press(page, "Example 2");
  await steer(page, "DR");
  await press(page, "Restart");
  await press(page, "Undo");
  await expect(status).toContainText("2 moves so far.");
  for (let times = 0; times < 4; times++) await page.keyboard.press("Control+z");
  await expect(answer).toHaveText("9 moves");
  await expect(page.locator("#undo")).toBeDisabled();
  await press(page, "Redo");
  await expect(status).toHaveText("1 move so far.");

  await press(page, "Example 1");
  await press(page, "Undo");
  await expect(status).toHaveText("1 move so far.");
  await press(page, "Redo");
  await expect(answer).toHaveText("11 moves");
});

test("Back and Forward give each maze its own moves", async ({ page }) => {
  const status = page.locator("#status");
  await press(page, "Clear");
  await press(page, "Example 2");
  await press(page, "Steer");
  await steer(page, "DRRDRDDDR");
  await expect(status).toContainText("You arrived in 9 moves");
  await page.goBack();
  await expect(status).toHaveText("0 moves so far.");
  await steer(page, "R");
  await page.goForward();
  await expect(status).toContainText("You arrived in 9 moves");
  await page.goBack();
  await expect(status).toHaveText("1 move so far.");
});

test("a wall that is drawn and erased keeps the run that was steered between", async ({ page }) => {
  for (const [moves, status] of [
    ["R", "1 move so far."],
    ["RC", "3 moves so far."],
  ] as const) {
    await press(page, "Steer");
    await steer(page, moves);
    await press(page, "Route");
    await page.locator("#board").click(await cell(page, 5, 0));
    await press(page, "Steer");
    await expect(page.locator("#status")).toHaveText(status);
  }
});
