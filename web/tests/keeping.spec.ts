import { expect, type Page } from "@playwright/test";
import { PAGE, pasteCode, press, RIGHT_PYTHON, submit, test } from "./support";

const editorOf = (page: Page) => page.locator(".cm-content");

async function openTab(beside: Page): Promise<Page> {
  const tab = await beside.context().newPage();
  await tab.goto(PAGE);
  await press(tab, "Your code");
  return tab;
}

test.beforeEach(({ page }) => press(page, "Your code"));

for (const way of ["pasted", "opened"]) {
  test(`code that is ${way} over a selection does not stay selected`, async ({ page }) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), `# Mine\n${RIGHT_PYTHON}`);
    await editorOf(page).press("Control+A");
    if (way === "pasted") await page.keyboard.press("Control+V");
    else await submit(page, "a.py", `# Mine\n${RIGHT_PYTHON}`);
    await expect(editorOf(page)).toContainText("# Mine");
    await page.keyboard.type("#");
    await page.reload();
    await expect(editorOf(page)).toContainText("def free");
  });
}

test("two tabs keep their own code, and a closed one's can be brought back", async ({ page }) => {
  await pasteCode(page, "def minimumMoves(grid): return 1");
  const other = await openTab(page);
  await expect(editorOf(other)).toContainText("return 1");
  await editorOf(other).fill("function minimumMoves(grid) {\n  return 2;\n}");
  await other.locator("#code-language").selectOption("JavaScript");
  await page.reload();
  await expect(editorOf(page)).toContainText("return 1");
  await expect(page.locator("#code-language")).toHaveValue("python");
  await editorOf(page).press("Control+End");
  await page.keyboard.type("1");
  await other.reload();
  await expect(editorOf(other)).toContainText("return 2");
  await other.close();

  const later = await openTab(page);
  await expect(editorOf(later)).toContainText("return 11");
  const closed = later.locator("#drafts option", { hasText: "3 lines" });
  await later.locator("#drafts").selectOption((await closed.textContent())!);
  await expect(editorOf(later)).toContainText("return 2");
  await expect(later.locator("#code-language")).toHaveValue("javascript");
});

test("code that version 1 kept opens, and outlasts its replacement", async ({ page }) => {
  await page.evaluate(() => {
    localStorage.setItem("snakemaze.code", "function minimumMoves(grid: number[][]) { old }");
    localStorage.setItem("snakemaze.code-language", "typescript");
  });
  const tab = await openTab(page);
  await expect(editorOf(tab)).toContainText("{ old }");
  await expect(tab.locator("#code-language")).toHaveValue("typescript");
  await editorOf(tab).press("Control+A");
  await tab.keyboard.type("x");
  await tab.reload();
  await tab.locator("#drafts").selectOption({ index: 1 });
  await expect(editorOf(tab)).toContainText("{ old }");
});

test("code that is replaced stays among the drafts, however old it is", async ({ page }) => {
  const versionOf = (number: number) => `# Version ${number}\n${"    pass\n".repeat(number + 5)}`;
  for (let number = 0; number < 22; number++) {
    for (const key of ["Control+A", "Delete"]) await editorOf(page).press(key);
    await page.keyboard.insertText(versionOf(number));
  }
  const options = page.locator("#drafts option");
  await expect(options).toHaveCount(20);
  await page.locator("#drafts").selectOption({ index: 19 });
  await expect(editorOf(page)).toContainText("# Version 2");
  for (const key of ["Control+Home", "End", "Control+Shift+End", "x"])
    await editorOf(page).press(key);
  await page.reload();
  await expect(options.nth(1)).toContainText("8 lines");
});

test("code with which a tab opened outlasts edits in both", async ({ page }) => {
  await pasteCode(page, "def minimumMoves(grid):\n    return 1");
  const other = await openTab(page);
  await editorOf(page).press("Enter");
  await page.keyboard.type("# more");
  await other.close();
  await expect(page.locator("#drafts option", { hasText: "2 lines" })).toHaveCount(1);
});
