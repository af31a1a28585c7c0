// The page's state, and all that can change it. It knows nothing of the document.
import { attempt, solve, type Solution } from "./library";
import { type Cell, isGoal, type Maze, type Move, type Pose, START } from "./maze";
import type { Words } from "./words";

export type Mode = "route" | "search" | "steer";

/** Text that is put into words when it is shown, so that it follows a change of language. */
export type Phrase = (words: Words) => string;

export class Game {
  mode: Mode = "route";
  step = 0;
  steered: Pose[] = [START];
  /** Why the last move was refused, and the wall to blame. */
  refusal?: { why: Phrase; wall?: Cell };
  solution: Solution;

  constructor(public maze: Maze) {
    this.solution = solve(maze);
  }

  setMaze(maze: Maze): void {
    this.maze = maze;
    this.solution = solve(maze);
    this.setMode(this.mode);
  }

  setMode(mode: Mode): void {
    this.mode = mode;
    this.step = 0;
    this.steered = [START];
    this.refusal = undefined;
  }

  /** The search stops at the goal, as a solution would. */
  get lastStep(): number {
    const { answer, moves, levels } = this.solution;
    return this.mode === "search" && answer < 0 ? levels.length - 1 : moves.length;
  }

  goTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.lastStep));
  }

  get snake(): Pose {
    return (this.mode === "steer" ? this.steered.at(-1) : this.solution.poses[this.step]) ?? START;
  }

  get showsReach(): boolean {
    return this.mode === "search" || (this.mode === "route" && this.solution.answer < 0);
  }

  steer(move: Move): void {
    const { outcome, pose, obstacle } = attempt(this.maze, this.snake, move);
    this.refusal = undefined;
    if (outcome === "moved") {
      this.steered.push(pose);
    } else if (outcome === "wall") {
      const phrase = move === "R" || move === "D" ? "wall" : "rotationWall";
      this.refusal = { why: (words) => words[phrase](obstacle), wall: obstacle };
    } else {
      this.refusal = {
        why: (words) => (outcome === "edge" ? words.edge : words.orientation(pose.vertical)),
      };
    }
  }

  undo(): void {
    if (this.steered.length > 1) this.steered.pop();
    this.refusal = undefined;
  }

  /** The walls that stop the snake where it is. */
  get obstacles(): Cell[] {
    if (this.refusal?.wall) return [this.refusal.wall];
    const end = this.solution.poses.at(-1);
    if (this.mode !== "route" || this.solution.answer >= 0 || !end) return [];
    return (["R", "D"] as const)
      .map((move) => attempt(this.maze, end, move))
      .filter(({ outcome }) => outcome === "wall")
      .map(({ obstacle }) => obstacle);
  }

  explanation(words: Words): string {
    const { answer, poses } = this.solution;
    const slides = this.maze.rows + this.maze.cols - 3;
    return answer < 0 ? words.stuck(poses.at(-1) ?? START) : words.sum(slides, answer - slides);
  }

  status(words: Words): string {
    const { answer, moves, levels } = this.solution;
    if (this.mode === "route") {
      const move = moves[this.step - 1];
      return move ? words.move(this.step, moves.length, words.labels[move]) : words.atStart;
    }
    if (this.mode === "search") {
      const level = levels[this.step] ?? [];
      const vertical = level.filter((pose) => pose.vertical).length;
      return words.frontier(this.step, level.length - vertical, vertical);
    }
    const count = this.steered.length - 1;
    if (this.refusal) return this.refusal.why(words);
    return isGoal(this.maze, this.snake) ? words.arrived(count, answer) : words.steered(count);
  }
}
