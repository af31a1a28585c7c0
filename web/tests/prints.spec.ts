import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { hasVerdict, press, sample, SLOWLY, submit, test } from "./support";

test.describe.configure({ timeout: 120_000 });

const PRINTS = `
  console.log([Infinity, NaN, undefined], new Map([[1, "a"]]), -0, "%d", 1);
  process.stdout.write("no ");
  process.stderr.write("ending");
  process.stdout.write(new Uint8Array([10]));
  console.table([[0, 10], [Infinity, "蛇", [1, 2, 3, 4]]]);
  console.table([{ r: 1, at: { a: 1, b: 2, c: 3 } }, { 2: null, at: { a: 1 } }, 5]);
  console.table({ tail: [0, 0], head: new Int8Array([0, 1]) }, [1]);
  for (const each of [new Map([["0,0", 1]]), new Set([[1]]), [], [1, 2], "text"]) console.table(each);
  console.dir({ a: { b: { c: { d: 1 } } } });
  console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
  console.dir("quoted");
  for (const label of [undefined, 1, "1", undefined]) console.count(label);
  console.countReset();
  console.count();
  console.group("outer", 1);
  console.info("two\\nlines");
  console.groupCollapsed();
  console.table([1]);
  for (let i = 0; i < 3; i++) console.groupEnd();
  console.assert(true, "silent");
  console.assert(false);
  console.assert(0, "%s is wrong", "it", [1]);
  console.warn(global === globalThis);
`;

test("JavaScript prints as it does in Node", async ({ page }) => {
  const inNode = spawnSync("sh", ["-c", 'exec "$0" 2>&1', process.execPath], {
    input: PRINTS,
    env: {},
  });
  expect(inNode.status).toBe(0);
  await submit(page, "a.js", `function minimumMoves(grid) {${PRINTS}}`);
  await hasVerdict(page, "wrong_answer");
  const box = page.locator("#report pre").last();
  const expected = String(inNode.stdout).trimEnd();
  expect(await box.textContent()).toBe(expected);
  await press(page, `Show all ${expected.split("\n").length} lines`);
  expect(await box.evaluate((pre) => pre.scrollHeight - pre.clientHeight)).toBe(0);
});

test("what Node has gives right code no error", async ({ page }) => {
  const using = (code: string) => sample("solution.js").replace("const n", `${code}; const n`);
  await submit(page, "a.js", using('process.stdout.write("."); console.time(); console.timeEnd()'));
  await hasVerdict(page, "accepted");
  await submit(page, "a.js", using("").replace("// @lc code=end", "process.exit(0);\n$&"));
  await expect(page.locator("#report")).toContainText(/judged without.*on this machine/, SLOWLY);
  for (const [code, lack] of [
    [using("process.hrtime()"), "process.hrtime"],
    [using("process.stdout.cork()"), "process.stdout.cork"],
    [using("require('util')"), "node:util"],
    [using("bytes.fill(0)").replace("var ", "const bytes = Buffer.alloc(1);\nvar "), "Buffer"],
  ] as const) {
    await submit(page, "a.js", code);
    await expect(page.locator("#report")).toContainText(new RegExp(`lacks.*${lack}`), SLOWLY);
    await expect(page.locator("#report")).not.toHaveAttribute("data-verdict");
  }
});
