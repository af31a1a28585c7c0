// What the board shows for a game, whatever its size on the screen.
import { type Cell, contains, headOf, type Maze, type Pose } from "../maze";
import type { Game } from "../state/game";
import type { Visit } from "../state/search";
import { wayTo } from "../state/watched";

export interface Picture {
  /** Poses whose cells are shaded. */
  covered: Pose[];
  route: Pose[];
  /** A wrong solution's route. */
  rival?: Pose[];
  /** The other end of the move that is shown. */
  ghost?: Pose;
  queued?: Visit[];
  numbered?: Visit[];
  obstacles: Cell[];
}

const liesWithin = (maze: Maze, pose: Pose) => contains(maze, pose) && contains(maze, headOf(pose));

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
    case "judge": {
      const { example, sighting } = game;
      const route = solution.answer < 0 ? [] : solution.poses;
      const obstacles = example?.wall ? [example.wall] : [];
      if (!example || !sighting) return { covered: [], route, rival: example?.poses, obstacles };
      const isMissed = sighting.kind === "missed";
      const way = wayTo(example.steps, step);
      return {
        covered: example.poses.slice(0, step + 1).filter((pose) => liesWithin(game.maze, pose)),
        route,
        rival: isMissed ? way.slice(0, -1) : way,
        ghost: isMissed ? sighting.pose : sighting.from,
        obstacles: sighting.kind === "illegal" ? obstacles : [],
      };
    }
  }
}
