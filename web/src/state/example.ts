// What the judge found that a solution does on one maze, to be stepped through.
import { follow } from "../library";
import { type Cell, isSamePose, makeMaze, type Maze, type Move, type Pose, START } from "../maze";

/** As in diagnose/watch/replay.h. */
export interface Step {
  kind:
    | "starts"
    | "reaches"
    | "illegal"
    | "missed"
    | "broken"
    | "wrongEntry"
    | "answers"
    | "crashes"
    | "goesOn";
  pose: Pose;
  /** The index of the step whose pose it came from, or -1. */
  parent: number;
  line: number;
}

/** Of the solution's table, with the true value. Either may have no count. */
export interface Entry {
  pose: Pose;
  value?: number;
  right?: number;
  /** A doubtful value may be the code's own mark for no count. */
  state: "right" | "wrong" | "doubtful";
}

/** As bridge/page_example.c writes it. */
export interface ExampleData {
  grid: number[][];
  /** Its answer, if that is an integer. */
  got?: string;
  wall?: Cell;
  /** If a mistake was inferred: the route up to the move that goes wrong, and where that leads. */
  moves?: string;
  strayed?: Pose;
  /** If the code was watched. */
  steps?: Step[];
  isRecursion?: boolean;
  table?: Entry[];
}

export class Example {
  readonly maze: Maze;
  readonly steps: Step[];
  /** Where the snake is at each step. */
  readonly poses: Pose[];

  constructor(readonly data: ExampleData) {
    const { grid, moves = "", strayed, steps = [] } = data;
    this.maze = makeMaze(grid.length, grid.length, ({ row, col }) => grid[row]?.[col] === 1);
    this.steps = steps;
    const route = follow(this.maze, [...moves] as Move[]).concat(strayed ?? []);
    const seen = steps.map((step) => (step.kind === "missed" ? this.from(step) : step.pose));
    this.poses = steps.length ? seen : route;
  }

  /** The step that the finding is about. */
  get fault(): number {
    const last = this.steps.length - 1;
    return Math.max(0, this.steps[last]?.kind === "goesOn" ? last - 1 : last);
  }

  from(step: Step): Pose {
    return this.steps[step.parent]?.pose ?? START;
  }

  /** The poses by which the code came to a step. In a recursion, they are the open calls. */
  wayTo(step: Step): Pose[] {
    const way = [];
    for (let at: Step | undefined = step; at; at = this.steps[at.parent]) way.push(at.pose);
    return way.reverse();
  }

  isRepeat(step: Step): boolean {
    return this.steps.find(({ pose }) => isSamePose(pose, step.pose)) !== step;
  }

  entryAt(pose: Pose): Entry | undefined {
    return this.data.table?.find((entry) => isSamePose(entry.pose, pose));
  }
}
