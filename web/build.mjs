// Builds build/web/index.html, which holds the page, the library and the judge, and python.js,
// which the page loads only to judge Python.
import { build } from "esbuild";
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { chdir } from "node:process";
import { fileURLToPath, URL } from "node:url";
import { gzipSync as pack } from "node:zlib";

const root = fileURLToPath(new URL("..", import.meta.url));
chdir(root);
mkdirSync("build/web", { recursive: true });

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

function checkTranslations() {
  const translated = JSON.parse(read("web/src/words/causes.zh.json"));
  const codes = [...read("src/read/causes.h").matchAll(/X\(\w+, "([^"]+)"/g)].map(
    ([, code]) => code ?? "",
  );
  const missing = codes.filter((code) => !translated[code]);
  if (codes.length === 0 || missing.length > 0) {
    throw new Error(`web/src/words/causes.zh.json has no translation for: ${missing.join(", ")}`);
  }
}

/** @param {string} folder @param {string} ending */
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`)
    .sort();

/** The linker drops whatever the bridge does not reach. The stack comes first in memory, so that
 * an overflow would trap and not overwrite.
 * @param {string} name @param {string[]} words */
function compile(name, words) {
  const flags = "--target=wasm32-wasi -mexec-model=reactor -std=c11 -s -Wall -I. -Iinclude -Isrc";
  const stack = "-Wl,-z,stack-size=1048576,--stack-first";
  const shared = [
    "web/bridge/maze.c",
    "web/bridge/no_iconv.c",
    ...["src", "base", "present"].flatMap((folder) => filesIn(folder, ".c")),
  ];
  execFileSync(
    "clang",
    [...flags.split(" "), stack, "-o", `build/web/${name}.wasm`, ...shared, ...words],
    { stdio: "inherit" },
  );
}

/** cmake/languages.cmake makes the same list of languages for the command. */
function judgeSources() {
  const languages = readdirSync("solution/languages").sort();
  writeFileSync(
    "build/web/languages.c",
    `#include "solution/language.h"
extern const struct language ${languages.map((id) => `${id}_language`).join(", ")};
const struct language *const LANGUAGES[] = {${languages.map((id) => `&${id}_language, `).join("")}NULL};\n`,
  );
  const isDriver = (/** @type {string} */ path) => path.endsWith("/driver.c");
  const sources = ["judge", "solution", "diagnose"].flatMap((folder) => filesIn(folder, ".c"));
  return [
    "build/web/languages.c",
    ...["judge", "page_example", "page_report"].map((name) => `web/bridge/${name}.c`),
    ...sources.filter((path) => !isDriver(path)),
  ];
}

/** The folders of the packages that have been bundled. */
const packages = new Set();

/** @param {string} entry @param {"esm" | "iife"} format */
async function bundle(entry, format) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: root,
    entryPoints: [`web/src/${entry}`],
    outdir: "build/web",
    bundle: true,
    minify: true,
    charset: "utf8",
    format,
    target: "es2022",
    loader: { ".wasm": "binary", ".gz": "binary", ".py": "text" },
    legalComments: "none",
    metafile: true,
    write: false,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];
    if (folder) packages.add(folder);
  }
  return outputFiles[0]?.text ?? "";
}

/** @param {string} folder */
function licenceOf(folder) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name} ${version} (${license})\n\n${file ? read(`${folder}/${file}`).trim() : ""}`;
}

function writePython() {
  const folder = "web/node_modules/pyodide";
  const names = [
    "pyodide.js",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
  ];
  const files = Object.fromEntries(
    names.map((name) => [name, pack(readFileSync(`${folder}/${name}`)).toString("base64")]),
  );
  const notice = `${licenceOf(folder)}${read("web/python-notice.txt")}`;
  writeFileSync(
    "build/web/python.js",
    `/*\n${notice}*/\nwindow.snakemazePython = ${JSON.stringify(files)};\n`,
  );
}

checkTranslations();
compile("snakemaze", ["-Oz"]);
compile("judge", ["-O2", ...judgeSources()]);
writeFileSync("build/web/judge.wasm.gz", pack(readFileSync("build/web/judge.wasm")));
for (const name of ["engine", "runner"]) {
  writeFileSync(`build/web/${name}.js.gz`, pack(await bundle(`judge/${name}.worker.ts`, "iife")));
}
const [script, style] = [await bundle("main.ts", "esm"), await bundle("style.css", "esm")];
const licences = [read("LICENSE"), ...[...packages].sort().map(licenceOf)].join("\n\n\n");
const page = read("web/src/index.html")
  .replace("<!-- style -->", () => `<style>${style}</style>`)
  // Within a script, "<!--" can keep the tag from closing.
  .replace(
    "<!-- script -->",
    () => `<script type="module">${script.replaceAll("<!--", "\\x3C!--")}</script>`,
  );
writeFileSync("build/web/index.html", `${page}<!--\n${licences.replaceAll("--", "- -")}\n-->\n`);
writePython();
console.log("Built build/web/index.html; open it in a browser.");
