// Draws the game on a canvas.
import type { Game } from "./game";
import { type Cell, START, type Pose } from "./maze";
import { fill, type Pen, prepare, type Shape, SHAPES, stroke } from "./shapes";

/** A pose in motion: `turn` runs from 0, horizontal, to 1, vertical. */
interface Placing extends Cell {
  turn: number;
}

const SMALLEST_SHAPE = 18; // pixels
const LARGEST_CELL = 96;
const GLIDE_MS = 60;

export class Board {
  cursor?: Cell;
  private snake: Placing = { ...START, turn: 0 };
  private frame = 0;
  private zoom = 1;

  constructor(
    private canvas: HTMLCanvasElement,
    private game: Game,
  ) {}

  cellAt({ clientX, clientY }: PointerEvent): Cell {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { rows, cols } = this.game.maze;
    return {
      row: Math.floor(((clientY - top) / height) * rows),
      col: Math.floor(((clientX - left) / width) * cols),
    };
  }

  /** Draws at once, and again until the snake has glided to its place. */
  draw(elapsed = 0): void {
    const { row, col, vertical } = this.game.snake;
    const { snake } = this;
    const gap = Math.hypot(row - snake.row, col - snake.col, Number(vertical) - snake.turn);
    const jumps = gap < 0.01 || gap > 3 || matchMedia("(prefers-reduced-motion)").matches;
    const share = jumps ? 1 : 1 - Math.exp(-elapsed / GLIDE_MS);
    snake.row += (row - snake.row) * share;
    snake.col += (col - snake.col) * share;
    snake.turn += (Number(vertical) - snake.turn) * share;
    this.paint();
    cancelAnimationFrame(this.frame);
    const now = performance.now();
    if (!jumps) this.frame = requestAnimationFrame(() => this.draw(performance.now() - now));
  }

  private paint(): void {
    const { maze, mode, solution, step, steered, obstacles, showsReach } = this.game;
    const room = this.canvas.parentElement?.clientWidth ?? 0;
    const size = Math.min(
      room / maze.cols,
      Math.max(innerHeight - 200, 300) / maze.rows,
      LARGEST_CELL,
    );
    const pen = prepare(this.canvas, size * maze.cols, size * maze.rows, maze.cols);
    this.zoom = Math.max(1, SMALLEST_SHAPE / size);

    const route = mode === "route" ? solution.poses : mode === "steer" ? steered : [];
    const reached = showsReach
      ? solution.levels.slice(0, mode === "search" ? step : undefined).flat()
      : [];
    this.paintGround(pen, size, [...reached, ...route]);
    this.place(pen, "start", START);
    this.place(pen, "goal", { row: maze.rows - 1, col: maze.cols - 1 - this.zoom });
    if (size >= SMALLEST_SHAPE) stroke(pen, "visited", 0.08, bodiesOf(reached));
    if (mode === "search") this.paintFrontier(pen, solution.levels[step] ?? []);
    else this.paintRoute(pen, route);
    for (const cell of obstacles) this.place(pen, "obstacle", cell);
    if (this.cursor) {
      const { row, col } = this.cursor;
      stroke(pen, "focus", 3 / size, new Path2D(`M${col - 0.45} ${row - 0.45}h.9v.9h-.9z`));
    }
  }

  private paintGround(pen: Pen, size: number, covering: Pose[]): void {
    const { rows, cols, walls } = this.game.maze;
    const covered = new Uint8Array(walls.length);
    for (const { row, col, vertical } of covering) {
      covered[row * cols + col] = covered[row * cols + col + (vertical ? cols : 1)] = 1;
    }
    fill(pen, "trail", areaOf(covered, cols));
    const grid = new Path2D();
    for (let row = 1; row < rows; row += 2) grid.rect(-1, row - 0.5, cols + 1, 1);
    for (let col = 1; col < cols; col += 2) grid.rect(col - 0.5, -1, 1, rows + 1);
    if (size >= 6) stroke(pen, "line", 1 / size, grid);
    fill(pen, "wall", areaOf(walls, cols));
  }

  private paintRoute(pen: Pen, poses: Pose[]): void {
    const line = new Path2D();
    for (const { row, col } of poses) line.lineTo(col, row);
    stroke(pen, "path", 0.14 * this.zoom, line);
    this.place(pen, "snake", this.snake, this.snake.turn);
    poses.forEach((pose, index) => {
      const before = poses[index - 1] ?? pose;
      if (before.vertical !== pose.vertical) this.place(pen, pose.vertical ? "C" : "A", pose);
    });
  }

  private paintFrontier(pen: Pen, poses: Pose[]): void {
    this.zoom = Math.min(this.zoom, 1.3); // they lie side by side
    for (const pose of poses) this.place(pen, pose.vertical ? "vertical" : "horizontal", pose);
  }

  private place(pen: Pen, shape: Shape, { row, col }: Cell, turn = 0): void {
    pen.save();
    pen.transform(this.zoom, 0, 0, this.zoom, col, row);
    pen.rotate((turn * Math.PI) / 2);
    SHAPES[shape](pen);
    pen.restore();
  }
}

/** The cells that are set, merged along each row. */
function areaOf(cells: Uint8Array, cols: number): Path2D {
  const area = new Path2D();
  for (let first = 0, end = 1; first < cells.length; first = end++) {
    while (end % cols > 0 && cells[end] === cells[first]) end++;
    if (cells[first])
      area.rect((first % cols) - 0.5, Math.floor(first / cols) - 0.5, end - first, 1);
  }
  return area;
}

function bodiesOf(poses: Pose[]): Path2D {
  const bodies = new Path2D();
  for (const { row, col, vertical } of poses) {
    bodies.moveTo(col, row);
    bodies.lineTo(col + (vertical ? 0 : 0.7), row + (vertical ? 0.7 : 0));
  }
  return bodies;
}
