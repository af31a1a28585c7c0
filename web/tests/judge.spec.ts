import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { copied, EXAMPLE, PAGE, pathOf, press, SLOWLY, submit, test } from "./support";

test.describe.configure({ timeout: 300_000 });

/** What must not depend on where the solution ran. */
function essence(json: string) {
  const { repair, ...report } = JSON.parse(json);
  const keys = "verdict passed maze expected got findings line search".split(" ");
  return { ...Object.fromEntries(keys.map((key) => [key, report[key]])), repair: repair?.lines };
}

/** Each is a file of tests/solutions, and any text to replace in it. */
const SAMPLES = [
  ...["solution.js", "solution.ts", "solution.py", "saved/require-queue.js"].map((name) => [name]),
  ...["head-lands-wrong.js", "three-mistakes.py", "rare-crash.py", "recursion-cycle.py"].map(
    (name) => [`wrong/${name}`],
  ),
  ["solution.py", "class", "Mine:\n```python\nclass"],
  ["solution.py", "class S", "import absent\nn = int(input())\nclass S"],
  ["solution.py", "class Sol", "from absent import *\ndeque = one\nclass Sol"],
  ["solution.js", "var minimumMoves", "document.title = 'Mine';\nvar minimumMoves"],
  ["solution.py", "popleft", "pop"],
  ["solution.py", "return -1", "pass"],
  ["solution.py", "c < n", "c <= n"],
  ["solution.js", "  }\n  return", "  return"],
  ["drafts/table-turns-for-free.py"],
];

for (const [name = "", old = "", replacement = ""] of SAMPLES) {
  test(`the page and the command agree on ${name} ${old}`, async ({ page }, { outputDir }) => {
    const path = `${outputDir}/${name.split("/").at(-1)}`;
    const code = readFileSync(pathOf(`tests/solutions/${name}`), "utf8");
    mkdirSync(outputDir, { recursive: true });
    writeFileSync(path, code.replace(old, replacement));
    const { stdout } = spawnSync(pathOf("build/dev/snakemaze"), ["judge", "--json", path], {
      encoding: "utf8",
    });
    await page.locator("#solution-file").setInputFiles(path);
    await expect(page.locator("#report")).toHaveAttribute(
      "data-verdict",
      JSON.parse(stdout).verdict,
      SLOWLY,
    );
    await expect(page.locator("#stop")).toBeHidden(SLOWLY);
    expect(essence((await page.locator("#report").getAttribute("data-json"))!)).toEqual(
      essence(stdout),
    );
  });
}

test("a failure opens on the board, and undo brings the user's maze back", async ({ page }) => {
  await page
    .locator("#solution-file")
    .setInputFiles(pathOf("tests/solutions/wrong/head-lands-wrong.js"));
  await expect(page.locator("#report")).toContainText("No one move does that", SLOWLY);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  await expect(page.locator("#sighting")).toContainText("No legal move does that");
  await press(page, "中文");
  await expect(page.locator("#report")).toContainText("没有哪一步能这样走");
  await press(page, "English");
  await submit(page, "a.js", "function minimumMoves(grid) {}");
  await expect(page.locator("#answer")).toHaveText("1 move", SLOWLY);
  await press(page, "Undo");
  expect(await copied(page, "Copy JSON")).toBe(EXAMPLE);
});

test("errors mark their line, prints stay text, and the code survives a reload", async ({
  page,
}) => {
  const fault = page.locator(".at-fault");
  await submit(page, "a.ts", "function minimumMoves(grid: number[][]) {\n  let = = 1;\n}");
  await expect(page.locator("#report")).toHaveAttribute("data-verdict", "compile_error", SLOWLY);
  await expect(fault).toHaveText("let = = 1;");
  await submit(
    page,
    "a.ts",
    "function minimumMoves(grid: number[][]) {\n  console.log('<img src=x>', _.sum([1, 2]), new MinHeap().size());\n  return grid[9][9];\n}",
  );
  await expect(fault).toHaveText("return grid[9][9];", SLOWLY);
  await page.reload();
  await press(page, "Run on this maze");
  await expect(page.locator("#report pre").last()).toHaveText("<img src=x> 3 0", SLOWLY);
  await press(page, "Example 2");
  await expect(page.locator("#report")).toBeEmpty();
});

test("an endless loop can be stopped, and else meets the limit", async ({ page }) => {
  await submit(page, "a.js", "function minimumMoves(grid) { for (;;) console.log(1); }");
  await press(page, "Stop");
  await expect(page.locator("#report")).toHaveText("Stopped, with no verdict.");
  await press(page, "Run on this maze");
  await expect(page.locator("#report")).toHaveAttribute("data-verdict", "time_limit", SLOWLY);
});

test("a right recursion in Python is accepted", async ({ page }) => {
  const code = readFileSync(pathOf("tests/solutions/wrong/no-memo.py"), "utf8");
  await submit(page, "a.py", code.replace("def dfs", "@cache\n        def dfs"));
  await expect(page.locator("#report")).toHaveAttribute("data-verdict", "accepted", SLOWLY);
});

test("right Python that fills the browser's stack gets no verdict", async ({ page }) => {
  const dive = "dive = cache(lambda n: n and 1 + dive(n - 1))\n";
  const code = readFileSync(pathOf("tests/solutions/solution.py"), "utf8");
  const deep = code.replace("n = len(grid)", "n = len(grid); n > 20 and dive(10_000)");
  await submit(page, "a.py", dive + deep);
  await expect(page.locator("#report")).toContainText("deeper than a browser allows", SLOWLY);
  await expect(page.locator("#report")).not.toHaveAttribute("data-verdict");
});

test("text that holds no one solution gets a message", async ({ page }) => {
  const report = page.locator("#report");
  const block = "```js\nfunction minimumMoves(grid) {}\n```\n";
  await submit(page, "two.md", block + block);
  await expect(report).toContainText("No one function", SLOWLY);
  await expect(report).not.toHaveAttribute("data-verdict");
  await submit(page, "a.js", "function minimumMoves(grid) { return [].union(grid); }");
  await expect(report).toHaveAttribute("data-verdict", "runtime_error", SLOWLY);
});

test("what the page cannot judge gets no verdict", async ({ page }, { outputDir }) => {
  const report = page.locator("#report");
  await page.locator("#solution-file").setInputFiles(pathOf("tests/solutions/solution.go"));
  await expect(report).toContainText("snakemaze judge --lang go FILE", SLOWLY);
  await submit(page, "a.js", "function minimumMoves(grid) { require('left-pad'); }");
  await expect(report).toContainText("left-pad", SLOWLY);
  const deep = "const dive = (n) => n && 1 + dive(n - 1); if (grid.length > 20) dive(1e6);";
  await submit(
    page,
    "a.js",
    readFileSync(pathOf("tests/solutions/solution.js"), "utf8").replace(
      "const n",
      `${deep} const n`,
    ),
  );
  await expect(report).toContainText("deeper than a browser allows", SLOWLY);
  await expect(report).not.toHaveAttribute("data-verdict");

  mkdirSync(outputDir, { recursive: true });
  copyFileSync(fileURLToPath(PAGE), `${outputDir}/alone.html`);
  await page.goto(pathToFileURL(`${outputDir}/alone.html`).href);
  await page.locator("#solution-file").setInputFiles(pathOf("tests/solutions/solution.py"));
  await expect(report).toContainText("python.js", SLOWLY);
});
