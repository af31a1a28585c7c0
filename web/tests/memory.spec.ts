import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import config from "../playwright.config";
import { pathOf, RIGHT_PYTHON, SLOWLY, submit, test } from "./support";

// As little as a phone may give a tab.
const args = ["--js-flags=--max-old-space-size=256"];
test.use({ launchOptions: { ...config.use?.launchOptions, args } });
test.describe.configure({ timeout: 120_000 });

/** Its queue is an array that only grows. */
const script = readFileSync(pathOf("tests/solutions/solution.js"), "utf8")
  .replace(/seen\.(has|add)\(.*`\)/g, "false")
  .replace("new Queue", "")
  .replace(/while.*\n.*/, "for (const [r, c, v, moves] of queue) {")
  .replaceAll("enqueue", "push");

for (const [name, code, words] of [
  ["a.js", script, "over a million items"],
  ["a.py", RIGHT_PYTHON.replace("key(*pose) not in seen", "True"), "where once is enough"],
] as const) {
  test(`a search with no visited set gets a verdict, and the tab lives: ${name}`, async ({
    page,
  }) => {
    await submit(page, name, code);
    const report = page.locator("#report");
    await expect(report).toHaveAttribute("data-verdict", /runtime_error|time_limit/, SLOWLY);
    await expect(report).toContainText(words);
  });
}
