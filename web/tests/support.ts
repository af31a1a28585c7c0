import { test as base, expect, type Page } from "@playwright/test";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
export const EXAMPLE =
  "[[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]";

/** Opens the page, and fails on any error, message or request beyond its own folder. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const complaints: string[] = [];
    page.on(
      "console",
      (message) => /ERR_FILE_NOT_FOUND/.test(message.text()) || complaints.push(message.text()),
    );
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on(
      "request",
      (request) => /^(file|blob):/.test(request.url()) || complaints.push(request.url()),
    );
    await page.goto(PAGE);
    await expect(page.locator("#answer")).toContainText("11");
    await use(page);
    expect(complaints).toEqual([]);
  },
});

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

/** The middle of a cell of a 6 x 6 maze, within the board. */
export async function cell(page: Page, row: number, col: number) {
  const size = (await page.locator("#board").boundingBox())!.width / 6;
  return { position: { x: (col + 0.5) * size, y: (row + 0.5) * size } };
}

export async function paste(page: Page, text: string) {
  await page.locator("#text").fill(text);
  await page.locator("#load").click();
}

export async function copied(page: Page, button: string) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, button);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).not.toBe("");
  return page.evaluate(() => navigator.clipboard.readText());
}

export async function steer(page: Page, moves: string) {
  const keys = { R: "ArrowRight", D: "ArrowDown", U: "Backspace" } as Record<string, string>;
  for (const move of moves) await page.keyboard.press(keys[move] ?? move);
}
