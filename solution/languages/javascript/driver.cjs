// The judge's driver for JavaScript, and for TypeScript once it is compiled. With the argument
// "program", it runs a contest program.
"use strict";
const fs = require("node:fs");
const Module = require("node:module");
const path = require("node:path");
const vm = require("node:vm");
const { isMainThread, Worker } = require("node:worker_threads");
const { call, findEntry, supply, traceOf } = require("./supplied.cjs");

const CANNOT_LOAD = 65;

/** Node's own streams may keep text back, to be lost when the solution is stopped.
 * @param {number} descriptor @param {string | Uint8Array} text */
function writeNow(descriptor, text) {
  for (let bytes = Buffer.from(text); bytes.length > 0;) {
    try {
      bytes = bytes.subarray(fs.writeSync(descriptor, bytes));
    } catch (error) {
      if (Object(error).code !== "EAGAIN") break;
    }
  }
}

/** @param {number} status @param {string} message */
function leave(status, message) {
  writeNow(2, `${message}\n`);
  process.exit(status);
}

/** @type {string | undefined} */
let knownRoot;

/** Where npm installs for everyone. It is slow to ask, and a missing package is asked for on each
 * maze. */
function npmRoot() {
  if (knownRoot !== undefined) return knownRoot;
  knownRoot = "/nonexistent"; // if npm fails
  const { execSync } = require("node:child_process");
  const command = "npm root -g --logs-max=0 --no-update-notifier";
  const env = { ...process.env, SNAKEMAZE_DRIVER: "1" };
  knownRoot = String(execSync(command, { stdio: "pipe", env })).trim();
  return knownRoot;
}

/** A package from beside the solution, from where the judge runs, or installed for everyone.
 * @param {string} name */
function findPackage(name) {
  const { SNAKEMAZE_SOLUTION = ".", SNAKEMAZE_FOLDER = "." } = process.env;
  const paths = [path.dirname(SNAKEMAZE_SOLUTION), SNAKEMAZE_FOLDER];
  const places = [
    () => require.resolve(name, { paths: [...paths, path.join(process.execPath, "../../lib")] }),
    () => require.resolve(path.join("/usr/share/nodejs", name)),
    () => require.resolve(path.join(npmRoot(), name)),
  ];
  let refusal; // by the sandbox, which must not pass for a missing package
  for (const place of places) {
    try {
      return require(place());
    } catch (error) {
      if (Object(error).code === "EACCES") refusal ??= error;
    }
  }
  if (refusal) throw refusal;
  return null;
}

/** @param {string} file @param {boolean} isProgram @returns {unknown} its exports */
function load(file, isProgram) {
  try {
    vm.compileFunction(fs.readFileSync(file, "utf8"), [], { filename: file });
  } catch (error) {
    leave(CANNOT_LOAD, String(Object(error).stack).split("\n    at ")[0] ?? "");
  }
  const loadPackage = supply(findPackage);
  const usual = Module.prototype.require;
  /** @this {Module} @param {string} name */
  function requireForSolution(name) {
    const isOurs = this.filename === file && !Module.isBuiltin(name) && !name.startsWith(".");
    return isOurs ? loadPackage(name) : usual.call(this, name);
  }
  Reflect.set(Module.prototype, "require", requireForSolution);
  return Reflect.get(Module, "_load")(file, null, isProgram);
}

/** @param {string} file */
function serve(file) {
  const mazes = fs.openSync("mazes", "r");
  const answers = fs.openSync("answers", "w");
  const entry = findEntry(load(file, false));
  if (!entry) return leave(CANNOT_LOAD, "");
  const line = Buffer.alloc(100 * 100 + 40);
  fs.writeSync(answers, "ready\n");
  for (let size = 0, count; (count = fs.readSync(mazes, line, size, line.length - size, null));) {
    size += count;
    if (line.toString("latin1", size - 1, size) !== "\n") continue;
    fs.writeSync(answers, `${call(entry, line.toString("latin1", 0, size - 1))}\n`);
    size = 0;
  }
}

/** In a worker: once the judge asks, pauses the main thread and prints where it is. */
function watchForStop() {
  const session = new (require("node:inspector").Session)();
  session.on("Debugger.paused", ({ params }) => {
    const callFrameId = params.callFrames[0]?.callFrameId ?? "";
    const request = { callFrameId, expression: "new Error().stack" };
    session.post("Debugger.evaluateOnCallFrame", request, (_, reply) => {
      writeNow(2, `snakemaze-trace\n${Object(reply).result?.value}\n`);
      process.kill(process.pid, "SIGKILL");
    });
  });
  let isAsked = false;
  setInterval(() => {
    if (isAsked || !fs.existsSync(path.join(__dirname, "stop"))) return;
    isAsked = true;
    session.connectToMainThread();
    session.post("Debugger.enable");
    session.post("Debugger.pause");
  }, 20);
}

function main() {
  if (process.env.SNAKEMAZE_TRACE) new Worker(__filename, { execArgv: [] }).unref();
  for (const stream of [process.stdout, process.stderr]) {
    stream._write = (chunk, _, done) => (writeNow(stream.fd, chunk), done());
  }
  Error.stackTraceLimit = 30;
  process.on("uncaughtException", (error) => leave(1, traceOf(error)));
  const file = path.resolve(process.argv[2] ?? "");
  if (process.argv[3]) load(file, true);
  else serve(file);
}

if (isMainThread) main();
else watchForStop();
