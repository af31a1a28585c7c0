// Drawing walls with a mouse, a finger or the keyboard.
import type { Board } from "./board";
import type { Game, Phrase } from "./game";
import { type Cell, contains, isStart, isWall, type Maze } from "./maze";

export interface Page {
  setMaze(maze: Maze): void;
  tell(phrase: Phrase): void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function enableDrawing(
  canvas: HTMLCanvasElement,
  board: Board,
  game: Game,
  page: Page,
): void {
  /** Sets every cell on a line, so that a quick stroke leaves no gaps. */
  function paint(from: Cell, to: Cell, wall: boolean): void {
    const maze = { ...game.maze, walls: game.maze.walls.slice() };
    const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
    for (let step = 0; step <= steps; step++) {
      const row = Math.round(from.row + ((to.row - from.row) * step) / steps);
      const col = Math.round(from.col + ((to.col - from.col) * step) / steps);
      if (contains(maze, { row, col }) && !isStart({ row, col })) {
        maze.walls[row * maze.cols + col] = Number(wall);
      }
    }
    if (maze.walls.some((cell, index) => cell !== game.maze.walls[index])) page.setMaze(maze);
    if (wall && isStart(to)) page.tell((words) => words.startStaysFree);
  }

  let drag: { last: Cell; wall: boolean } | undefined;
  canvas.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const cell = board.cellAt(event);
    board.cursor = undefined;
    canvas.setPointerCapture(event.pointerId);
    drag = { last: cell, wall: !isWall(game.maze, cell) };
    paint(cell, cell, drag.wall);
  };
  canvas.onpointermove = (event) => {
    if (drag) paint(drag.last, (drag.last = board.cellAt(event)), drag.wall);
  };
  canvas.onlostpointercapture = () => (drag = undefined);

  canvas.onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (game.mode === "steer" || !(arrow || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    const from =
      board.cursor && contains(game.maze, board.cursor) ? board.cursor : { row: 0, col: 0 };
    const next = arrow ? { row: from.row + arrow[0], col: from.col + arrow[1] } : from;
    const cell = (board.cursor = contains(game.maze, next) ? next : from);
    if (!arrow) paint(cell, cell, !isWall(game.maze, cell));
    const wall = isWall(game.maze, cell);
    if (arrow || !isStart(cell)) page.tell((words) => words.cursor(cell, wall));
  };
  canvas.onblur = () => {
    board.cursor = undefined;
    board.draw();
  };
}
