// Playwright cannot drive a stock Firefox, so this one test uses Puppeteer.
import { expect, test } from "@playwright/test";
import { execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";
import { PAGE } from "./support";

test("Firefox judges from disk too", async () => {
  test.setTimeout(240_000);
  const executablePath = execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(PAGE);
    const input = await page.waitForSelector("input#solution-file");
    await page.waitForFunction(() => document.querySelector("#answer")?.textContent);
    for (const [name, verdict, words] of [
      ["head-lands-wrong.js", "wrong_answer", "in the wrong place"],
      ["recursion-cycle.py", "runtime_error", "the recursion never ends"],
      ["no-return.py", "wrong_answer", "None"],
      ["bounds.py", "runtime_error", "solution:6"],
    ] as const) {
      await input!.uploadFile(
        fileURLToPath(new URL(`../../tests/solutions/wrong/${name}`, import.meta.url)),
      );
      const report = await page.waitForSelector(`[data-verdict=${verdict}]`, { timeout: 40_000 });
      expect(await report!.evaluate((element) => element.textContent)).toContain(words);
    }
  } finally {
    await browser.close();
  }
});
