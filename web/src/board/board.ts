// Draws the game. Every shape keeps to the cells that it covers, however small those are.
import { type Cell, contains, headOf, START, type Pose } from "../maze";
import type { Game } from "../state/game";
import { paintDistances, paintTable } from "./numbers";
import { type Picture, pictureOf } from "./picture";
import { paintRulers } from "./rulers";
import {
  fill,
  paintWalls,
  type Pen,
  place,
  placeGhost,
  prepare,
  stroke,
  strokeDashed,
} from "./shapes";
import { Viewport } from "./viewport";

const GLIDE_MS = 60;
/** The sizes of a cell, in pixels, from which each detail is drawn. */
const LEAST_SIZE = { grid: 6, hatching: 14, distances: 26 };

export class Board {
  readonly view = new Viewport();
  /** The keyboard's. It keeps its cell while it is hidden. */
  cursor: Cell = { row: 0, col: 0 };
  showsCursor = false;
  /** The snake in motion: `turn` runs from 0, horizontal, to 1, vertical. */
  private snake = { row: 0, col: 0, turn: 0 };
  private followed = START;
  private request = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private rulers: HTMLCanvasElement,
    private game: Game,
  ) {}

  get frame(): HTMLElement {
    return this.canvas.parentElement as HTMLElement;
  }

  get showsDistances(): boolean {
    return this.view.size >= LEAST_SIZE.distances;
  }

  /** Draws at once, and again until the snake has glided to its place. */
  draw(elapsed = 0): void {
    const { snake, game } = this;
    const { row, col, vertical } = game.snake;
    this.view.fit(game.maze, this.frame.clientWidth, this.frame.clientHeight);
    if (row !== this.followed.row || col !== this.followed.col) this.view.reveal(game.snake);
    this.followed = game.snake;
    if (!contains(game.maze, this.cursor)) this.cursor = { row: 0, col: 0 };
    const gap =
      Math.abs(row - snake.row) +
      Math.abs(col - snake.col) +
      Math.abs(Number(vertical) - snake.turn);
    // Only a move is shown as motion. Any other change would glide through walls.
    const glides =
      gap > 0.01 &&
      gap < 1.2 &&
      game.mode !== "search" &&
      !(game.mode === "judge" && game.example?.steps.length) &&
      !matchMedia("(prefers-reduced-motion)").matches;
    const share = glides ? 1 - Math.exp(-elapsed / GLIDE_MS) : 1;
    snake.row += (row - snake.row) * share;
    snake.col += (col - snake.col) * share;
    snake.turn += (Number(vertical) - snake.turn) * share;
    this.paint(pictureOf(game));
    paintRulers(this.rulers, this.view, game.snake);
    cancelAnimationFrame(this.request);
    const now = performance.now();
    if (glides) this.request = requestAnimationFrame(() => this.draw(performance.now() - now));
  }

  private paint(picture: Picture): void {
    const { box, origin, size } = this.view;
    const { rows, cols } = this.game.maze;
    Object.assign(this.canvas.style, { left: `${box.x}px`, top: `${box.y}px` });
    const pen = prepare(this.canvas, box.width, box.height, size);
    pen.translate(0.5 - origin.col, 0.5 - origin.row);
    this.paintGround(pen, picture.covered);
    place(pen, "start", START);
    place(pen, "goal", { row: rows - 1, col: cols - 2 });
    stroke(pen, "path", Math.min(0.8, Math.max(0.14, 2 / size)), lineThrough(picture.route, 0));
    if (picture.rival) strokeDashed(pen, "obstacle", lineThrough(picture.rival, 0.2));
    for (const { pose } of picture.queued ?? [])
      place(pen, pose.vertical ? "vertical" : "horizontal", pose);
    if (picture.ghost) placeGhost(pen, picture.ghost);
    if (!picture.table) place(pen, "snake", this.snake, this.snake.turn);
    picture.route.forEach((pose, index) => {
      const before = picture.route[index - 1] ?? pose;
      if (before.vertical !== pose.vertical) place(pen, pose.vertical ? "C" : "A", pose);
    });
    for (const cell of picture.obstacles) place(pen, "obstacle", cell);
    if (this.showsCursor && this.game.mode !== "steer") {
      const { row, col } = this.cursor;
      stroke(
        pen,
        "focus",
        Math.min(0.3, 3 / size),
        new Path2D(`M${col - 0.42} ${row - 0.42}h.84v.84h-.84z`),
      );
    }
    if (this.showsDistances) paintDistances(pen, this.view, picture.numbered ?? []);
    if (picture.table) paintTable(pen, this.view, picture.table, picture.ghost);
  }

  private paintGround(pen: Pen, covering: Pose[]): void {
    const { cols, walls } = this.game.maze;
    const { size, visible } = this.view;
    const [from, to] = visible;
    const covered = new Uint8Array(walls.length);
    for (const pose of covering) {
      const head = headOf(pose);
      covered[pose.row * cols + pose.col] = covered[head.row * cols + head.col] = 1;
    }
    fill(pen, "trail", areaOf(covered, cols, from, to));
    const grid = new Path2D();
    for (let row = from.row; row < to.row; row++) grid.rect(-1, row - 0.5, cols + 1, 0);
    for (let col = from.col; col < to.col; col++) grid.rect(col - 0.5, -1, 0, to.row + 1);
    if (size >= LEAST_SIZE.grid) stroke(pen, "line", 1 / size, grid);
    paintWalls(pen, areaOf(walls, cols, from, to), from, to, size >= LEAST_SIZE.hatching);
  }
}

/** The cells that are set, merged along each row. */
function areaOf(cells: Uint8Array, cols: number, from: Cell, to: Cell): Path2D {
  const area = new Path2D();
  for (let row = from.row; row < to.row; row++) {
    for (let first = from.col, end = first + 1; first < to.col; first = end++) {
      while (end < to.col && cells[row * cols + end] === cells[row * cols + first]) end++;
      if (cells[row * cols + first]) area.rect(first - 0.5, row - 0.5, end - first, 1);
    }
  }
  return area;
}

/** `aside` moves it off the middle of its cells, so that two routes can share them. */
function lineThrough(poses: Pose[], aside: number): Path2D {
  const line = new Path2D();
  for (const { row, col } of poses) line.lineTo(col + aside, row + aside);
  return line;
}
