// Shows what came of judging: the report, any single run above it, and the repair.
import { all, element, make, whenChanged } from "../dom";
import { layOut } from "../judge/blocks";
import type { Editor } from "../judge/editor";
import type { Conclusion, Evidence, Report } from "../judge/protocol";
import { describe, describeWhole, evidenceOf, quote, type Reader } from "../judge/report";
import type { Maze } from "../maze";
import type { Page } from "../page";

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
  /** The part of the whole report whose lines are marked. */
  chosen?: Evidence;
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
  actions: Reader["actions"],
): void {
  const isCurrent = (result?: Result) => result?.text === editor.text && !result.isBeingReplaced;
  const readerNow = () => ({ words: page.words, language: page.language, actions });

  function card(result: Result): HTMLElement {
    const { words } = page;
    const reader = readerNow();
    const report = reportOf(result);
    const parts =
      report && !result.maze ? describeWhole(report, reader) : describe(result.conclusion, reader);
    const isRight = report?.summary.verdict === "accepted";
    // The blocks go on to say what it did on that maze.
    if (result.maze && (isRight || report?.summary.maze))
      parts[0] = make("p", "headline", words.judge[isRight ? "rightOnOne" : "wrongOnOne"]);
    if (report && result.text !== editor.text)
      return make("div", "card earlier", make("p", "mark", words.judge.earlier), ...parts);
    const tone =
      !report || result.maze || result.isBeingReplaced ? "" : isRight ? "right" : "wrong";
    return make("div", `card ${tone}`, ...parts);
  }

  function renderCards(): void {
    const cards = [results.single, results.whole].flatMap((each) => (each ? card(each) : []));
    element("report").replaceChildren(...cards);
    // Scripts are told only of the code that is in the editor.
    const current = [results.whole, results.single].filter(isCurrent);
    const summary = current.map(reportOf).find(Boolean)?.summary;
    setData("verdict", summary?.verdict);
    setData("json", JSON.stringify(summary));
  }

  function renderRepair(): void {
    const { whole, showsFix } = results;
    const repair = whole?.isBeingReplaced ? undefined : reportOf(whole)?.repair;
    // It stays while the code is edited, so that the user can make the change by hand.
    element("repair").hidden = !repair?.code;
    element("show-repair").hidden = showsFix;
    element("apply-repair").hidden = !showsFix;
    element("apply-repair").disabled = !isCurrent(whole);
    element("repair-earlier").hidden = isCurrent(whole);
    const blocks = repair?.[showsFix ? "fix" : "hint"][page.language] ?? [];
    const parts = blocks.flatMap((block) =>
      block.kind === "code" ? quote(block.text, readerNow()) : layOut(block, page.words),
    );
    element("repair-text").replaceChildren(...parts);
  }

  const [cardsChange, repairChanges] = [whenChanged(), whenChanged()];
  page.renderers.push((words) => {
    if (results.single?.maze && !page.game.shows(results.single.maze)) results.single = undefined;
    if (results.single?.conclusion.kind === "unwritten" && results.single.text !== editor.text)
      results.single = undefined;
    const { whole, single, chosen } = results;
    const ofWhole = [whole, whole?.text === editor.text, words];
    cardsChange([...ofWhole, single, isCurrent(single)], renderCards);
    repairChanges([...ofWhole, results.showsFix], renderRepair);
    const report = reportOf(whole);
    const evidence = report ? evidenceOf(report) : [];
    all("#report .evidence").forEach((section, index) => {
      const isChosen = evidence[index] === chosen && evidence.length > 1;
      section.ariaCurrent = isChosen ? "true" : null;
    });
  });
}
