// The address always holds the maze on the board, or nothing while that is the first example.
import { fromLink, toLink } from "./link";
import { EXAMPLES, isSameMaze, type Maze } from "./maze";

let retry: number | undefined;

/** Undefined for a damaged link. */
export function mazeInAddress(): Maze | undefined {
  return location.hash ? fromLink(location.hash.slice(1)) : EXAMPLES[0];
}

export function linkTo(maze: Maze): string {
  return new URL(`#${toLink(maze)}`, location.href).href;
}

export function showInAddress(maze: Maze, isNewEntry: boolean): void {
  clearTimeout(retry);
  const shown = mazeInAddress();
  if (shown && isSameMaze(shown, maze)) return;
  // A browser ignores or refuses changes that come too fast.
  retry = window.setTimeout(() => showInAddress(maze, false), 1000);
  try {
    history[isNewEntry ? "pushState" : "replaceState"](null, "", linkTo(maze));
  } catch {
    return;
  }
}
