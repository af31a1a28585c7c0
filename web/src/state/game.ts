// What is on the board, in each mode. It knows nothing of the document.
import { solve, type Solution } from "../library";
import { isSameMaze, type Maze, type Pose, START } from "../maze";
import type { Example } from "./example";
import { Search } from "./search";
import { Steering } from "./steering";

export type Mode = "route" | "search" | "steer" | "judge";

export class Game {
  mode: Mode = "route";
  solution: Solution;
  readonly steering: Steering;
  private steps = { route: 0, search: 0, steer: 0, judge: 0 };
  private searched?: Search;
  private shown?: Example;

  constructor(public maze: Maze) {
    this.solution = solve(maze);
    this.steering = new Steering(maze);
  }

  shows(maze: Maze): boolean {
    return isSameMaze(maze, this.maze);
  }

  setMaze(maze: Maze, isDrawn = false): void {
    if (this.shows(maze)) return;
    this.maze = maze;
    this.solution = solve(maze);
    this.steering.setMaze(maze, isDrawn);
    this.searched = undefined;
    this.steps = { route: 0, search: 0, steer: 0, judge: 0 };
  }

  get search(): Search {
    return (this.searched ??= new Search(this.maze));
  }

  /** It is shown only while its own maze is on the board. */
  get example(): Example | undefined {
    return this.shown && this.shows(this.shown.maze) ? this.shown : undefined;
  }

  setExample(example?: Example): void {
    this.shown = example;
    this.steps.judge = example?.fault ?? 0;
  }

  /** An edit would lose the user's place in a run or a search. */
  get canDraw(): boolean {
    return this.mode !== "steer" && !(this.mode === "search" && this.step > 0);
  }

  /** The poses that the snake goes through as the steps are played. */
  private get played(): Pose[] {
    return this.mode === "judge" ? (this.example?.poses ?? [START]) : this.solution.poses;
  }

  get step(): number {
    return this.steps[this.mode];
  }

  get lastStep(): number {
    return this.mode === "search" ? this.search.lastStep : this.played.length - 1;
  }

  goTo(step: number): void {
    this.steps[this.mode] = Math.max(0, Math.min(step, this.lastStep));
  }

  get snake(): Pose {
    if (this.mode === "steer") return this.steering.snake;
    return (
      (this.mode === "search" ? this.search.takenAt(this.step)?.pose : this.played[this.step]) ??
      START
    );
  }
}
