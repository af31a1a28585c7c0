import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import {
  codeIn,
  hasVerdict,
  pasteCode,
  press,
  RIGHT_PYTHON,
  SLOWLY,
  submit,
  test,
  WRONG_PYTHON,
} from "./support";

test.describe.configure({ timeout: 120_000 });
test.use({ viewport: { width: 1366, height: 657 } });
test.beforeEach(({ page }) => press(page, "Your code"));

test("the code, the maze and the finding are seen together, and the button stays", async ({
  page,
}) => {
  const place = await page.locator("#judge-all").boundingBox();
  await pasteCode(page, WRONG_PYTHON);
  expect(await codeIn(page)).toBe(WRONG_PYTHON);
  await page.keyboard.press("Control+Enter");
  await hasVerdict(page, "wrong_answer");
  await expect(page.locator("#show-repair")).toBeVisible(SLOWLY);
  await press(page, "Show the change");
  for (const part of ["#editor", "#board", "#report h2", ".at-fault", ".lit", "#repair"])
    await expect(page.locator(part).first()).toBeInViewport({ ratio: 1 });
  expect((await page.locator("#editor").boundingBox())!.height).toBeGreaterThan(657 / 2);
  expect(await page.locator("#judge-all").boundingBox()).toEqual(place);
  expect(await codeIn(page)).toBe(WRONG_PYTHON);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
});

