// The workbench, in which a learner judges code, sees why it is wrong, and fixes it.
import { all, element, setText } from "../dom";
import { judge, type Listener } from "../judge/host";
import type { Conclusion, Report, Submission, Work } from "../judge/protocol";
import type { Page } from "../page";
import type { Words } from "../words";
import { Chooser } from "./choosing";
import { Code } from "./code";
import { enableFollowing } from "./following";
import { reportOf, type Result, type Results, showResults } from "./results";

const MAX_JUDGED_SIDE = 100;

export function enableJudge(page: Page): void {
  const { game } = page;
  const code = new Code(page, (extension) => start(extension));
  const { editor, menu } = code;
  const results: Results = { showsFix: false };
  const chooser = new Chooser(page, editor, results);
  let stop: (() => void) | undefined;
  let work: Work | undefined;
  /** The code as Apply left it. */
  let applied: string | undefined;
  /** Why the report has nothing to say about a repair. */
  let repairEnding: "repairStopped" | "repairFailed" | undefined;

  function showWhole(conclusion: Conclusion, text: string): void {
    results.whole = { conclusion, text };
    results.showsFix = false;
    results.chosen = undefined;
    const report = reportOf(results.whole);
    page.act(() => game.setExample(undefined));
    if (report) chooser.choose(report.findings[0] ?? report.failure);
    if (report?.summary.verdict === "accepted") chooser.restoreMaze();
    revealReport();
  }

  /** The user keeps their finding, their step, and their place on the page. */
  function addRepair(shown: Report, { repair, summary }: Report, text: string): void {
    results.whole = { conclusion: { kind: "report", report: { ...shown, repair, summary } }, text };
    page.render();
    // Its card takes room from the editor.
    if (text === editor.text) editor.reveal(repair?.lines[0]);
  }

  /** The verdict, with the start of the first finding if there is room. */
  function revealReport(): void {
    const card = element("report").firstElementChild;
    for (const part of [
      card?.querySelector("h2") ?? card?.querySelector(".moves"),
      card?.firstElementChild,
    ])
      part?.scrollIntoView({ block: "nearest" });
  }

  function submit(submission: Submission, listener: Pick<Listener, "judged" | "concluded">): void {
    work = { on: "judging" };
    stop = judge(submission, {
      found: (language) => code.choose(language),
      working(now) {
        work = now;
        renderWork(page.words);
      },
      judged: listener.judged,
      concluded(conclusion) {
        stop = work = undefined;
        if (conclusion.kind === "elsewhere") code.choose(conclusion.language);
        listener.concluded(conclusion);
        page.render();
      },
    });
    page.render();
  }

  /** Ends any work, and gives what is in the editor. */
  function begin(extension = ""): Submission {
    stop?.();
    results.single = undefined;
    if (!reportOf(results.whole)) results.whole = undefined;
    page.dismiss();
    page.act(() => (game.mode = "judge"));
    return { text: editor.text, extension, fallback: menu.value };
  }

  function showSingle(result: Result): void {
    results.single = result;
    page.render();
    revealReport();
  }

  /** `shown` is a report on this code that is already on the screen, and lacks only its repair. */
  function judgeWhole(submission: Submission, shown?: Report): void {
    const { text } = submission;
    repairEnding = undefined;
    submit(submission, {
      judged(report) {
        work = { on: "repairing" };
        if (!shown) showWhole({ kind: "report", report: (shown = report) }, text);
      },
      concluded(conclusion) {
        if (shown && conclusion.kind === "report") return addRepair(shown, conclusion.report, text);
        // Where only the repair was to come, the verdict stands whatever became of that.
        if (shown) {
          repairEnding = conclusion.kind === "stopped" ? "repairStopped" : "repairFailed";
          return;
        }
        if (conclusion.kind !== "stopped") return showWhole(conclusion, text);
        results.whole &&= { ...results.whole, isBeingReplaced: false };
        showSingle({ conclusion, text });
      },
    });
  }

  function start(extension?: string): void {
    const submission = begin(extension);
    if (code.isUnwritten)
      return showSingle({ conclusion: { kind: "unwritten" }, text: submission.text });
    results.whole &&= { ...results.whole, isBeingReplaced: true };
    judgeWhole(submission);
  }

  /** A search for a repair gives way to this, and starts again after it. */
  function runOnThisMaze(): void {
    const { maze } = game;
    const { whole } = results;
    const unrepaired =
      work?.on === "repairing" && whole?.text === editor.text ? reportOf(whole) : undefined;
    const submission = begin();
    const concluded = (conclusion: Conclusion) => {
      showSingle({ conclusion, text: submission.text, maze });
      if (unrepaired && conclusion.kind !== "stopped") judgeWhole(submission, unrepaired);
    };
    if (code.isUnwritten) concluded({ kind: "unwritten" });
    else if (maze.rows !== maze.cols || maze.rows > MAX_JUDGED_SIDE)
      concluded({ kind: "notSquare" });
    else submit({ ...submission, maze }, { concluded });
  }

  function apply(): void {
    const repair = reportOf(results.whole)?.repair;
    if (!repair) return;
    editor.text = repair.code;
    applied = editor.text;
    element("judge-all").focus({ preventScroll: true }); // the button that had it is about to go
    start();
  }

  function renderWork(words: Words): void {
    element("working").hidden = !work;
    const canUndo = !work && applied === editor.text; // a phone has no Ctrl+Z
    element("undo-repair").hidden = !canUndo;
    element("code-hint").hidden = Boolean(work) || canUndo;
    const ending = results.whole?.text === editor.text ? repairEnding : undefined;
    setText("code-hint", words.judge[ending ?? "codeHint"]);
    element("code-hint").classList.toggle("hint", !ending);
    setText("working-on", work ? words.judge[work.on] : "");
    if (work?.percent === undefined) element("progress").removeAttribute("value");
    else element("progress").setAttribute("value", String(work.percent));
  }

  element("judge-all").onclick = () => start();
  element("judge-one").onclick = runOnThisMaze;
  element("stop").onclick = () => stop?.();
  // The second click of a double one on "Show the change" must not apply it unread.
  element("apply-repair").onclick = ({ detail }) => detail < 2 && apply();
  element("undo-repair").onclick = () => {
    editor.travel("undo");
    element("judge-all").focus({ preventScroll: true });
  };
  element("to-repair").onclick = () => element("repair").scrollIntoView({ block: "nearest" });
  element("show-repair").onclick = () => {
    results.showsFix = true;
    page.render();
    element("apply-repair").focus();
    element("repair").scrollIntoView({ block: "nearest" });
    editor.reveal(reportOf(results.whole)?.repair?.lines[0]);
  };
  menu.onchange = () => {
    code.choose(menu.value);
    const conclusion = { kind: "elsewhere", language: "", name: "" } as const;
    results.single = menu.value === "other" ? { conclusion, text: editor.text } : undefined;
    page.render();
  };
  setText("shortcut", /Mac|iP/.test(navigator.platform) ? "⌘ Enter" : "Ctrl+Enter");
  addEventListener(
    "keydown",
    (event) => {
      if (game.mode !== "judge" || event.key !== "Enter" || !(event.ctrlKey || event.metaKey))
        return;
      event.preventDefault();
      event.stopPropagation(); // the editor would add a line
      start();
    },
    true,
  );

  // A column that is taller than the window must scroll to its end before it sticks.
  for (const column of all(".bench, .side")) {
    const measure = () => column.style.setProperty("--height", `${column.offsetHeight}px`);
    new ResizeObserver(measure).observe(column);
  }

  page.renderers.push(renderWork);
  showResults(page, editor, results, chooser);
  enableFollowing(page, editor, results);
}
