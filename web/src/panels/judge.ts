// The view in which a learner pastes code, and sees why it is wrong.
import { element, setText, stored } from "../dom";
import { Editor } from "../judge/editor";
import { judge } from "../judge/host";
import type { Conclusion, Finding, Work } from "../judge/protocol";
import { describe } from "../judge/report";
import { makeMaze, type Maze, type Move } from "../maze";
import type { Page } from "../page";
import type { Language, Words } from "../words";
import { play } from "./player";

const STARTERS: Record<string, string> = {
  python: "class Solution:\n    def minimumMoves(self, grid: List[List[int]]) -> int:\n        \n",
  javascript:
    "/**\n * @param {number[][]} grid\n * @return {number}\n */\nvar minimumMoves = function(grid) {\n    \n};\n",
  typescript: "function minimumMoves(grid: number[][]): number {\n    \n};\n",
  other: "",
};
const MAX_JUDGED_SIDE = 100;
const LARGEST_FILE = 1 << 20;

export function enableJudge(page: Page): void {
  const { game } = page;
  const menu = element<HTMLSelectElement>("code-language");
  const report = element("report");
  const editor = new Editor(element("editor"), save, () => start());
  let stop: (() => void) | undefined;
  let work: Work | undefined;
  let conclusion: Conclusion | undefined;
  /** The maze of a single run, and the last that a finding put on the board. */
  let given: Maze | undefined, opened: Maze | undefined;
  let shown: { conclusion?: Conclusion; language?: Language } = {};

  function save(): void {
    stored.set("code", editor.text);
  }

  /** A starter gives way to that of another language. The user's own code never does. */
  function choose(language: string): void {
    menu.value = language in STARTERS ? language : "other";
    const isUntouched = Object.values(STARTERS).includes(editor.text);
    if (isUntouched) editor.text = STARTERS[menu.value] ?? "";
    editor.setLanguage(language);
    stored.set("code-language", menu.value);
  }

  function show({ example }: Finding): void {
    if (!example) return;
    const rows = example.maze;
    const maze = makeMaze(rows.length, rows.length, ({ row, col }) => rows[row]?.[col] === 1);
    const isOther = !game.shows(maze);
    // One of the judge's mazes takes the place of another, so that Undo always gives the user's.
    if (isOther && page.history.present === opened) page.history.undo();
    page.setMaze(maze, "new");
    if (isOther) opened = page.history.present === maze ? maze : undefined;
    game.setExample({ ...example, maze, moves: [...example.moves] as Move[] });
    if (isOther) page.tell((words) => words.judge.opened);
    if (game.mode === "judge" && game.lastStep > 0) play(page);
    page.revealBoard();
    page.render();
  }

  function concluded(outcome: Conclusion): void {
    [conclusion, stop, work] = [outcome, undefined, undefined];
    if (outcome.kind === "elsewhere") choose(outcome.language);
    page.render();
    report.firstElementChild?.scrollIntoView({ block: "nearest" });
    if (outcome.kind !== "report") return;
    const { summary, en } = outcome.report;
    editor.markLine(summary.line);
    // A maze that passes alone would show nothing.
    if (en.findings[0] && !summary.passes_alone) show(en.findings[0]);
  }

  function start(extension = "", maze?: Maze): void {
    stop?.();
    conclusion = undefined;
    given = maze;
    page.dismiss();
    work = { on: "judging" };
    editor.markLine(undefined);
    game.setExample(undefined);
    stop = judge(
      { text: editor.text, extension, fallback: menu.value, maze },
      {
        found: choose,
        working(now) {
          work = now;
          renderWork(page.words);
        },
        concluded,
      },
    );
    page.act(() => (game.mode = "judge"));
  }

  async function openFile(file: File): Promise<void> {
    const text = file.size <= LARGEST_FILE ? await file.text() : "\0";
    if (text.includes("\0")) return page.tell((words) => words.judge.notText, "stage", true);
    editor.text = text;
    start(/\.([^.]+)$/.exec(file.name)?.[1]);
  }

  function renderWork(words: Words): void {
    element("working").hidden = !work;
    element("stop").disabled = !work;
    setText("working-on", work ? words.judge[work.on] : "");
    if (work?.percent === undefined) element("progress").removeAttribute("value");
    else element("progress").setAttribute("value", String(work.percent));
  }

  element("judge-all").onclick = () => start();
  element("judge-one").onclick = () => {
    const { maze } = game;
    if (maze.rows === maze.cols && maze.rows <= MAX_JUDGED_SIDE) return start("", maze);
    stop?.();
    given = maze;
    concluded({ kind: "notSquare" });
  };
  element("stop").onclick = () => stop?.();
  element("solution-file").onchange = () => {
    const file = element("solution-file").files?.[0];
    if (file) void openFile(file).then(() => (element("solution-file").value = ""));
  };
  menu.onchange = () => {
    choose(menu.value);
    given = undefined;
    if (!work)
      conclusion =
        menu.value === "other" ? { kind: "elsewhere", language: "", name: "" } : undefined;
    page.render();
  };
  editor.text = stored.get("code") ?? "";
  choose(stored.get("code-language") ?? "python");

  page.renderers.push((words) => {
    renderWork(words);
    editor.setLabel(words.labels.code);
    (menu.lastElementChild as HTMLElement).textContent = words.judge.otherLanguages;
    if (given && !game.shows(given)) conclusion = undefined; // it spoke of another maze
    if (shown.conclusion === conclusion && shown.language === page.language) return;
    shown = { conclusion, language: page.language };
    report.replaceChildren(...(conclusion ? describe(conclusion, page.language, words, show) : []));
    const summary = conclusion?.kind === "report" ? conclusion.report.summary : undefined;
    for (const [name, value] of [
      ["data-verdict", summary?.verdict],
      ["data-json", JSON.stringify(summary)],
    ] as const) {
      if (value) report.setAttribute(name, value);
      else report.removeAttribute(name);
    }
  });
}
