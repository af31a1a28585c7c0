// Around the board: the answer, the tabs, undo, zoom and the legend.
import { all, element, isTyping, setText, storedForTab, travelOf } from "../dom";
import type { Page } from "../page";
import type { Mode } from "../state/game";

export function enableStage(page: Page): void {
  const { game, history, board } = page;
  const { steering } = game;
  /** In Steer they are for the moves. Only a maze that has just come, and has none, can be undone. */
  const isForMaze = (way: "undo" | "redo") => {
    if (game.mode !== "steer") return true;
    return steering.isUntouched && (way === "undo" ? steering.run.isBlank : history.canRedo);
  };
  const can = (way: "undo" | "redo") => {
    if (!isForMaze(way)) return steering.run.can(way);
    return way === "undo" ? history.canUndo : history.canRedo;
  };
  const travel = (way: "undo" | "redo") => {
    if (!can(way)) return;
    if (!isForMaze(way)) return page.act(() => steering.travel(way));
    history[way]();
    page.showPresent();
  };
  element("undo").onclick = () => travel("undo");
  element("redo").onclick = () => travel("redo");
  element("zoom-in").onclick = () => page.zoomBy(1.6);
  element("zoom-out").onclick = () => page.zoomBy(1 / 1.6);
  element("pencil").onclick = () => page.act(() => (page.hasPencil = !page.hasPencil));
  for (const tab of all("[data-mode]")) {
    tab.onclick = () => {
      page.dismiss();
      page.act(() => (game.mode = tab.dataset.mode as Mode));
    };
  }
  document.addEventListener("keydown", (event) => {
    const way = travelOf(event);
    if (!way) return;
    // A side that is typed has already changed the maze, so that is what to undo.
    if (isTyping(event) && !(event.target as Element).matches("[type=number], select")) return;
    event.preventDefault();
    travel(way);
  });
  element("to-rules").onclick = () => element("rules").scrollIntoView();
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const lastTab = all("[data-mode]").find((tab) => tab.dataset.mode === storedForTab.get("mode"));
  if (visit?.type === "reload" && lastTab) game.mode = lastTab.dataset.mode as Mode;
  addEventListener("pagehide", () => storedForTab.set("mode", game.mode));
  new ResizeObserver(() => page.render()).observe(board.frame);

  page.renderers.push((words) => {
    const { answer, why } = game.solution;
    const slides = game.maze.rows + game.maze.cols - 3;
    const { canDraw } = game;
    if (game.mode !== "steer") steering.isUntouched = false;
    setText("answer", words.answer(answer));
    setText(
      "explanation",
      answer < 0 ? words.because(why[page.language]) : words.sum(slides, answer - slides),
    );
    document.body.dataset.shows = game.mode;
    for (const tab of all("[data-mode]")) tab.ariaPressed = String(tab.dataset.mode === game.mode);
    for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.includes(game.mode);
    element("undo").disabled = !can("undo");
    element("redo").disabled = !can("redo");
    element("zoom-in").disabled = !board.view.canZoomIn;
    element("zoom-out").disabled = !board.view.isZoomed;
    element("pencil").disabled = !canDraw;
    element("pencil").ariaPressed = String(page.hasPencil && canDraw);
    const locked = game.mode === "steer" ? "steeredBoard" : "lockedBoard";
    board.canvas.ariaLabel = words.labels[canDraw ? "board" : locked];
    element("drawing-hints").hidden = !canDraw;
    element("locked-hint").hidden = canDraw || game.mode === "steer";
    board.canvas.classList.toggle("is-locked", !canDraw);
    board.canvas.classList.toggle(
      "takes-swipes",
      board.view.isZoomed || (page.hasPencil && canDraw),
    );
  });
}
