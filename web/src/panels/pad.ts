// Steering, by buttons and by keys.
import { all, element, isTyping, setText } from "../dom";
import type { Move } from "../maze";
import type { Page } from "../page";

const KEYS: Record<string, Move> = { arrowright: "R", arrowdown: "D", c: "C", a: "A" };

export function enablePad(page: Page): void {
  const { game } = page;
  const { steering } = game;
  for (const button of all("[data-move]")) {
    button.onclick = () => page.act(() => steering.steer(button.dataset.move as Move));
  }
  element("take-back").onclick = () => page.act(() => steering.takeBack());
  element("restart").onclick = () => page.act(() => steering.restart());
  document.addEventListener("keydown", (event) => {
    if (game.mode !== "steer" || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const key = event.key.toLowerCase();
    if (key === "backspace") page.act(() => steering.takeBack());
    else if (KEYS[key] || key.startsWith("arrow")) page.act(() => steering.steer(KEYS[key]));
    else return;
    event.preventDefault();
  });

  page.renderers.push((words) => {
    const isSteering = game.mode === "steer";
    const isStuck = isSteering && game.solution.answer >= 0 && steering.isInDeadEnd;
    element("status").classList.toggle(
      "problem",
      isSteering && (Boolean(steering.refusal) || isStuck),
    );
    if (isSteering) setText("status", steering.status(words, game.solution.answer));
  });
}
