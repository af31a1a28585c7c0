import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web/test-results",
  reporter: "list",
  use: {
    launchOptions: { executablePath: execSync("command -v chromium", { encoding: "utf8" }).trim() },
    permissions: ["clipboard-read", "clipboard-write"],
  },
});
