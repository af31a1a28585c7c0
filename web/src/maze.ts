// A maze as plain data. Nothing here knows the rules; those are the library's.

export interface Maze {
  rows: number;
  cols: number;
  /** Row by row, 1 for a wall. */
  walls: Uint8Array;
}

export interface Cell {
  row: number;
  col: number;
}

export interface Pose extends Cell {
  vertical: boolean;
}

export type Move = "R" | "D" | "C" | "A";

export const MAX_BOARD_SIDE = 256;
export const START: Pose = { row: 0, col: 0, vertical: false };

export function makeMaze(rows: number, cols: number, isWall: (cell: Cell) => boolean): Maze {
  const walls = Uint8Array.from({ length: rows * cols }, (_, index) =>
    Number(isWall({ row: Math.floor(index / cols), col: index % cols })),
  );
  return { rows, cols, walls };
}

export function contains(maze: Maze, { row, col }: Cell): boolean {
  return row >= 0 && col >= 0 && row < maze.rows && col < maze.cols;
}

export function isWall(maze: Maze, cell: Cell): boolean {
  return contains(maze, cell) && maze.walls[cell.row * maze.cols + cell.col] === 1;
}

export function isStart({ row, col }: Cell): boolean {
  return row === 0 && col < 2;
}

export function isGoal(maze: Maze, { row, col, vertical }: Pose): boolean {
  return row === maze.rows - 1 && col === maze.cols - 2 && !vertical;
}

export function asJson({ rows, cols, walls }: Maze): string {
  const row = (index: number) => [...walls.subarray(index * cols, (index + 1) * cols)];
  return JSON.stringify(Array.from({ length: rows }, (_, index) => row(index)));
}

/** From rows of digits with "/" between them. */
function spelled(text: string): Maze {
  const rows = text.split("/");
  return makeMaze(rows.length, rows.length, ({ row, col }) => rows[row]?.[col] === "1");
}

export const EXAMPLES = [
  spelled("000001/110010/000011/001010/011000/011000"),
  spelled("001111/000011/110001/111001/111001/111000"),
] as const;

export function isSameMaze(a: Maze, b: Maze): boolean {
  const hasSameSize = a.rows === b.rows && a.cols === b.cols;
  return hasSameSize && a.walls.every((wall, index) => wall === b.walls[index]);
}

export function isSamePose(a: Pose, b: Pose): boolean {
  return a.row === b.row && a.col === b.col && a.vertical === b.vertical;
}

export function headOf({ row, col, vertical }: Pose): Cell {
  return { row: row + Number(vertical), col: col + Number(!vertical) };
}
