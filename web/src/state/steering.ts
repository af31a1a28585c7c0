// The user's own run through the maze.
import { type Attempt, attempt, follow } from "../library";
import { type Cell, headOf, isGoal, type Maze, type Move, type Pose, START } from "../maze";
import type { Phrase, Words } from "../words";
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
  /** A new wall may cut these short. They are kept, so that undoing it brings the run back. */
  private moves: Move[] = [];
  private takenBack: Move[] = [];
  private runs = new WeakMap<Maze, Move[]>();
  private outlook?: Search;

  constructor(private maze: Maze) {}

  get snake(): Pose {
    return this.poses.at(-1) ?? START;
  }

  get hasArrived(): boolean {
    return isGoal(this.maze, this.snake);
  }

  /** The moves that are legal on this maze. */
  private get made(): Move[] {
    return this.moves.slice(0, this.poses.length - 1);
  }

  /** An edit keeps the run. A new maze has none, and one that comes back has its own. */
  setMaze(maze: Maze, isNew: boolean): void {
    this.runs.set(this.maze, this.moves);
    this.maze = maze;
    this.setMoves(this.runs.get(maze) ?? (isNew ? [] : this.moves));
  }

  private setMoves(moves: Move[], takenBack: Move[] = []): void {
    this.takenBack = takenBack;
    this.moves = moves;
    this.poses = follow(this.maze, moves);
    this.refusal = this.outlook = undefined;
  }

  /** With no move, the user tried to go up or left. */
  steer(move?: Move): void {
    if (this.hasArrived) return;
    const tried = move && attempt(this.maze, this.snake, move);
    if (!move || !tried) {
      this.refusal = { why: (words) => words.backwards };
    } else if (tried.outcome === "moved") {
      this.setMoves([...this.made, move]);
    } else {
      const wall = tried.outcome === "wall" ? tried.obstacle : undefined;
      this.refusal = { why: (words) => whyRefused(words, move, tried), wall };
    }
  }

  takeBack(): void {
    this.setMoves(this.made.slice(0, -1), [...this.made.slice(-1), ...this.takenBack]);
  }

  redo(): void {
    this.setMoves([...this.made, ...this.takenBack.slice(0, 1)], this.takenBack.slice(1));
  }

  get hasMoved(): boolean {
    return this.poses.length > 1;
  }

  get canRedo(): boolean {
    return this.takenBack.length > 0;
  }

  restart(): void {
    this.setMoves([]);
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
