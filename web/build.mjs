// Builds build/web/index.html: the page, its script and the library, in one file.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { chdir } from "node:process";
import { fileURLToPath, URL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
chdir(root);
mkdirSync("build/web", { recursive: true });

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".c"))
  .map((name) => `src/${name}`)
  .sort();
const flags = "--target=wasm32-wasi -mexec-model=reactor -std=c11 -Oz -s -Wall -Iinclude -Isrc";
const output = ["-o", "build/web/snakemaze.wasm"];
execFileSync("clang", [...flags.split(" "), ...output, "web/bridge.c", ...sources], {
  stdio: "inherit",
});

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: ["web/src/main.ts", "web/src/style.css"],
  outdir: "build/web",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  loader: { ".wasm": "binary" },
  write: false,
});

/** @param {string} extension */
const built = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.text;
const page = readFileSync("web/src/index.html", "utf8")
  .replace("<!-- style -->", () => `<style>${built(".css")}</style>`)
  .replace("<!-- script -->", () => `<script type="module">${built(".js")}</script>`);
writeFileSync("build/web/index.html", page);
console.log("Built build/web/index.html; open it in a browser.");
