// Which part of the maze is in the frame, and how large. Points are in pixels from the frame's
// top left corner.
import type { Cell, Maze } from "../maze";

export interface Point {
  x: number;
  y: number;
}

/** Room for the row and column numbers. */
const GUTTER = { x: 24, y: 18 };
const LARGEST_CELL = 120;

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

export class Viewport {
  /** Of a cell, in pixels. */
  size = 1;
  /** The board's place in the frame. */
  box = { x: 0, y: 0, width: 0, height: 0 };
  /** The cells that are scrolled out of sight, above and to the left. */
  origin: Cell = { row: 0, col: 0 };
  private zoom = 1;
  private fitted = 1;
  private maze = { rows: 2, cols: 2 };
  private room = { width: 1, height: 1 };

  get isZoomed(): boolean {
    return this.zoom > 1;
  }

  get canZoomIn(): boolean {
    return this.size < LARGEST_CELL - 0.01;
  }

  fit({ rows, cols }: Maze, width: number, height: number): void {
    if (rows !== this.maze.rows || cols !== this.maze.cols) this.zoom = 1;
    this.maze = { rows, cols };
    this.room = { width: width - GUTTER.x - 2, height: height - GUTTER.y - 2 };
    this.fitted = Math.min(this.room.width / cols, this.room.height / rows, LARGEST_CELL);
    this.settle();
  }

  private settle(): void {
    const { rows, cols } = this.maze;
    this.zoom = clamp(this.zoom, 1, LARGEST_CELL / this.fitted);
    const size = (this.size = this.fitted * this.zoom);
    const width = Math.min(cols * size, this.room.width);
    const height = Math.min(rows * size, this.room.height);
    const x = Math.round(GUTTER.x + (this.room.width - width) / 2);
    this.box = { x, y: Math.round(GUTTER.y + (this.room.height - height) / 2), width, height };
    this.origin.row = clamp(this.origin.row, 0, rows - height / size);
    this.origin.col = clamp(this.origin.col, 0, cols - width / size);
  }

  /** With fractions. */
  private placeAt({ x, y }: Point): Cell {
    const { origin, box, size } = this;
    return { row: origin.row + (y - box.y) / size, col: origin.col + (x - box.x) / size };
  }

  cellAt(point: Point): Cell {
    const { row, col } = this.placeAt(point);
    return { row: Math.floor(row), col: Math.floor(col) };
  }

  /** The centre of a cell. */
  pointOf({ row, col }: Cell): Point {
    const { origin, box, size } = this;
    return {
      x: box.x + (col + 0.5 - origin.col) * size,
      y: box.y + (row + 0.5 - origin.row) * size,
    };
  }

  /** The first cell in sight, and the one after the last. */
  get visible(): [Cell, Cell] {
    const { x, y, width, height } = this.box;
    const end = this.placeAt({ x: x + width, y: y + height });
    const { rows, cols } = this.maze;
    return [
      this.cellAt({ x, y }),
      { row: Math.min(Math.ceil(end.row), rows), col: Math.min(Math.ceil(end.col), cols) },
    ];
  }

  panBy(right: number, down: number): void {
    this.origin.col -= right / this.size;
    this.origin.row -= down / this.size;
    this.settle();
  }

  /** Keeps what is at `anchor` where it is. */
  zoomBy(factor: number, anchor: Point): void {
    const before = this.placeAt(anchor);
    this.zoom *= factor;
    this.settle();
    const after = this.placeAt(anchor);
    this.panBy((after.col - before.col) * this.size, (after.row - before.row) * this.size);
  }

  /** Pans no further than it takes to see a cell and those around it. */
  reveal({ row, col }: Cell): void {
    const { origin, box, size } = this;
    origin.row = clamp(origin.row, row + 2.5 - box.height / size, row - 0.5);
    origin.col = clamp(origin.col, col + 2.5 - box.width / size, col - 0.5);
    this.settle();
  }
}
