// The workbench, in which a learner judges code, sees why it is wrong, and mends it.
import { element, setText } from "../dom";
import { judge, type Listener } from "../judge/host";
import type { Conclusion, Example, Report, Submission, Work } from "../judge/protocol";
import { makeMaze, type Maze, type Move } from "../maze";
import type { Page } from "../page";
import type { Words } from "../words";
import { Code } from "./code";
import { enableFollowing } from "./following";
import { play } from "./player";
import { reportOf, type Result, type Results, showResults } from "./results";

const MAX_JUDGED_SIDE = 100;

const exampleOf = (report?: Report) =>
  report?.blocks.en.find((block) => block.kind === "picture")?.example;

export function enableJudge(page: Page): void {
  const { game } = page;
  const code = new Code(page, (extension) => start(extension));
  const { editor, menu } = code;
  const results: Results = { showsFix: false };
  let stop: (() => void) | undefined;
  let work: Work | undefined;
  /** The last maze that a finding put on the board. */
  let opened: Maze | undefined;
  /** The code as Apply left it. */
  let applied: string | undefined;

  function open(example: Example): void {
    const rows = example.maze;
    const maze = makeMaze(rows.length, rows.length, ({ row, col }) => rows[row]?.[col] === 1);
    const isOther = !game.shows(maze);
    // One of the judge's mazes takes the place of another, so that Undo always gives the user's.
    if (isOther && page.history.present === opened) page.history.undo();
    page.setMaze(maze, "new");
    if (isOther) opened = page.history.present === maze ? maze : undefined;
    game.setExample({ ...example, maze, moves: [...example.moves] as Move[] });
    if (isOther) page.tell((words) => words.judge.opened);
    if (game.mode === "judge" && !example.watched && game.lastStep > 0) play(page);
    page.render();
  }

  function show(example: Example): void {
    open(example);
    if (example.watched) page.act(() => game.goTo(0));
    page.revealBoard();
  }

  /** `earlier` is the report on the same code that had no repair yet. */
  function diagnose(conclusion: Conclusion, text: string, earlier?: Report): void {
    results.whole = { conclusion, text };
    results.showsFix = false;
    const report = reportOf(results.whole);
    const example = exampleOf(report);
    // Once the repair arrives, the user keeps their step.
    if (!earlier) {
      page.act(() => game.setExample(undefined));
      if (example) open(example);
    }
    // The maze on which it used to fail would now read as a failure.
    if (report?.summary.verdict === "accepted" && page.history.present === opened) {
      page.history.undo();
      page.showPresent();
    }
    page.render();
    if (!earlier) revealReport();
    if (text !== editor.text || (earlier && !report?.repair?.code)) return;
    editor.reveal(report?.lines[0]);
    // Someone who has scrolled on to the board is left there.
    if (earlier && element("editor").getBoundingClientRect().top > 0)
      element("repair").scrollIntoView({ block: "nearest" });
  }

  function revealReport(): void {
    document.querySelector("#report .card > *")?.scrollIntoView({ block: "nearest" });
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
    submit(submission, {
      judged(report) {
        work = { on: "repairing" };
        if (!shown) diagnose({ kind: "report", report: (shown = report) }, text);
      },
      concluded(conclusion) {
        // Where only the repair was to come, the verdict stands whatever became of that.
        if (shown && conclusion.kind !== "report") return;
        if (conclusion.kind !== "stopped") return diagnose(conclusion, text, shown);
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
    setText("working-on", work ? words.judge[work.on] : "");
    if (work?.percent === undefined) element("progress").removeAttribute("value");
    else element("progress").setAttribute("value", String(work.percent));
  }

  element("judge-all").onclick = () => start();
  element("judge-one").onclick = runOnThisMaze;
  element("stop").onclick = () => stop?.();
  element("apply-repair").onclick = apply;
  element("undo-repair").onclick = () => {
    editor.travel("undo");
    element("judge-all").focus({ preventScroll: true });
  };
  element("show-repair").onclick = () => {
    results.showsFix = true;
    page.render();
    element("apply-repair").focus();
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

  page.renderers.push(renderWork);
  showResults(page, editor, results, show);
  enableFollowing(page, editor, results);
}
