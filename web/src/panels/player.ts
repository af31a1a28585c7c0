// Stepping and playing: through the route, through the search, or through a solution's route.
import { element, setText } from "../dom";
import type { Page } from "../page";

/** A longer search plays a level at a time. */
const MOST_SINGLE_STEPS = 200;

export function play(page: Page): void {
  const { game } = page;
  const byLevel = game.mode === "search" && game.lastStep > MOST_SINGLE_STEPS;
  const frames = byLevel ? (game.search.takenAt(game.lastStep)?.distance ?? 1) : game.lastStep;
  const advance = () => {
    game.goTo(byLevel ? game.search.endOfLevel(game.step) : game.step + 1);
    if (game.step === game.lastStep) page.act(() => {});
    else page.render();
  };
  page.act(() => {
    if (game.step === game.lastStep) game.goTo(0);
    page.player = window.setInterval(advance, Math.max(30, Math.min(450, 15000 / frames)));
  });
}

export function enablePlayer(page: Page): void {
  const { game } = page;
  const goTo = (step: number) => page.act(() => game.goTo(step));
  element("first").onclick = () => goTo(0);
  element("back").onclick = () => goTo(game.step - 1);
  element("forward").onclick = () => goTo(game.step + 1);
  element("level").onclick = () => goTo(game.search.endOfLevel(game.step));
  element("play").onclick = () => (page.player ? goTo(game.step) : play(page));
  element("step").oninput = () => goTo(element("step").valueAsNumber);

  page.renderers.push((words) => {
    setText("play", words.labels[page.player ? "pause" : "play"]);
    element("step").max = String(game.lastStep);
    element("step").value = String(game.step);
    if (game.mode === "judge") element("player").hidden = game.lastStep === 0;
    if (game.mode !== "route") return;
    const { answer, moves } = game.solution;
    const move = moves[game.step - 1];
    const atStart = answer < 0 ? words.atStartWithNoRoute : words.atStart;
    setText("status", move ? words.move(game.step, moves.length, words.labels[move]) : atStart);
  });
}
