// The C library, through bridge/maze.c. All solving, reading and generating happens there.
import bytes from "../../build/web/snakemaze.wasm";
import {
  type Cell,
  makeMaze,
  MAX_BOARD_SIDE,
  type Maze,
  type Move,
  type Pose,
  START,
} from "./maze";
import { check, type Flag, instantiate } from "./wasm";

interface Bridge {
  set_maze(cells: number, rows: number, cols: number): number;
  generate(kind: number, rows: number, cols: number, seed: number): number;
  open_text(bytes: number, size: number): number;
  read_next(): number;
  error_text(wantsCode: Flag): number;
  error_place(wantsColumn: Flag): number;
  side(across: Flag): number;
  is_wall(row: number, col: number): number;
  solve(): number;
  why_stuck(inChinese: Flag): number;
  obstacle(index: number): number;
  apply_move(row: number, col: number, vertical: Flag, move: number): number;
}

const OK = 0;
const END = 1;
const OUTCOMES = ["moved", "wall", "edge", "orientation"] as const;

const { c, numberAt, textAt, withCopy } = await instantiate<Bridge>(bytes);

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

type Reading =
  | { kind: "maze"; maze: Maze; count: number }
  | { kind: "error"; code: string; cause: string; line: number; column: number }
  | { kind: "large" };

/** The first maze in some text, provided that all of it is sound. */
export function read(text: string): Reading {
  loaded = undefined;
  return withCopy(text, (address, size): Reading => {
    check(c.open_text(address, size) === OK);
    let maze: Maze | undefined;
    let count = 0;
    let status = c.read_next();
    for (; status === OK; status = c.read_next(), count++) {
      if (!maze && Math.max(c.side(false), c.side(true)) > MAX_BOARD_SIDE) return { kind: "large" };
      maze ??= unload();
    }
    if (maze && status === END) return { kind: "maze", maze, count };
    const [line, column] = [c.error_place(false), c.error_place(true)];
    const [code, cause] = [textAt(c.error_text(true)), textAt(c.error_text(false))];
    return { kind: "error", code, cause, line, column };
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
  const field = (index: number) => numberAt(address, index);
  return {
    outcome: OUTCOMES[field(0)] ?? "orientation",
    pose: { row: field(1), col: field(2), vertical: field(3) === 1 },
    obstacle: { row: field(4), col: field(5) },
  };
}

/** The start, and the pose after each move up to the first that is illegal. */
export function follow(maze: Maze, moves: Iterable<Move>): Pose[] {
  const poses = [START];
  for (const move of moves) {
    const { outcome, pose } = attempt(maze, poses.at(-1) ?? START, move);
    if (outcome !== "moved") break;
    poses.push(pose);
  }
  return poses;
}

export interface Solution {
  /** The fewest moves, or -1. */
  answer: number;
  /** To the goal, or else to where the snake gets furthest. */
  moves: Move[];
  /** One more than the moves. */
  poses: Pose[];
  /** Where there is no route: why, and the walls to blame. */
  why: { en: string; zh: string };
  obstacles: Cell[];
}

export function solve(maze: Maze): Solution {
  load(maze);
  const moves = [...textAt(c.solve())] as Move[];
  const why = { en: textAt(c.why_stuck(false)), zh: textAt(c.why_stuck(true)) };
  const obstacles = [c.obstacle(0), c.obstacle(1)]
    .filter(Boolean)
    .map((address) => ({ row: numberAt(address, 0), col: numberAt(address, 1) }));
  return { answer: why.en ? -1 : moves.length, moves, poses: follow(maze, moves), why, obstacles };
}
