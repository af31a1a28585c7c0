// What LeetCode supplies to a solution in JavaScript or TypeScript.
"use strict";
const { probe, runProbed } = require("./probe.cjs");

/**
 * The queue of datastructures-js, for where that is not installed, since so many solutions use it.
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

const STRUCTURES = {
  "binary-search-tree": "BinarySearchTree BinarySearchTreeNode AvlTree AvlTreeNode",
  deque: "Deque",
  graph: "Graph DirectedGraph",
  heap: "Heap MinHeap MaxHeap",
  "linked-list": "LinkedList LinkedListNode DoublyLinkedList DoublyLinkedListNode",
  "priority-queue": "PriorityQueue MinPriorityQueue MaxPriorityQueue",
  queue: "Queue",
  set: "EnhancedSet",
  stack: "Stack",
  trie: "Trie TrieNode",
};

const PACKAGES = ["lodash", ...Object.keys(STRUCTURES).map((name) => `@datastructures-js/${name}`)];

/** Defines a global that is loaded at its first use.
 * @param {string} name @param {() => unknown} get */
function defineLazily(name, get) {
  /** @param {unknown} value */
  const set = (value) => {
    Object.defineProperty(globalThis, name, { value, writable: true });
    return value;
  };
  Object.defineProperty(globalThis, name, { get: () => set(get()), set, configurable: true });
}

/** Defines the site's globals. `find` gives a package, or null where it is not installed.
 * @param {(name: string) => unknown} find @returns {(name: string) => unknown} a `require` */
function supply(find) {
  /** @param {string} name */
  const load = (name) => {
    const found = find(name) ?? (name === "@datastructures-js/queue" ? { Queue } : null);
    if (found) return found;
    const root = /^(@[^/]*\/)?[^/]*/.exec(name)?.[0] ?? name;
    const isSupplied = PACKAGES.includes(root);
    throw new Error(`Cannot find ${isSupplied ? "supplied package" : "module"} '${root}'`);
  };
  // The author's own tests may follow the solution.
  for (const name of ["describe", "it", "test"]) defineLazily(name, () => () => {});
  defineLazily("snakemaze", () => Object.assign(probe, { load: loadVariant }));
  defineLazily("_", () => load("lodash"));
  for (const [name, members] of Object.entries(STRUCTURES)) {
    for (const member of members.split(" ")) {
      defineLazily(member, () => Object(load(`@datastructures-js/${name}`))[member]);
    }
  }
  return load;
}

/** @param {(grid: number[][]) => unknown} entry @param {string} digits */
function solve(entry, digits) {
  const length = Math.sqrt(digits.length);
  const grid = Array.from({ length }, (_, row) =>
    Array.from({ length }, (_, col) => digits.charCodeAt(row * length + col) & 1),
  );
  const answer = entry(grid);
  return typeof answer === "object" || typeof answer === "string"
    ? JSON.stringify(answer)
    : String(answer);
}

/** The reply to a line of the judge's.
 * @param {(grid: number[][]) => unknown} entry @param {string} line */
function call(entry, line) {
  const [digits = "", ...settings] = line.split(" ");
  return settings.length ? runProbed(settings, () => solve(entry, digits)) : solve(entry, digits);
}

/** The function that the glue found, or else one that the solution exports.
 * @param {unknown} exported @returns {((grid: number[][]) => unknown) | undefined} */
function findEntry(exported) {
  const entry =
    Reflect.get(globalThis, "snakemazeEntry") || Object(exported).minimumMoves || exported;
  return typeof entry === "function" ? entry : undefined;
}

/** @type {{ source?: string, entry?: ReturnType<typeof findEntry> }} */
let variant = {};

/** @param {string[]} sources @param {unknown} require */
function loadVariant(sources, require) {
  const source = sources[probe.variant] ?? "";
  if (variant.source === source) return variant.entry;
  variant = { source };
  const module = { exports: {} };
  new Function("require", "module", "exports", source)(require, module, module.exports);
  return (variant.entry = findEntry(module.exports));
}

/** @param {unknown} error */
const traceOf = (error) =>
  `snakemaze-trace\n${error}\n${Object(error).stack?.split(`${error}`).at(-1)}`;

module.exports = { call, findEntry, supply, traceOf };
