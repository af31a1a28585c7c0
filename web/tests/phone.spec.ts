import { expect, type Page } from "@playwright/test";
import { cell, paste, pasteCode, press, SLOWLY, test, WRONG_PYTHON } from "./support";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

type Finger = [x: number, y: number, toX: number, toY: number];

/** Fingers that move in straight lines, in fractions of the board. */
async function touch(page: Page, ...fingers: Finger[]) {
  const { x, y, width, height } = (await page.locator("#board").boundingBox())!;
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 10; step++) {
    const between = (from: number, to: number) => from + ((to - from) * step) / 10;
    const touchPoints = fingers.map(([a, b, c, d], id) => ({
      id,
      x: x + width * between(a, c),
      y: y + height * between(b, d),
    }));
    await session.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("the board and its controls fit one screen, and the board never moves", async ({ page }) => {
  const place = await page.locator("#board").boundingBox();
  for (const language of ["en", "zh"]) {
    for (const [mode, last] of [
      ["route", "#step"],
      ["search", "#queue"],
      ["steer", "#restart"],
    ] as const) {
      await page.locator(`[data-mode=${mode}]`).tap();
      await expect(page.locator(last)).toBeInViewport({ ratio: 1 });
      expect(await page.locator("#board").boundingBox()).toEqual(place);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    if (language === "en") await press(page, "中文");
  }
  await page.locator("[data-mode=route]").tap();
  await page.locator("#board").tap(await cell(page, 5, 5));
  await expect(page.locator("#answer")).toHaveText("无解（−1）");
  expect(await page.locator("#board").boundingBox()).toEqual(place);
});

test("a swipe scrolls, a pinch zooms, and neither draws", async ({ page }) => {
  await touch(page, [0.4, 0.5, 0.1, 0.5], [0.6, 0.5, 0.9, 0.5]);
  await expect(page.locator("#zoom-out")).toBeEnabled();
  const zoomed = await page.locator("#board").screenshot();
  await touch(page, [0.8, 0.8, 0.2, 0.2]);
  expect(zoomed.equals(await page.locator("#board").screenshot())).toBe(false);
  await touch(page, [0.1, 0.5, 0.48, 0.5], [0.9, 0.5, 0.52, 0.5]);
  await expect(page.locator("#zoom-out")).toBeDisabled();
  await touch(page, [0.5, 0.9, 0.5, 0.1]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
  await expect(page.locator("#undo")).toBeDisabled();
});

test("with the pencil, one finger draws and two do not", async ({ page }) => {
  await press(page, "Draw by dragging");
  await touch(page, [0.4, 0.4, 0.3, 0.4], [0.6, 0.4, 0.7, 0.4]);
  await expect(page.locator("#undo")).toBeDisabled();
  await expect(page.locator("#answer")).toHaveText("11 moves");
  await press(page, "Zoom out");
  await press(page, "Zoom out");
  await touch(page, [0.1, 0.4, 0.9, 0.4]);
  await expect(page.locator("#answer")).toHaveText("No route (−1)");
});

test("what is loaded comes into view, and the snake keeps to its cells", async ({ page }) => {
  await paste(page, `${"0".repeat(100)}\n`.repeat(100));
  await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
  const reach = await page.locator("#board").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    const isGreen = (at: number) =>
      data[at + 3]! > 128 && data[at + 1]! > 1.3 * Math.max(data[at]!, data[at + 2]!);
    let furthest = 0;
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (isGreen(4 * pixel))
        furthest = Math.max(furthest, pixel % canvas.width, pixel / canvas.width);
    }
    return (100 * furthest) / canvas.width;
  });
  expect(reach).toBeGreaterThan(1);
  expect(reach).toBeLessThan(2.1);
});

test("pasted code stays in view, and the verdict comes before all else", async ({ page }) => {
  test.setTimeout(120_000);
  await page.setViewportSize({ width: 390, height: 664 });
  await press(page, "Your code");
  await page.locator(".cm-content").fill("");
  await page.keyboard.type("#");
  await pasteCode(page, `\n${WRONG_PYTHON}`);
  await expect(page.locator(".cm-content")).toHaveCSS("font-size", "16px");
  await press(page, "Judge");
  await expect(page.locator("#show-repair")).toBeVisible(SLOWLY);
  for (const part of ["#editor", ".headline", ".moves", "#report h2"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  const topOf = async (part: string) => (await page.locator(part).first().boundingBox())!.y;
  const tops = await Promise.all([".headline", "#report h2", "#repair", "#board"].map(topOf));
  expect(tops).toEqual([...tops].sort((a, b) => a - b));
  await press(page, "Step through its search");
  for (const part of ["#board", "#sighting", "#forward"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.locator("#board").tap();
  await expect(page.locator("#notice")).toContainText("pencil");
  await page.setViewportSize({ width: 844, height: 390 });
  await press(page, "Show on the board");
  for (const part of ["#board", "#sighting", "#forward"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 390, height: 664 });
  await press(page, "↑ Back to the report");
  await expect(page.locator("#report h2")).toBeInViewport();
  await page.locator("#report .numbered").first().tap();
  await expect(page.locator(".at-fault").first()).toBeInViewport();
  await press(page, "↓ See the repair");
  await expect(page.locator("#show-repair")).toBeInViewport();
  await press(page, "Show the change");
  await press(page, "Apply");
  await expect(page.locator("#report .right .headline")).toBeInViewport(SLOWLY);
});

for (const [width, height] of [
  [844, 390],
  [667, 375],
  [932, 430],
] as const) {
  test(`on its side at ${width} x ${height}, the board and its buttons fit`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const [mode, last] of [
      ["route", "#step"],
      ["steer", "#restart"],
    ] as const) {
      await page.locator(`[data-mode=${mode}]`).tap();
      for (const part of ["#board", "#undo", "#pencil", last])
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
