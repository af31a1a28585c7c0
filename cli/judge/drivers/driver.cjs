// The judge's driver for JavaScript, and for TypeScript once it is compiled.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const CANNOT_LOAD = 65;

/**
 * The queue of datastructures-js, which so many solutions use that it must need no install.
 * @template T
 */
class Queue {
  #items;
  #head = 0;
  /** @param {T[]} items */
  constructor(items = []) {
    this.#items = items;
  }
  /** @template U @param {U[]} items */
  static fromArray(items) {
    return new Queue(items);
  }
  /** @param {T} item */
  enqueue(item) {
    this.#items.push(item);
    return this;
  }
  dequeue() {
    return this.isEmpty() ? null : this.#items[this.#head++];
  }
  push = this.enqueue;
  pop = this.dequeue;
  front = () => (this.isEmpty() ? null : this.#items[this.#head]);
  back = () => (this.isEmpty() ? null : this.#items.at(-1));
  size = () => this.#items.length - this.#head;
  isEmpty = () => this.size() === 0;
  toArray = () => this.#items.slice(this.#head);
  clone = () => new Queue(this.toArray());
  clear = () => void (this.#head = this.#items.length);
}

/** Loads a package from beside the solution, or from where it is installed for everyone.
 * @param {string} name */
function load(name) {
  const paths = [
    path.dirname(process.env.SNAKEMAZE_SOLUTION ?? "."),
    path.join(process.execPath, "../../lib"),
    "/usr/local/lib",
    "/opt/homebrew/lib",
  ];
  const debian = path.join("/usr/share/nodejs", name);
  return require(fs.existsSync(debian) ? debian : require.resolve(name, { paths }));
}

/** Defines a global that is loaded at its first use.
 * @param {string} name @param {() => unknown} get */
function supply(name, get) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(globalThis, name, { value, writable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { get: () => set(get()), set, configurable: true });
}

/** @param {string} file @returns {(grid: number[][]) => unknown} */
function loadSolution(file) {
  try {
    vm.compileFunction(fs.readFileSync(file, "utf8"), [], { filename: file });
  } catch (error) {
    console.error(String(/** @type {Error} */ (error).stack).split("\n    at ")[0]);
    process.exit(CANNOT_LOAD);
  }
  require(file);
  const entry = Reflect.get(globalThis, "snakemazeEntry");
  if (entry) return entry;
  console.error("There is no function minimumMoves.");
  process.exit(CANNOT_LOAD);
}

function serve() {
  const solution = loadSolution(process.argv[2] ?? "");
  const mazes = fs.openSync("mazes", "r");
  const answers = fs.openSync("answers", "w");
  const line = Buffer.alloc(100 * 100 + 1);
  fs.writeSync(answers, "ready\n");
  for (let size = 0, count; (count = fs.readSync(mazes, line, size, line.length - size, null));) {
    size += count;
    if (line.toString("latin1", size - 1, size) !== "\n") continue;
    const length = Math.sqrt(size - 1);
    const grid = Array.from({ length }, (_, row) =>
      Array.from(line.subarray(row * length, (row + 1) * length), (digit) => digit & 1),
    );
    const answer = solution(grid);
    const text = typeof answer === "number" ? answer : JSON.stringify(answer);
    fs.writeSync(answers, `${text}\n`);
    size = 0;
  }
}

supply("Queue", () => Queue);
supply("_", () => load("lodash"));
supply("Deque", () => load("@datastructures-js/deque").Deque);
for (const name of ["PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"]) {
  supply(name, () => load("@datastructures-js/priority-queue")[name]);
}

try {
  serve();
} catch (error) {
  console.error(error instanceof Error ? error.stack : error);
  process.exit(1);
}
