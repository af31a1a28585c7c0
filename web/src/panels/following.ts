// Ties the board to the code: the lines of the chosen finding, and what each step does on which.
import { element, setText } from "../dom";
import type { Editor } from "../judge/editor";
import { lineFinder } from "../judge/lines";
import { evidenceOf } from "../judge/report";
import { isSamePose } from "../maze";
import type { Page } from "../page";
import type { Example, Step } from "../state/example";
import type { Words } from "../words";
import { reportOf, type Results } from "./results";

function describeReach(words: Words, example: Example, step: Step): string {
  const say = words.judge.steps;
  const { line, pose } = step;
  const callers = example.wayTo(step).slice(0, -1);
  const { isRecursion } = example.data;
  const deed = isRecursion
    ? say.calls(line, pose, example.from(step), callers.length + 1)
    : say.queues(line, pose, example.from(step));
  if (step.kind === "illegal") return deed + say.isIllegal;
  if (isRecursion && callers.some((each) => isSamePose(each, pose))) return deed + say.isOpen;
  return example.isRepeat(step) ? deed + say.isRepeat : deed;
}

function describeStep(words: Words, example: Example, step: Step, answer: number): string {
  const say = words.judge.steps;
  const { kind, line, pose } = step;
  const { isRecursion, got } = example.data;
  switch (kind) {
    case "starts":
      return isRecursion ? say.firstCall(pose) : say.starts(pose);
    case "reaches":
    case "illegal":
      return describeReach(words, example, step);
    case "missed":
      return (isRecursion ? say.missesCall : say.misses)(pose, example.from(step));
    case "broken":
      return say.breaks(line, pose);
    case "wrongEntry": {
      const { value, right } = example.entryAt(pose) ?? {};
      return say.stores(line, pose, value) + say.rightEntry(right);
    }
    case "answers":
      return (got ? say.answers(line, got) : say.givesNoInteger) + say.rightAnswer(answer);
    case "crashes":
      return say.crashes(line);
    case "goesOn":
      return say.goesOn;
  }
}

export function enableFollowing(page: Page, editor: Editor, results: Results): void {
  const { game } = page;
  let followed: Step | undefined;

  function markLines(step?: Step): void {
    const { whole, single, chosen } = results;
    const report = reportOf(whole);
    // An edit to any line may have fixed a compile error.
    const isOutdated = report?.summary.verdict === "compile_error" && whole?.text !== editor.text;
    const find = isOutdated ? () => 0 : lineFinder(whole?.text ?? "", editor.text);
    const singleRun = single?.text === editor.text ? reportOf(single) : undefined;
    const lit = find(step?.line ?? 0);
    editor.mark({
      "at-fault": [...(chosen?.lines ?? []).map(find), ...(singleRun?.failure.lines ?? [])],
      "also-at-fault": (report ? evidenceOf(report) : []).flatMap(({ lines }) => lines.map(find)),
      "to-repair": (report?.repair?.lines ?? []).map(find),
      lit: [lit],
    });
    if (step !== followed) editor.reveal(lit);
    followed = step;
    setText("step-code", editor.lineText(lit).trim());
  }

  function titleOf({ judge: say }: Words, example: Example): string {
    const { whole, chosen } = results;
    const { findings = [], failure } = reportOf(whole) ?? {};
    const number = chosen ? findings.indexOf(chosen) + 1 : 0;
    const title = number ? say.finding(number, findings.length) : say.failingMaze;
    if (whole?.text !== editor.text) return title + say.ofEarlierCode;
    const isFailing = String(example.data.grid) === String(failure?.example?.grid);
    return isFailing ? title : title + say.onAnotherMaze;
  }

  page.renderers.push((words) => {
    if (game.mode !== "judge") return;
    const { example, solution } = game;
    const step = example?.steps[game.step];
    markLines(step);
    element("following").hidden = !example;
    element("table-hint").hidden = !example?.data.table;
    if (!example) return;
    setText("showing", titleOf(words, example));
    setText("sighting", step ? describeStep(words, example, step, solution.answer) : "");
    element("sighting").hidden = element("step-code").hidden = !step;
    element("sighting").classList.toggle("problem", game.step === example.fault);
  });
}
