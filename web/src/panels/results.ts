// Shows what came of judging: the report, any single run above it, and the repair.
import { element, make } from "../dom";
import type { Editor } from "../judge/editor";
import type { Conclusion, Example, Report } from "../judge/protocol";
import { describe, layOut } from "../judge/report";
import type { Maze } from "../maze";
import type { Page } from "../page";
import type { Words } from "../words";

export interface Result {
  conclusion: Conclusion;
  /** The code that it is about. */
  text: string;
  /** The only one that was run. */
  maze?: Maze;
  isBeingReplaced?: boolean;
}

export interface Results {
  /** Of judging on every maze. It stays until the next is ready. */
  whole?: Result;
  /** Of a run on one maze, or of anything else that must not take the report's place. */
  single?: Result;
  showsFix: boolean;
}

export const reportOf = (result?: Result): Report | undefined =>
  result?.conclusion.kind === "report" ? result.conclusion.report : undefined;

function setData(name: string, value?: string): void {
  if (value) element("report").setAttribute(`data-${name}`, value);
  else element("report").removeAttribute(`data-${name}`);
}

export function showResults(
  page: Page,
  editor: Editor,
  results: Results,
  show: (example: Example) => void,
): void {
  function card(result: Result, words: Words): HTMLElement {
    const summary = reportOf(result)?.summary;
    const verdict = summary?.verdict;
    const parts = describe(result.conclusion, page.language, words, show);
    const isRight = verdict === "accepted";
    // The blocks go on to say what it did on that maze.
    if (result.maze && (isRight || summary?.maze))
      parts[0] = make("p", "headline", words.judge[isRight ? "rightOnOne" : "wrongOnOne"]);
    if (verdict && result.text !== editor.text)
      return make("div", "card earlier", make("p", "mark", words.judge.earlier), ...parts);
    const tone =
      !verdict || result.maze || result.isBeingReplaced ? "" : isRight ? "right" : "wrong";
    return make("div", `card ${tone}`, ...parts);
  }

  function renderRepair(words: Words, isCurrent: boolean): void {
    const repair = results.whole?.isBeingReplaced ? undefined : reportOf(results.whole)?.repair;
    // It stays while the code is edited, so that the user can make the change by hand.
    element("repair").hidden = !repair?.code;
    element("show-repair").hidden = results.showsFix;
    element("apply-repair").hidden = !results.showsFix;
    element("apply-repair").disabled = !isCurrent;
    element("repair-earlier").hidden = isCurrent;
    const blocks = repair?.[results.showsFix ? "fix" : "hint"][page.language] ?? [];
    element("repair-text").replaceChildren(
      ...blocks.flatMap((block) => layOut(block, words, show)),
    );
  }

  let shown: unknown[] = [];
  page.renderers.push((words) => {
    if (results.single?.maze && !page.game.shows(results.single.maze)) results.single = undefined;
    if (results.single?.conclusion.kind === "unwritten" && results.single.text !== editor.text)
      results.single = undefined;
    const { whole, single } = results;
    const [wholeNow, singleNow] = [whole, single].map((result) =>
      result?.text === editor.text && !result.isBeingReplaced ? result : undefined,
    );
    const state = [whole, single, whole?.text === editor.text, singleNow, results.showsFix, words];
    if (state.every((part, index) => part === shown[index])) return;
    shown = state;
    const cards = [single, whole].flatMap((result) => (result ? card(result, words) : []));
    element("report").replaceChildren(...cards);
    renderRepair(words, Boolean(wholeNow));
    // Scripts are told only of the code that is in the editor.
    const summary = (reportOf(wholeNow) ?? reportOf(singleNow))?.summary;
    setData("verdict", summary?.verdict);
    setData("json", JSON.stringify(summary));
  });
}
