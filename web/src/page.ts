// What the parts of the page share: the game, its history, the language, and notices.
import { showInAddress } from "./address";
import { Board } from "./board/board";
import { element, setText } from "./dom";
import type { Maze } from "./maze";
import { Game } from "./state/game";
import { MazeHistory } from "./state/history";
import { type Language, LANGUAGES, type Phrase, type Words } from "./words";

/** Each place keeps room for a notice, so that one covers no button and moves nothing. */
type Place = "stage" | "maze" | "share";

const NOTICE_MS = 5000;
const PROBLEM_MS = 15000;

export class Page {
  readonly game: Game;
  readonly history: MazeHistory;
  readonly board: Board;
  language: Language = "en";
  /** Whether a finger that drags draws. */
  hasPencil = false;
  /** Each brings one part of the document up to date. */
  readonly renderers: ((words: Words) => void)[] = [];
  /** The timer of a route or search that is playing. */
  player?: number;
  private notice?: { phrase: Phrase; timer: number };

  constructor(maze: Maze) {
    this.game = new Game(maze);
    this.history = new MazeHistory(maze);
    this.board = new Board(element("board"), element("rulers"), this.game);
  }

  get words(): Words {
    return LANGUAGES[this.language];
  }

  render(): void {
    this.board.draw();
    for (const render of this.renderers) render(this.words);
    setText("notice", this.notice?.phrase(this.words) ?? "");
  }

  /** Any action stops the player. */
  act(action: () => void): void {
    clearInterval(this.player);
    this.player = undefined;
    action();
    this.render();
  }

  /** A new maze gets an entry in the browser's history, and an edit changes the current one. */
  setMaze(maze: Maze, how: "new" | "edit"): void {
    if (this.history.record(maze)) this.dismiss();
    this.showPresent(how === "new");
  }

  /** Puts a maze in the place of the present one, in Undo's history and in the browser's. */
  replaceMaze(maze: Maze): void {
    this.history.undo();
    this.setMaze(maze, "edit");
  }

  showPresent(isNewEntry = false): void {
    showInAddress(this.history.present, isNewEntry);
    if (!this.game.shows(this.history.present)) this.dismiss();
    this.act(() => this.game.setMaze(this.history.present));
  }

  /** On a phone, the tools and the code are a scroll away from the board. */
  revealBoard(): void {
    const { top, bottom, left } = element("stage").getBoundingClientRect();
    const isBelowCode = this.game.mode === "judge" && left < innerWidth / 2;
    if (isBelowCode) element("stage").scrollIntoView();
    else if (top < 0 || bottom > innerHeight) scrollTo({ top: 0 });
  }

  zoomBy(factor: number): void {
    const { view } = this.board;
    const { x, y, width, height } = view.box;
    const snake = view.pointOf(this.game.snake);
    const isInSight = snake.x > x && snake.x < x + width && snake.y > y && snake.y < y + height;
    view.zoomBy(factor, isInSight ? snake : { x: x + width / 2, y: y + height / 2 });
    if (isInSight) view.reveal(this.game.snake);
    this.render();
  }

  dismiss(): void {
    clearTimeout(this.notice?.timer);
    this.notice = undefined;
  }

  tell(phrase: Phrase, place: Place = "stage", isProblem = false): void {
    this.dismiss();
    const end = () => {
      this.dismiss();
      this.render();
    };
    this.notice = { phrase, timer: window.setTimeout(end, isProblem ? PROBLEM_MS : NOTICE_MS) };
    element(`${place}-notice`).append(element("notice"));
    element("notice").classList.toggle("problem", isProblem);
    this.render();
    if (isProblem || place !== "stage") element("notice").scrollIntoView({ block: "nearest" });
  }

  /** For a screen reader alone. */
  announce(phrase: Phrase): void {
    setText("announcement", phrase(this.words));
    this.render();
  }
}
