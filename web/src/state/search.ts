// A breadth-first search that keeps its every step, so that it can be shown. The library's rules
// decide each move.
import { type Attempt, attempt } from "../library";
import { isGoal, type Maze, type Move, type Pose, START } from "../maze";

export interface Visit {
  pose: Pose;
  distance: number;
  parent?: Visit;
}

export interface Try extends Attempt {
  move: Move;
  /** Where a legal move leads. */
  visit?: Visit;
  isNew: boolean;
}

const movesFrom = (pose: Pose): Move[] => ["R", "D", pose.vertical ? "A" : "C"];

export class Search {
  /** In the order in which they join the queue. */
  readonly visits: Visit[];
  readonly arrival?: Visit;
  /** How many have joined once each number of poses has been taken. */
  private joined = [1];
  private byPose: (Visit | undefined)[];

  constructor(
    private maze: Maze,
    from: Pose = START,
  ) {
    this.visits = [{ pose: from, distance: 0 }];
    this.byPose = new Array<Visit | undefined>(2 * maze.walls.length);
    this.byPose[this.keyOf(from)] = this.visits[0];
    for (const parent of this.visits) {
      if (isGoal(maze, parent.pose)) this.arrival = parent;
      for (const move of this.arrival ? [] : movesFrom(parent.pose)) {
        const { outcome, pose } = attempt(maze, parent.pose, move);
        if (outcome !== "moved" || this.byPose[this.keyOf(pose)]) continue;
        this.visits.push(
          (this.byPose[this.keyOf(pose)] = { pose, distance: parent.distance + 1, parent }),
        );
      }
      this.joined.push(this.visits.length);
      if (this.arrival) break;
    }
  }

  private keyOf({ row, col, vertical }: Pose): number {
    return 2 * (row * this.maze.cols + col) + Number(vertical);
  }

  /** Step k takes the kth pose from the queue. The last takes the goal, or leaves it empty. */
  get lastStep(): number {
    return this.joined.length - 1;
  }

  takenAt(step: number): Visit | undefined {
    return this.visits[step - 1];
  }

  seenBy(step: number): Visit[] {
    return this.visits.slice(0, this.joined[step]);
  }

  queueAfter(step: number): Visit[] {
    return this.visits.slice(step, this.joined[step]);
  }

  triesAt(step: number): Try[] {
    const taken = this.takenAt(step);
    if (!taken || taken === this.arrival) return [];
    return movesFrom(taken.pose).map((move) => {
      const tried = attempt(this.maze, taken.pose, move);
      const visit = tried.outcome === "moved" ? this.byPose[this.keyOf(tried.pose)] : undefined;
      return { ...tried, move, visit, isNew: visit?.parent === taken };
    });
  }

  /** The next step after which the queue holds just one level. */
  endOfLevel(step: number): number {
    const distance = this.visits[step]?.distance;
    while (step < this.lastStep && this.visits[step]?.distance === distance) step++;
    return step;
  }

  /** From the goal, each pose's parent leads back to the start. */
  get route(): Pose[] {
    const poses = [];
    for (let visit = this.arrival; visit; visit = visit.parent) poses.push(visit.pose);
    return poses.reverse();
  }
}
