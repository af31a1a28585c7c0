// Ways to get a maze: its size, the examples, the generator, pasting and links.
import { linkTo, mazeInAddress } from "../address";
import { element, isTyping } from "../dom";
import { generate, read, solve } from "../library";
import { fromLink } from "../link";
import { asJson, EXAMPLES, isWall, makeMaze, MAX_BOARD_SIDE, type Maze } from "../maze";
import type { Page } from "../page";

/** In the order of snakemaze_kind. */
const KINDS = ["scatter", "rooms", "corridor", "decoy", "unsolvable"] as const;
const MOST_SEEDS = 300;

/** A small maze is often all route, with nothing left of its kind to see. */
function showsKind(maze: Maze, kind: (typeof KINDS)[number]): boolean {
  const walls = maze.walls.reduce((sum, wall) => sum + wall, 0);
  if (kind === "decoy") return solve(maze).answer > maze.rows + maze.cols - 3;
  return walls >= (kind === "rooms" ? Math.max(4, maze.walls.length / 10) : 1);
}

export function enableTools(page: Page): void {
  const { game } = page;
  const sides = [element("rows"), element("cols")] as const;

  /** A typed size is a step on the way to another, or to Generate, so those take its place. */
  let resized: { from: Maze; to: Maze } | undefined;
  const isResized = () => resized?.to === page.history.present;

  function open(maze: Maze, replaces = false): void {
    page.dismiss();
    if (replaces) page.replaceMaze(maze);
    else page.setMaze(maze, "new");
    showSize();
    page.revealBoard();
  }

  function showSize(): void {
    sides[0].value = String(game.maze.rows);
    sides[1].value = String(game.maze.cols);
  }

  /** A size that is refused stays in its field, to be mended. */
  function wantedSize(): [number, number] | undefined {
    if (sides.every((side) => side.validity.valid))
      return [sides[0].valueAsNumber, sides[1].valueAsNumber];
    page.tell((words) => words.badSize(MAX_BOARD_SIDE), "maze", true);
    return undefined;
  }

  function resize(): void {
    const size = wantedSize();
    if (!size) return;
    const from = resized && isResized() ? resized.from : game.maze;
    const to = makeMaze(...size, (cell) => isWall(from, cell));
    page.dismiss();
    if (isResized()) page.replaceMaze(to);
    else page.setMaze(to, "new");
    resized = { from, to };
  }

  function generateOne(): void {
    const size = wantedSize();
    const kind = element<HTMLSelectElement>("kind").value as (typeof KINDS)[number];
    if (!size) return;
    for (let tries = 0; tries < MOST_SEEDS; tries++) {
      const maze = generate(KINDS.indexOf(kind), ...size, Math.random() * 2 ** 32);
      if (showsKind(maze, kind)) return open(maze, isResized());
    }
    page.tell((words) => words.tooSmall(words.labels[kind], ...size), "maze", true);
  }

  function load(text: string, place: "stage" | "share"): void {
    const link = /(?:^\W*|#)(1\.\d+x\S*)/.exec(text)?.[1];
    const linked = link && fromLink(link);
    const reading = linked ? ({ kind: "maze", maze: linked, count: 1 } as const) : read(text);
    if (reading.kind === "maze") {
      open(reading.maze);
      if (reading.count > 1) page.tell((words) => words.loaded(reading.count));
      else page.announce((words) => words.loaded(1));
    } else if (reading.kind === "large") {
      page.tell((words) => words.badSize(MAX_BOARD_SIDE), place, true);
    } else {
      page.tell((words) => (link ? words.badLink : words.badPaste(reading)), place, true);
    }
  }

  async function copy(text: string, needsPage = false): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      page.tell((words) => (needsPage ? words.copiedFromDisk : words.copied), "share");
    } catch {
      element("copied").hidden = false;
      element("copied").value = text;
      element("copied").select();
      page.tell((words) => words.copyYourself, "share");
    }
  }

  function followAddress(): void {
    const maze = mazeInAddress();
    page.setMaze(maze ?? game.maze, "edit");
    if (!maze) page.tell((words) => words.badLink, "stage", true);
  }

  sides[0].onchange = sides[1].onchange = resize;
  element("example1").onclick = () => open(EXAMPLES[0]);
  element("example2").onclick = () => open(EXAMPLES[1]);
  element("clear").onclick = () => open(makeMaze(game.maze.rows, game.maze.cols, () => false));
  element("generate").onclick = generateOne;
  element("load").onclick = () => load(element("text").value, "share");
  element("copy-json").onclick = () => void copy(asJson(game.maze));
  element("copy-link").onclick = () => void copy(linkTo(game.maze), location.protocol === "file:");
  // In a field, a paste is ordinary typing. Anywhere else it is a maze.
  document.onpaste = (event) => {
    if (!isTyping(event)) load(event.clipboardData?.getData("text") ?? "", "share");
  };
  window.onhashchange = followAddress;

  let sized: Maze | undefined;
  page.renderers.push((words) => {
    element("text").placeholder = words.labels.paste;
    if (sized?.rows !== game.maze.rows || sized.cols !== game.maze.cols) showSize();
    sized = game.maze;
  });
  followAddress();
}
