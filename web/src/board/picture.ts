// What the board shows for a game, whatever its size on the screen.
import type { Cell, Pose } from "../maze";
import type { Game } from "../state/game";
import type { Visit } from "../state/search";

export interface Picture {
  /** Poses whose cells are shaded. */
  covered: Pose[];
  route: Pose[];
  /** A wrong solution's route. */
  rival?: Pose[];
  queued?: Visit[];
  numbered?: Visit[];
  obstacles: Cell[];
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
    case "judge": {
      const { example } = game;
      return {
        covered: [],
        route: solution.answer < 0 ? [] : solution.poses,
        rival: example?.poses,
        obstacles: example?.wall ? [example.wall] : [],
      };
    }
  }
}
