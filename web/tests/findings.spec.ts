import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { copied, hasVerdict, press, sample, SLOWLY, submit, test } from "./support";

test.describe.configure({ timeout: 120_000 });
test.use({ viewport: { width: 1366, height: 657 } });

async function judge(page: Page, name: string, code = sample(name)) {
  await submit(page, name.split("/").at(-1)!, code);
  await expect(page.locator("#report")).toHaveAttribute("data-verdict", /./, SLOWLY);
  return JSON.parse((await page.locator("#report").getAttribute("data-json"))!);
}

/** Horizontal and then vertical: right, down, rotate. */
const hasMoves = (page: Page, states: string) =>
  expect(page.locator(".moves td")).toHaveText(
    [...states].map((sign) => ({ "+": "✓ right", x: "✗ faulty" })[sign] ?? "not seen"),
  );

for (const name of ["wrong/three-mistakes.py", "drafts/goal-and-count.py"]) {
  test(`each finding marks its own lines, and has its own maze: ${name}`, async ({ page }) => {
    const { findings, maze } = await judge(page, name);
    const lines = sample(name).split("\n");
    const sections = page.locator("#report .evidence:has(h2)");
    expect(findings.length).toBeGreaterThan(1);
    await expect(sections).toHaveCount(findings.length);
    for (const [index, finding] of [...findings.entries()].reverse()) {
      await sections.nth(index).getByRole("button", { name: "Show on the board" }).click();
      await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });
      const own = finding.lines.sort((a: number, b: number) => a - b);
      await expect(page.locator(".at-fault, .lit")).toHaveText(
        own.map((line: number) => lines[line - 1]),
      );
      expect(await copied(page, "Copy JSON")).toBe(JSON.stringify(finding.maze));
    }
    await press(page, "Show this maze");
    expect(await copied(page, "Copy JSON")).toBe(JSON.stringify(maze));
    await expect(page.locator("#report .notes")).toContainText(JSON.stringify(maze));
  });
}

test("marks follow their lines through an edit, and leave one that is changed", async ({
  page,
}) => {
  await judge(page, "wrong/three-mistakes.py");
  await page.locator(".cm-content").press("Control+Home");
  await page.keyboard.type("# Mine\n");
  await expect(page.locator(".at-fault")).toHaveText([/if free\(r, c \+ 1\):/, /r, c, False/]);
  await page.getByRole("button", { name: "19 if free(r, c + 1):" }).click();
  await page.keyboard.type(" # here");
  await expect(page.locator(".at-fault")).toHaveText([/r, c, False/]);
});

test("the six moves turn green, round by round", async ({ page }) => {
  let code = sample("drafts/three-faulty-moves.js");
  await judge(page, "a.js", code);
  await hasMoves(page, "+x+x+?"); // the first fault hides the third;
  await page.locator(".moves .faulty button").last().click();
  await expect(page.locator("[aria-current] h2")).toContainText("slide right is never made");
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  const block = "if (open(r, c + 1) && open(r + 1, c + 1))";
  for (const [old, fixed, states] of [
    ["if (open(r + 1, c + 1))", "if (open(r + 1, c) && open(r + 1, c + 1))", "+++x+x"],
    ["if (open(r, c + 1))", block, "+++x++"],
    [block, `${block} visit(r, c + 1, 1, steps + 1);\n${block}`, "++++++"],
  ] as const) {
    await judge(page, "a.js", (code = code.replace(old, fixed)));
    await hasMoves(page, states);
  }
  await hasVerdict(page, "accepted");
});

test("a move is green only if it was seen to be right", async ({ page }) => {
  await judge(page, "drafts/bound-wall-and-none.py");
  await hasMoves(page, "x+++x+");
  await judge(page, "drafts/table-from-goal.py");
  await hasMoves(page, "??????");
  await judge(page, "a.py", "def minimumMoves(grid) oops");
  await hasMoves(page, "");
});

test("a recursion's calls are stepped through, up to the one that never ends", async ({ page }) => {
  const [sighting, lit] = [page.locator("#sighting"), page.locator(".lit")];
  await judge(page, "drafts/rotates-for-ever.py");
  await expect(page.locator("#report")).toContainText("rotates it straight back");
  await expect(sighting).toContainText("An earlier call for that pose has not returned");
  await press(page, "Step through its calls");
  await expect(sighting).toHaveText("The first call is for (0, 0, H).");
  for (const [words, code] of [
    ["Line 17 recurses into (1, 0, H) from (0, 0, H), 2 calls deep.", "go(r + 1, c, True)"],
    ["Line 18 recurses into (0, 0, V) from (0, 0, H), 2 calls deep.", "go(r, c, False)"],
    ["Line 23 recurses into (0, 1, V) from (0, 0, V), 3 calls deep.", "go(r, c + 1, False)"],
    ["Line 24 recurses into (0, 0, H) from (0, 0, V), 3 calls deep.", "go(r, c, True)"],
  ] as const) {
    await press(page, "Step forward");
    await expect(sighting).toContainText(words);
    await expect(lit).toContainText(code);
  }
});

test("a table is drawn beside the true one, with its first wrong entry lit", async ({ page }) => {
  await page.evaluate(() => {
    const drawn: string[] = [];
    Object.assign(window, { drawn });
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, width) {
      const cell = [y, x].map((at) => Math.floor((4 * at) / this.canvas.width));
      drawn.push(`${cell} ${text}`);
      fillText.call(this, text, x, y, width);
    };
  });
  const { findings } = await judge(page, "drafts/table-turns-for-free.py");
  expect(JSON.stringify(findings[0].maze)).toBe("[[0,0,0,0],[0,0,1,0],[1,0,0,0],[0,0,0,0]]");
  const drawn = await page.evaluate(() => Reflect.get(window, "drawn"));
  expect(drawn).toEqual(expect.arrayContaining(["0,0 0=0", "0,0 0≠1", "0,2 2=2", "3,2 6≠7"]));
  await expect(page.locator("#sighting")).toHaveText(
    "Line 20 gives (0, 0, V) the value 0, where 1 is right.",
  );
  await expect(page.locator(".lit")).toHaveText("dp[r][c][1] = min(dp[r][c][1], dp[r][c][0])");
  await expect(page.locator(".lit")).toBeInViewport();
  await hasMoves(page, "??x???");

  const throughWalls = sample("drafts/table-turns-for-free.py")
    .replace("dp[r][c][0])", "dp[r][c][0] + 1)")
    .replace(" and not grid[r + 1][c + 1]:", ":");
  const { got, expected } = await judge(page, "a.py", throughWalls);
  expect([got, expected]).toEqual([7, -1]);
  expect(await page.evaluate(() => Reflect.get(window, "drawn"))).toContain("3,2 7≠∞");
  await expect(page.locator(".at-fault").first()).toHaveText("if flat and upright:");
});
