import { test as base, expect, type Page } from "@playwright/test";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
export const EXAMPLE =
  "[[0,0,0,0,0,1],[1,1,0,0,1,0],[0,0,0,0,1,1],[0,0,1,0,1,0],[0,1,1,0,0,0],[0,1,1,0,0,0]]";

export const SLOWLY = { timeout: 100_000 };

export const pathOf = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const RIGHT_PYTHON = readFileSync(pathOf("tests/solutions/solution.py"), "utf8");
/** Line 30 lets a clockwise rotation through the diagonal cell, and line 31 queues it. */
export const WRONG_PYTHON = RIGHT_PYTHON.replace(
  "free(r + 1, c + 1):  # clockwise",
  "free(r + 1, c):  # clockwise",
);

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

export async function submit(page: Page, name: string, text: string) {
  await page
    .locator("#solution-file")
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(text) });
  // Until the file has been read, the report is still that of the code before it.
  await expect.poll(() => codeIn(page)).toBe(text);
}

export async function pasteCode(page: Page, text: string) {
  await page.locator(".cm-content").click();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

export const hasVerdict = (page: Page, verdict: string) =>
  expect(page.locator("#report")).toHaveAttribute("data-verdict", verdict, SLOWLY);

export const sample = (name: string) => readFileSync(pathOf(`tests/solutions/${name}`), "utf8");

export const codeIn = (page: Page) => page.evaluate(() => localStorage.getItem("snakemaze.code"));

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
