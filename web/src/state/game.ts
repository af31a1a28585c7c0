// What is on the board, in each mode. It knows nothing of the document.
import { follow, solve, type Solution } from "../library";
import { type Cell, isSameMaze, type Maze, type Move, type Pose, START } from "../maze";
import { Search } from "./search";
import { Steering } from "./steering";
import { type SearchStep, stepOfFinding, stepsOf, type Watched } from "./watched";

export type Mode = "route" | "search" | "steer" | "judge";

/** What the judge found that a solution does on one maze. */
export interface Example {
  maze: Maze;
  /** Its route, up to the move that goes wrong. Empty if that is not known. */
  moves: Move[];
  /** Where that move takes it, unless it is one that the solution never makes. */
  strayed?: Pose;
  wall?: Cell;
  /** If its search was seen, that is what is stepped through. */
  watched?: Watched;
}

export class Game {
  mode: Mode = "route";
  solution: Solution;
  readonly steering: Steering;
  private steps = { route: 0, search: 0, steer: 0, judge: 0 };
  private searched?: Search;
  private shown?: Example & { poses: Pose[]; steps: SearchStep[] };

  constructor(public maze: Maze) {
    this.solution = solve(maze);
    this.steering = new Steering(maze);
  }

  shows(maze: Maze): boolean {
    return isSameMaze(maze, this.maze);
  }

  setMaze(maze: Maze, isNew = false): void {
    if (this.shows(maze)) return;
    this.maze = maze;
    this.solution = solve(maze);
    this.steering.setMaze(maze, isNew);
    this.searched = undefined;
    this.steps = { route: 0, search: 0, steer: 0, judge: 0 };
  }

  get search(): Search {
    return (this.searched ??= new Search(this.maze));
  }

  /** It is shown only while its own maze is on the board. */
  get example() {
    return this.shown && this.shows(this.shown.maze) ? this.shown : undefined;
  }

  setExample(example?: Example): void {
    const strayed = example?.strayed ? [example.strayed] : [];
    const steps = example?.watched ? stepsOf(example.watched) : [];
    this.shown = example && {
      ...example,
      steps,
      poses: example.watched
        ? steps.map(({ kind, pose, from }) => (kind === "missed" ? from : pose))
        : [...follow(example.maze, example.moves), ...strayed],
    };
    this.steps.judge = example?.watched ? stepOfFinding(steps, example.watched) : 0;
  }

  /** The step of the solution's own search that is on the board. */
  get sighting(): SearchStep | undefined {
    return this.example?.steps[this.steps.judge];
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
