// What a mouse, fingers and the keyboard do on the board.
//
//            mouse          one finger                  two fingers
//   draw     press or drag  tap; drag, with the pencil
//   pan      wheel, Shift   swipe, once zoomed          move
//   zoom     Ctrl + wheel                               pinch
//
// Otherwise a swipe or the wheel scrolls the page. Nothing draws while the user is steering, or
// is partway through a search.
import { type Cell, contains, isStart, isWall, type Maze } from "../maze";
import type { Page } from "../page";
import type { Point } from "../board/viewport";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const ZOOM_KEYS: Record<string, number> = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 };
/** A finger that moves further than this many pixels is not tapping. */
const TAP_SLOP = 8;

/** Sets every cell on a line, so that a quick stroke leaves no gaps. */
function withLine(before: Maze, from: Cell, to: Cell, wall: boolean): Maze {
  const maze = { ...before, walls: before.walls.slice() };
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  for (let step = 0; step <= steps; step++) {
    const row = Math.round(from.row + ((to.row - from.row) * step) / steps);
    const col = Math.round(from.col + ((to.col - from.col) * step) / steps);
    if (contains(maze, { row, col }) && !isStart({ row, col })) {
      maze.walls[row * maze.cols + col] = Number(wall);
    }
  }
  return maze;
}

function toggle(page: Page, cell: Cell): void {
  const { maze, canDraw } = page.game;
  if (!canDraw) return page.tell((words) => words.labels.locked);
  page.game.setMaze(withLine(maze, cell, cell, !isWall(maze, cell)), true);
  page.setMaze(page.game.maze, "edit");
  if (isStart(cell)) page.tell((words) => words.startStaysFree);
}

type Gesture =
  { kind: "stroke"; last: Cell; wall: boolean } | { kind: "tap"; from: Point } | { kind: "pan" };

function enablePointers(page: Page): void {
  const { board, game } = page;
  const { canvas, view } = board;
  const pointers = new Map<number, Point>();
  let gesture: Gesture = { kind: "pan" };

  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = board.frame.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };

  /** A stroke reaches the history only when it ends, as one change. */
  function continueStroke(cell: Cell): void {
    if (gesture.kind !== "stroke") return;
    const maze = withLine(game.maze, gesture.last, cell, gesture.wall);
    gesture.last = cell;
    page.act(() => game.setMaze(maze, true));
  }

  function abandon(): void {
    if (gesture.kind === "stroke") page.act(() => game.setMaze(page.history.present));
    gesture = { kind: "pan" };
  }

  canvas.onpointerdown = (event) => {
    if (event.button > 1) return;
    // A size that was typed takes effect as its field is left, and this press was not aimed at that.
    const aimedAt = game.maze;
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (game.maze !== aimedAt) return;
    const point = pointOf(event);
    const cell = view.cellAt(point);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    board.showsCursor = false;
    if (pointers.size > 1 || game.mode === "steer" || event.button === 1 || event.shiftKey) {
      abandon();
    } else if (!game.canDraw || (event.pointerType === "touch" && !page.hasPencil)) {
      gesture = { kind: "tap", from: point };
    } else {
      gesture = { kind: "stroke", last: cell, wall: !isWall(game.maze, cell) };
      continueStroke(cell);
      if (isStart(cell)) page.tell((words) => words.startStaysFree);
    }
  };

  canvas.onpointermove = (event) => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = pointOf(event);
    const other = [...pointers.values()].find((point) => point !== before);
    const gap = (a: Point, b: Point) => Math.max(1, Math.hypot(a.x - b.x, a.y - b.y));
    pointers.set(event.pointerId, now);
    if (gesture.kind === "tap" && gap(now, gesture.from) > TAP_SLOP) abandon();
    if (gesture.kind !== "pan") return continueStroke(view.cellAt(now));
    // One finger's half of the motion, about the point between the two.
    view.panBy((now.x - before.x) / pointers.size, (now.y - before.y) / pointers.size);
    if (other) {
      const middle = { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 };
      view.zoomBy(gap(now, other) / gap(before, other), middle);
    }
    page.render();
  };

  canvas.onpointerup = (event) => {
    if (!pointers.delete(event.pointerId)) return;
    // A stray tap would take the judge's picture away.
    const hasPicture = game.mode === "judge" && game.example;
    if (gesture.kind === "tap" && hasPicture) page.tell((words) => words.judge.needsPencil);
    else if (gesture.kind === "tap") toggle(page, view.cellAt(gesture.from));
    if (gesture.kind === "stroke") page.setMaze(game.maze, "edit");
    gesture = { kind: "pan" };
  };

  // The browser has taken the finger, to scroll the page.
  canvas.onpointercancel = (event) => {
    pointers.delete(event.pointerId);
    abandon();
  };

  // Or it would take two fingers for a scroll, and never let them pinch.
  const keepPinch = (event: TouchEvent) =>
    event.touches.length > 1 && event.cancelable && event.preventDefault();
  canvas.addEventListener("touchmove", keepPinch, { passive: false });

  canvas.onwheel = (event) => {
    if (!event.ctrlKey && !view.isZoomed) return;
    event.preventDefault();
    if (event.ctrlKey)
      view.zoomBy(2 ** (-Math.max(-50, Math.min(event.deltaY, 50)) / 100), pointOf(event));
    else view.panBy(-event.deltaX, -event.deltaY);
    page.render();
  };
}

function enableKeys(page: Page): void {
  const { board, game } = page;
  board.canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [arrow, factor] = [ARROWS[event.key], ZOOM_KEYS[event.key]];
    if (factor) page.zoomBy(factor);
    if (game.mode === "steer" || !(arrow || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    const from = board.cursor;
    const next = arrow ? { row: from.row + arrow[0], col: from.col + arrow[1] } : from;
    const cell = (board.cursor = contains(game.maze, next) ? next : from);
    board.showsCursor = true;
    board.view.reveal(cell);
    if (!arrow) toggle(page, cell);
    page.announce((words) => words.cursor(cell, isWall(game.maze, cell)));
  };
  board.canvas.onfocus = board.canvas.onblur = () => {
    board.showsCursor = board.canvas.matches(":focus-visible");
    board.draw();
  };
}

export function enableGestures(page: Page): void {
  enablePointers(page);
  enableKeys(page);
}
