// The C library, through bridge.c. All solving, reading and generating happens there.
import bytes from "../../build/web/snakemaze.wasm";
import { type Cell, makeMaze, MAX_SIDE, type Maze, type Move, type Pose, START } from "./maze";

type Flag = boolean | number;

interface Bridge {
  memory: WebAssembly.Memory;
  _initialize(): void;
  allocate(size: number): number;
  release(address: number): void;
  set_maze(cells: number, rows: number, cols: number): number;
  generate(kind: number, rows: number, cols: number, seed: number): number;
  open_text(bytes: number, size: number): number;
  read_next(): number;
  error_cause(): number;
  error_place(wantsColumn: Flag): number;
  side(across: Flag): number;
  is_wall(row: number, col: number): number;
  search(): number;
  distance(row: number, col: number, vertical: Flag): number;
  best_route(row: number, col: number, vertical: Flag): number;
  apply_move(row: number, col: number, vertical: Flag, move: number): number;
}

const OK = 0;
const END = 1;
const OUTCOMES = ["moved", "wall", "edge", "orientation"] as const;

// All that the library asks of the system is its environment, which is empty.
const system = new Proxy(
  {
    environ_sizes_get(count: number, size: number): number {
      for (const address of [count, size]) new Uint32Array(c.memory.buffer, address, 1).fill(0);
      return 0;
    },
  },
  { get: (calls, name) => Reflect.get(calls, name) ?? (() => 0) },
);
const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
const c = instance.exports as unknown as Bridge;
c._initialize();

function check(succeeded: unknown): void {
  if (!succeeded) throw new Error("out of memory");
}

function textAt(address: number): string {
  check(address);
  const memory = new Uint8Array(c.memory.buffer, address);
  return new TextDecoder().decode(memory.subarray(0, memory.indexOf(0)));
}

function withCopy<T>(data: Uint8Array, use: (address: number) => T): T {
  const address = c.allocate(data.length + 1);
  check(address);
  new Uint8Array(c.memory.buffer).set(data, address);
  try {
    return use(address);
  } finally {
    c.release(address);
  }
}

/** The maze that the bridge holds, if it is one of ours. */
let loaded: Maze | undefined;

function load(maze: Maze): void {
  if (maze === loaded) return;
  check(withCopy(maze.walls, (cells) => c.set_maze(cells, maze.rows, maze.cols)) === OK);
  loaded = maze;
}

function unload(): Maze {
  return makeMaze(c.side(false), c.side(true), ({ row, col }) => c.is_wall(row, col) === 1);
}

export function generate(kind: number, rows: number, cols: number, seed: number): Maze {
  loaded = undefined;
  check(c.generate(kind, rows, cols, seed) === OK);
  return unload();
}

export type Reading =
  | { kind: "maze"; maze: Maze; count: number }
  | { kind: "error"; cause: string; line: number; column: number }
  | { kind: "large" };

/** The first maze in some text or a file, provided that all of it is sound. */
export function read(data: Uint8Array): Reading {
  loaded = undefined;
  return withCopy(data, (address): Reading => {
    check(c.open_text(address, data.length) === OK);
    let maze: Maze | undefined;
    let count = 0;
    let status = c.read_next();
    for (; status === OK; status = c.read_next(), count++) {
      if (!maze && Math.max(c.side(false), c.side(true)) > MAX_SIDE) return { kind: "large" };
      maze ??= unload();
    }
    if (maze && status === END) return { kind: "maze", maze, count };
    const [line, column] = [c.error_place(false), c.error_place(true)];
    return { kind: "error", cause: textAt(c.error_cause()), line, column };
  });
}

export interface Attempt {
  outcome: (typeof OUTCOMES)[number];
  pose: Pose;
  obstacle: Cell;
}

export function attempt(maze: Maze, from: Pose, move: Move): Attempt {
  load(maze);
  const address = c.apply_move(from.row, from.col, from.vertical, move.charCodeAt(0));
  const field = (index: number) =>
    new DataView(c.memory.buffer).getUint32(address + 4 * index, true);
  return {
    outcome: OUTCOMES[field(0)] ?? "orientation",
    pose: { row: field(1), col: field(2), vertical: field(3) === 1 },
    obstacle: { row: field(4), col: field(5) },
  };
}

export interface Solution {
  /** The fewest moves, or -1. */
  answer: number;
  /** To the goal, or else to where the snake gets furthest. */
  moves: Move[];
  /** One more than the moves. */
  poses: Pose[];
  /** The poses at each distance from the start. */
  levels: Pose[][];
}

export function solve(maze: Maze): Solution {
  load(maze);
  check(c.search() === OK);
  const levels: Pose[][] = [];
  let furthest = START;
  for (let row = 0; row < maze.rows; row++) {
    for (let col = 0; col < maze.cols; col++) {
      for (const vertical of [true, false]) {
        const distance = c.distance(row, col, vertical);
        if (distance < 0) continue;
        const pose = { row, col, vertical };
        (levels[distance] ??= []).push(pose);
        if (row + col >= furthest.row + furthest.col) furthest = pose;
      }
    }
  }
  const moves = [...textAt(c.best_route(furthest.row, furthest.col, furthest.vertical))] as Move[];
  let pose = START;
  const poses = [pose, ...moves.map((move) => (pose = attempt(maze, pose, move).pose))];
  return { answer: c.distance(maze.rows - 1, maze.cols - 2, false), moves, poses, levels };
}
