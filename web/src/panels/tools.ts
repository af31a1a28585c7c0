// Ways to get a maze: its size, the examples, the generator, pasting and links.
import { linkTo, mazeInAddress } from "../address";
import { element, isTyping } from "../dom";
import { generate, read, solve } from "../library";
import { fromLink } from "../link";
import { asJson, EXAMPLES, isWall, makeMaze, MAX_BOARD_SIDE, type Maze } from "../maze";
import type { Page } from "../page";
import type { Phrase } from "../words";

/** In the order of snakemaze_kind. */
const KINDS = ["scatter", "rooms", "corridor", "decoy", "unsolvable"] as const;
const MOST_SEEDS = 300;

type Kind = (typeof KINDS)[number];
type Size = [rows: number, cols: number];

/** A small maze is often all route, with nothing left of its kind to see. */
function showsKind(maze: Maze, kind: Kind): boolean {
  const walls = maze.walls.reduce((sum, wall) => sum + wall, 0);
  if (kind === "decoy") return solve(maze).answer > maze.rows + maze.cols - 3;
  return walls >= (kind === "rooms" ? Math.max(4, maze.walls.length / 10) : 1);
}

/** The last seeds that it tries are fixed, so that a size which worked once always does. */
function generateShowing(kind: Kind, [rows, cols]: Size, isRandom: boolean): Maze | undefined {
  for (let tries = isRandom ? 0 : MOST_SEEDS; tries < 2 * MOST_SEEDS; tries++) {
    const seed = tries < MOST_SEEDS ? Math.random() * 2 ** 32 : tries;
    const maze = generate(KINDS.indexOf(kind), rows, cols, seed);
    if (showsKind(maze, kind)) return maze;
  }
  return undefined;
}

/** The shorter side grows until the kind fits. */
function sizeThatFits(kind: Kind, [rows, cols]: Size): Size {
  const larger: Size = rows <= cols ? [rows + 1, cols] : [rows, cols + 1];
  return generateShowing(kind, larger, false) ? larger : sizeThatFits(kind, larger);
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

  /** The maze goes back to what it was before a size was typed. That stays, to be corrected. */
  function refuse(phrase: Phrase): void {
    const typed = sides.map((side) => side.value);
    if (resized && isResized()) page.replaceMaze(resized.from);
    sides.forEach((side, index) => (side.value = typed[index] ?? ""));
    page.tell(phrase, "maze", true);
  }

  function wantedSize(): Size | undefined {
    if (sides.every((side) => side.validity.valid))
      return [sides[0].valueAsNumber, sides[1].valueAsNumber];
    refuse((words) => words.badSize(MAX_BOARD_SIDE));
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
    const kind = element<HTMLSelectElement>("kind").value as Kind;
    if (!size) return;
    const maze = generateShowing(kind, size, true);
    if (maze) return open(maze, isResized());
    const enough = sizeThatFits(kind, size);
    refuse((words) => words.tooSmall(words.labels[kind], size.join(" × "), enough.join(" × ")));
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
