// What happens when a finding is chosen: its maze comes on the board, and its lines into view.
import { element } from "../dom";
import type { Editor } from "../judge/editor";
import { lineFinder } from "../judge/lines";
import type { Evidence } from "../judge/protocol";
import type { Maze } from "../maze";
import type { Page } from "../page";
import { Example } from "../state/example";
import { play } from "./player";
import type { Results } from "./results";

export class Chooser {
  /** The last maze that a finding put on the board. */
  private opened?: Maze;

  constructor(
    private page: Page,
    private editor: Editor,
    private results: Results,
  ) {
    element("to-report").onclick = () =>
      (document.querySelector("#report [aria-current]") ?? element("report")).scrollIntoView();
  }

  private lineNow(line = 0): number {
    return lineFinder(this.results.whole?.text ?? "", this.editor.text)(line);
  }

  private open(example: Example): void {
    const { page } = this;
    const { game, history } = page;
    const { maze } = example;
    const isOther = !game.shows(maze);
    // One of the judge's mazes takes the place of another, so that Undo always gives the user's.
    const replaces = isOther && history.present === this.opened;
    if (replaces) page.replaceMaze(maze);
    else page.setMaze(maze, "new");
    if (isOther) this.opened = history.present === maze ? maze : undefined;
    game.setExample(example);
    if (isOther && !replaces) page.tell((words) => words.judge.opened);
    if (game.mode === "judge" && example.steps.length === 0 && game.lastStep > 0) play(page);
  }

  choose(evidence: Evidence): void {
    const { page, results } = this;
    const isShown = page.game.example?.data === evidence.example;
    if (results.chosen === evidence && isShown) return;
    results.chosen = evidence;
    if (evidence.example) this.open(new Example(evidence.example));
    else page.act(() => page.game.setExample(undefined));
    page.render();
    this.editor.reveal(this.lineNow(evidence.lines[0]));
  }

  show(evidence: Evidence, step?: number): void {
    const { page } = this;
    this.choose(evidence);
    const { example } = page.game;
    if (example?.steps.length) page.act(() => page.game.goTo(step ?? example.fault));
    page.revealBoard();
    if (step !== undefined) element("forward").focus({ preventScroll: true });
  }

  edit(line: number): void {
    this.editor.goTo(this.lineNow(line));
  }

  /** Once the code is right, the maze on which it used to fail would read as a failure. */
  restoreMaze(): void {
    if (this.page.history.present !== this.opened) return;
    this.page.history.undo();
    this.page.showPresent();
  }
}
