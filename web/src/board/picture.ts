// What the board shows for a game, whatever its size on the screen.
import { type Cell, contains, headOf, type Maze, type Pose } from "../maze";
import type { Entry } from "../state/example";
import type { Game } from "../state/game";
import type { Visit } from "../state/search";

export interface Picture {
  /** Poses whose cells are shaded. */
  covered: Pose[];
  route: Pose[];
  /** A wrong solution's route. */
  rival?: Pose[];
  /** The other end of the move that is shown, or the pose of a wrong entry. */
  ghost?: Pose;
  queued?: Visit[];
  numbered?: Visit[];
  table?: Entry[];
  obstacles: Cell[];
}

const liesWithin = (maze: Maze, pose: Pose) => contains(maze, pose) && contains(maze, headOf(pose));

function pictureOfExample({ example, solution, maze, step: index }: Game): Picture {
  const route = solution.answer < 0 ? [] : solution.poses;
  if (!example) return { covered: [], route, obstacles: [] };
  const { wall, table } = example.data;
  const obstacles = wall ? [wall] : [];
  const step = example.steps[index];
  if (table) return { covered: [], route: [], table, ghost: step?.pose, obstacles };
  if (!step) return { covered: [], route, rival: example.poses, obstacles };
  const covered = example.poses.slice(0, index + 1).filter((pose) => liesWithin(maze, pose));
  const picture = { covered, route, rival: example.wayTo(step), obstacles: [] };
  switch (step.kind) {
    case "missed":
      return { ...picture, rival: picture.rival.slice(0, -1), ghost: step.pose };
    case "illegal":
      return { ...picture, ghost: example.from(step), obstacles };
    case "reaches":
      return { ...picture, ghost: example.from(step) };
    default:
      return picture;
  }
}

export function pictureOf(game: Game): Picture {
  const { solution, steering, step } = game;
  switch (game.mode) {
    case "route": {
      const covered =
        solution.answer < 0 ? game.search.visits.map(({ pose }) => pose) : solution.poses;
      return { covered, route: solution.poses, obstacles: solution.obstacles };
    }
    case "steer": {
      const wall = steering.refusal?.wall;
      return { covered: steering.poses, route: steering.poses, obstacles: wall ? [wall] : [] };
    }
    case "search": {
      const { search } = game;
      const numbered = search.seenBy(step);
      const isOver = step === search.lastStep;
      return {
        covered: numbered.map(({ pose }) => pose),
        route: isOver ? search.route : [],
        queued: isOver ? [] : search.queueAfter(step),
        numbered,
        obstacles: search
          .triesAt(step)
          .flatMap((tried) => (tried.outcome === "wall" ? [tried.obstacle] : [])),
      };
    }
    case "judge":
      return pictureOfExample(game);
  }
}
