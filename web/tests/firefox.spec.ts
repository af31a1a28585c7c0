// Playwright cannot drive a stock Firefox, so this one test uses Puppeteer.
import { expect, test } from "@playwright/test";
import { execSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { PAGE, pathOf, SLOWLY, WRONG_PYTHON } from "./support";

test("Firefox judges and repairs from disk too", async () => {
  test.setTimeout(400_000);
  const executablePath = execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(PAGE);
    const input = await page.waitForSelector("input#solution-file");
    await page.waitForFunction(() => document.querySelector("#answer")?.textContent);
    for (const [name, verdict, words] of [
      ["head-lands-wrong.js", "wrong_answer", "No one move does that"],
      ["recursion-cycle.py", "runtime_error", "The recursion never ends"],
      ["three-mistakes.py", "wrong_answer", "A vertical finish"],
      ["rare-crash.py", "runtime_error", "at line 15: "],
    ] as const) {
      await input!.uploadFile(pathOf(`tests/solutions/wrong/${name}`));
      const report = await page.waitForSelector(`[data-verdict=${verdict}]`, SLOWLY);
      expect(await report!.evaluate((element) => element.textContent)).toContain(words);
    }
    for (const [name, code] of [
      ["a.py", WRONG_PYTHON],
      ["a.js", readFileSync(pathOf("tests/solutions/solution.js"), "utf8").replace("-1;", "0;")],
    ] as const) {
      writeFileSync(test.info().outputPath(name), code);
      await input!.uploadFile(test.info().outputPath(name));
      await page.waitForSelector("[data-verdict=wrong_answer]", SLOWLY);
      for (const button of ["#show-repair", "#apply-repair"])
        await (await page.waitForSelector(button, { visible: true, ...SLOWLY }))!.click();
      await page.waitForSelector("[data-verdict=accepted]", SLOWLY);
    }
  } finally {
    await browser.close();
  }
});
