// The search as a lesson: the pose that is taken, each move tried from it, and the queue.
import { element, make, setText } from "../dom";
import type { Page } from "../page";
import type { Search, Try, Visit } from "../state/search";
import type { Words } from "../words";

const MOST_SHOWN = 12;
const ARROWS = { R: "→", D: "↓", C: "↻", A: "↺" };

function describeStep(words: Words, search: Search, step: number): string {
  const taken = search.takenAt(step);
  if (!taken) return words.search.intro;
  if (taken === search.arrival) return words.search.arrived(taken.distance);
  if (step === search.lastStep) return words.search.ranEmpty(step);
  return words.search.took(taken.pose, taken.distance);
}

function describeTry(words: Words, { move, outcome, obstacle, visit, isNew }: Try): HTMLElement {
  let result = outcome === "wall" ? words.search.wall(obstacle) : words.search.edge;
  if (visit)
    result = isNew
      ? words.search.queued(visit.pose, visit.distance)
      : words.search.seen(visit.pose);
  return make(
    "li",
    isNew ? "taken" : "",
    make("b", "", `${ARROWS[move]} ${words.labels[move]}${words.search.colon}`),
    result,
  );
}

function describeQueue(words: Words, queue: Visit[]): HTMLElement[] {
  const shown = queue
    .slice(0, MOST_SHOWN)
    .map(({ pose }) => make("li", pose.vertical ? "upright" : "flat", words.search.pose(pose)));
  if (queue.length > MOST_SHOWN) shown.push(make("li", "more", `+${queue.length - MOST_SHOWN}`));
  return shown.length ? shown : [make("li", "", words.search.empty)];
}

export function enableLesson(page: Page): void {
  page.renderers.push((words) => {
    if (page.game.mode !== "search") return;
    const { search, step } = page.game;
    const tries = search.triesAt(step).map((tried) => describeTry(words, tried));
    const aside = step === 0 ? words.search.method : words.search.traced;
    setText("status", describeStep(words, search, step));
    element("tries").replaceChildren(...(tries.length ? tries : [make("li", "aside", aside)]));
    element("queue").replaceChildren(...describeQueue(words, search.queueAfter(step)));
    setText(
      "distance-hint",
      page.board.showsDistances ? words.search.numbers : words.search.zoomIn,
    );
  });
}
