// The user's own run through the maze.
import { type Attempt, attempt, follow } from "../library";
import { toLink } from "../link";
import { type Cell, headOf, isGoal, type Maze, type Move, type Pose, START } from "../maze";
import type { Phrase, Words } from "../words";
import { Run } from "./run";
import { Search } from "./search";

function whyRefused(words: Words, move: Move, { outcome, pose, obstacle }: Attempt): string {
  if (outcome === "wall")
    return words[move === "R" || move === "D" ? "wall" : "rotationWall"](obstacle);
  return outcome === "edge" ? words.edge : words.orientation(pose.vertical);
}

export class Steering {
  poses = [START];
  /** Why the last move was refused, and the wall to blame. */
  refusal?: { why: Phrase; wall?: Cell };
  run = new Run();
  /** Whether the user has done nothing here since the maze came. */
  isUntouched = false;
  /** By each maze's link. */
  private runs = new Map<string, Run>();
  private outlook?: Search;

  constructor(private maze: Maze) {}

  get snake(): Pose {
    return this.poses.at(-1) ?? START;
  }

  get hasArrived(): boolean {
    return isGoal(this.maze, this.snake);
  }

  /** A drawn wall keeps as much of the run as is still legal. A maze that comes back has its own. */
  setMaze(maze: Maze, isDrawn: boolean): void {
    if (!this.run.isBlank) this.runs.set(toLink(this.maze), this.run);
    const moves = isDrawn ? this.run.moves : [];
    const kept = moves.slice(0, follow(maze, moves).length - 1);
    const own = this.runs.size > 0 ? this.runs.get(toLink(maze)) : undefined;
    this.maze = maze;
    this.run = own?.moves.join("").startsWith(kept.join("")) ? own : new Run(kept);
    this.followRun();
    this.isUntouched = true;
  }

  private followRun(): void {
    this.poses = follow(this.maze, this.run.moves);
    this.refusal = this.outlook = undefined;
    this.isUntouched = false;
  }

  /** With no move, the user tried to go up or left. */
  steer(move?: Move): void {
    if (this.hasArrived) return;
    const tried = move && attempt(this.maze, this.snake, move);
    if (!move || !tried) {
      this.refusal = { why: (words) => words.backwards };
    } else if (tried.outcome === "moved") {
      this.run.add(move);
      this.followRun();
    } else {
      const wall = tried.outcome === "wall" ? tried.obstacle : undefined;
      this.refusal = { why: (words) => whyRefused(words, move, tried), wall };
    }
  }

  travel(way: "undo" | "redo"): void {
    this.run.travel(way);
    this.followRun();
  }

  takeBack(): void {
    if (this.poses.length > 1) this.run.travel("undo");
    this.followRun();
  }

  restart(): void {
    if (this.poses.length > 1) this.run.add("restart");
    this.followRun();
  }

  get isInDeadEnd(): boolean {
    return !(this.outlook ??= new Search(this.maze, this.snake)).arrival;
  }

  status(words: Words, best: number): string {
    const count = this.poses.length - 1;
    const head = headOf(this.snake);
    if (this.hasArrived) return words.arrived(count, best);
    if (head.row === this.maze.rows - 1 && head.col === this.maze.cols - 1) return words.noFinish;
    if (this.refusal) return this.refusal.why(words);
    if (best < 0) return words.steered(count) + words.hopeless;
    return words.steered(count) + (this.isInDeadEnd ? words.deadEnd : "");
  }
}