test("the solution's own search is stepped through, with its line lit", async ({ page }) => {
  const [sighting, lit] = [page.locator("#sighting"), page.locator(".lit")];
  await submit(page, "a.py", WRONG_PYTHON);
  await expect(sighting).toContainText("Line 31 queues (0, 0, V) from (0, 0, H). No legal", SLOWLY);
  await expect(lit).toHaveText("options.append((r, c, 1))");
  await submit(
    page,
    "a.py",
    RIGHT_PYTHON.replace("if free(r + 1, c) and", "elif free(r + 1, c) and"),
  );
  await expect(sighting).toContainText("It never queues", SLOWLY);
  await press(page, "Step through its search");
  await expect(sighting).toHaveText("Your search starts with (0, 0, H).");
  await expect(lit).toHaveCount(0);
  await press(page, "Step forward");
  const [, line, row] = /^Line (\d+) queues \((\d)/.exec((await sighting.textContent())!)!;
  expect(line).toBe(row === "0" ? "27" : "29");
  await expect(lit).toHaveText(RIGHT_PYTHON.split("\n")[Number(line) - 1]!);
  await page.locator(".cm-content").press("Enter");
  await expect(page.locator("#showing")).toContainText("earlier code");
});

test("a repair is offered by its line, then shown, and applied as one step", async ({ page }) => {
  const repair = page.locator("#repair");
  let workers = 0;
  page.on("worker", () => workers++);
  await submit(page, "a.py", WRONG_PYTHON);
  await hasVerdict(page, "wrong_answer");
  await press(page, "Run on this maze");
  await expect(repair).toContainText("Line 30", SLOWLY);
  await expect(page.locator("#report")).toContainText("It fails on this maze");
  await expect(repair.locator(".added")).toHaveCount(0);
  await expect(page.locator("#apply-repair")).toBeHidden();
  await expect(page.locator(".to-repair")).toContainText("# clockwise");
  const json = JSON.parse((await page.locator("#report").getAttribute("data-json"))!);
  expect(json.repair).toMatchObject({
    lines: [30],
    changes: 1,
    diff: expect.stringContaining("@@"),
  });
  await press(page, "Show the change");
  await expect(repair.locator(".added mark")).toContainText("+ 1");

  await page.locator(".cm-content").press("x");
  await expect(page.locator("#apply-repair")).toBeDisabled();
  await page.keyboard.press("Control+z");
  await press(page, "Apply");
  await hasVerdict(page, "accepted");
  await expect(page.locator("#answer")).toContainText("11"); // the user's own maze is back
  await page.keyboard.press("Control+z");
  expect(await codeIn(page)).toBe(WRONG_PYTHON);
  await page.keyboard.press("Control+y");
  await press(page, "Undo the change");
  expect(await codeIn(page)).toBe(WRONG_PYTHON);
  await expect(page.locator("#report .card.right")).toHaveCount(0);
  expect(workers).toBe(2); // the engine, and one Python
});

test("Python stays loaded, and one solution leaves nothing for the next", async ({ page }) => {
  await submit(page, "a.py", "import math\nmath.inf = 0\ndef minimumMoves(grid): return 0");
  await hasVerdict(page, "wrong_answer");
  let workers = 0;
  page.on("worker", () => workers++);
  await page.locator(".cm-content").fill("def minimumMoves(grid): print(math.inf)");
  await press(page, "Run on this maze");
  await expect(page.locator("#report .card").first().locator("pre")).toHaveText("inf", SLOWLY);
  expect(workers).toBe(0);
});

test("a report outlives its code, marked, and a single run leaves it alone", async ({ page }) => {
  const report = page.locator("#report");
  await submit(page, "a.js", "function minimumMoves(grid) { return 11; }");
  await hasVerdict(page, "wrong_answer");
  const finding = (await report.locator("h2").first().textContent())!;
  await press(page, "Example 1");
  await press(page, "Run on this maze");
  await expect(report).toContainText("Right on this one maze", SLOWLY);
  await expect(report).not.toContainText("Accepted");
  await expect(report).toContainText(finding);
  await hasVerdict(page, "wrong_answer");

  await page.locator(".cm-content").press("x");
  await expect(report.locator(".earlier")).toHaveCount(2);
  await expect(report).not.toHaveAttribute("data-verdict");
  await page.locator("#judge-all").focus();
  await page.keyboard.press("Control+z");
  await hasVerdict(page, "wrong_answer");
  await expect(page.locator("#answer")).toHaveText("11 moves");

  await submit(page, "a.js", "function minimumMoves(grid) { for (;;); }");
  await expect(report).toContainText("This is for earlier code.");
  await press(page, "Stop");
  await expect(report).toContainText(finding);
});

test("a syntax error has its line", async ({ page }) => {
  for (const extension of ["js", "ts"]) {
    for (const slip of [
      "let a = 2;",
      "grid.forEach((row) => { continue; });",
      "if (a && grid = 0) a++;",
      "const d;",
      'let key = "a;',
    ]) {
      const code = `function minimumMoves(grid) {\n  let a = 1;\n  ${slip}\n  a = "b";\n  return a;\n}`;
      await submit(page, `a.${extension}`, code);
      await expect(page.locator(".at-fault")).toHaveText(slip, SLOWLY);
      await expect(page.locator("#report pre")).toContainText(`line 3: ${slip}`);
    }
  }
  await submit(page, "a.py", "def minimumMoves(grid):\n    if grid\n");
  await expect(page.locator("#report pre")).toContainText("line 2: if grid", SLOWLY);
  await press(page, "中文");
  await expect(page.locator("#report pre")).toContainText("第 2 行：if grid");
  await expect(page.locator("#report")).not.toContainText(/solution|line/);
});

test("a missing brace is named, and the line that opened it is marked", async ({ page }) => {
  const code =
    "function minimumMoves(grid) {\n  for (;;) {\n    if (grid) {\n      break;\n  }\n}\n";
  for (const name of ["a.js", "a.ts"]) {
    await submit(page, name, code + `// ${name}`);
    await hasVerdict(page, "compile_error");
    await expect(page.locator("#report")).toContainText("A } is missing");
    await expect(page.locator("#report")).not.toContainText("LeetCode calls");
    await expect(page.locator(".at-fault")).toHaveText("if (grid) {");
  }
});

test("a long repair is shown whole, with numbers and the lines around it", async ({ page }) => {
  const gap = "\n".repeat(6);
  const code = RIGHT_PYTHON.replace(/^( +)(if .*free\(r \+ 1, c \+ 1\):.*\n.*\n)/gm, `$1$2${gap}`);
  await submit(page, "a.py", code.replace(/free\(r \+ 1, c \+ 1\)(:.*clockwise)/g, "True$1"));
  await page.locator("#show-repair").click(SLOWLY);
  const [listing, rows] = [page.locator("#repair .listing"), page.locator("#repair .numbered")];
  await expect(listing.locator(".removed .gutter")).toHaveText([/^- +\d+$/, /^- +\d+$/]);
  await expect(rows.first().locator(".gutter")).toHaveText(/^ +\d+$/);
  await expect(listing).toContainText("⋮");
  expect(await listing.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(rows.last()).toBeInViewport({ ratio: 1 });
});

test("a stopped search for a repair leaves a note, and the verdict", async ({ page }) => {
  await submit(page, "a.py", WRONG_PYTHON);
  await page.evaluate(async () => {
    const working = document.querySelector("#working-on")!;
    await new Promise<void>((done) =>
      new MutationObserver(() => working.textContent!.includes("repair") && done()).observe(
        working,
        { childList: true },
      ),
    );
    document.querySelector<HTMLElement>("#stop")!.click();
  });
  await expect(page.locator("#code-hint")).toContainText("The search for a repair was stopped");
  await hasVerdict(page, "wrong_answer");
  await press(page, "Judge");
  await expect(page.locator("#show-repair")).toBeVisible(SLOWLY);
  await expect(page.locator("#code-hint")).not.toContainText("stopped");
});

test("the starter asks for a solution, and a missing function is named in Chinese", async ({
  page,
}) => {
  await press(page, "Judge");
  await expect(page.locator("#report")).toContainText("no solution here yet");
  await press(page, "中文");
  await submit(page, "a.js", "function solve(grid) { return 1; }");
  await expect(page.locator("#report")).toContainText(
    "没有找到可以调用的函数 minimumMoves",
    SLOWLY,
  );
  await expect(page.locator("#report")).not.toContainText("There is no");
});
