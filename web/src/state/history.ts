// Undo and redo, for every change to the maze.
import { isSameMaze, type Maze } from "../maze";

const MOST_KEPT = 500;

export class MazeHistory {
  private past: Maze[] = [];
  private future: Maze[] = [];

  constructor(public present: Maze) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Returns whether it was a change. */
  record(maze: Maze): boolean {
    if (isSameMaze(maze, this.present)) return false;
    this.past = [...this.past.slice(-MOST_KEPT), this.present];
    this.future = [];
    this.present = maze;
    return true;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: Maze[], to: Maze[]): void {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.present);
    this.present = maze;
  }
}
