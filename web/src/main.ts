// Joins the document to the game.
import { Board } from "./board";
import { enableDrawing } from "./drawing";
import { Game, type Mode, type Phrase } from "./game";
import { generate, read } from "./library";
import { fromLink, toLink } from "./link";
import { asJson, isWall, makeMaze, MAX_SIDE, type Maze, type Move } from "./maze";
import { drawSwatch, type Shape } from "./shapes";
import { type Label, LANGUAGES } from "./words";

const EXAMPLES = {
  example1: "000001\n110010\n000011\n001010\n011000\n011000",
  example2: "001111\n000011\n110001\n111001\n111001\n111000",
};
const STEERING_KEYS: Record<string, Move> = { ArrowRight: "R", ArrowDown: "D", c: "C", a: "A" };
const LINK_DELAY_MS = 150; // browsers limit how often the address may change

const root = document.documentElement;
const all = <T extends HTMLElement>(selector: string) => [
  ...document.querySelectorAll<T>(selector),
];
const element = <T extends HTMLElement = HTMLInputElement>(id: string) =>
  document.getElementById(id) as T;
const encode = (text: string) => new TextEncoder().encode(text);

const game = new Game(makeMaze(2, 2, () => false));
const board = new Board(element("board"), game);
let language: keyof typeof LANGUAGES = navigator.language.startsWith("zh") ? "zh" : "en";
let notice: { phrase: Phrase; isProblem: boolean } | undefined;
let player: number | undefined;
let linkTimer: number | undefined;

function setText(id: string, text: string): void {
  // Writing the same text again would make a screen reader repeat it.
  if (element(id).textContent !== text) element(id).textContent = text;
}

function render(): void {
  const words = LANGUAGES[language];
  setText("answer", words.answer(game.solution.answer));
  setText("explanation", game.explanation(words));
  setText("status", game.status(words));
  setText("notice", notice?.phrase(words) ?? "");
  setText("play", words.labels[player ? "pause" : "play"]);
  element("status").classList.toggle("problem", Boolean(game.refusal));
  element("notice").classList.toggle("problem", Boolean(notice?.isProblem));
  element("step").max = String(game.lastStep);
  element("step").value = String(game.step);
  for (const tab of all("[data-mode]")) tab.ariaPressed = String(tab.dataset.mode === game.mode);
  for (const part of all("[data-in]")) part.hidden = !part.dataset.in?.includes(game.mode);
  element("reach").hidden = !game.showsReach;
  board.draw();
}

/** What changes only with the language or the theme. */
function renderLabels(): void {
  const { labels } = LANGUAGES[language];
  root.lang = language;
  for (const part of all("[data-text]")) part.textContent = labels[part.dataset.text as Label];
  for (const part of all("[data-label]")) part.ariaLabel = labels[part.dataset.label as Label];
  element("text").placeholder = labels.paste;
  for (const swatch of all<HTMLCanvasElement>("[data-shape]")) {
    drawSwatch(swatch, swatch.dataset.shape as Shape);
  }
  render();
}

function tell(phrase: Phrase, isProblem = false): void {
  notice = { phrase, isProblem };
  render();
}

function pause(): void {
  clearInterval(player);
  player = undefined;
}

/** Any action but playing stops the player and clears the notice. */
function act(action: () => void): void {
  pause();
  notice = undefined;
  action();
  render();
}

function play(): void {
  if (game.step === game.lastStep) game.goTo(0);
  const advance = () => {
    game.goTo(game.step + 1);
    if (game.step === game.lastStep) pause();
    render();
  };
  player = window.setInterval(advance, Math.max(30, Math.min(450, 12000 / game.lastStep)));
}

function updateLink(): void {
  history.replaceState(null, "", `#${toLink(game.maze)}`);
}

function showSize(): void {
  element("rows").value = String(game.maze.rows);
  element("cols").value = String(game.maze.cols);
}

function setMaze(maze: Maze): void {
  act(() => game.setMaze(maze));
  showSize();
  clearTimeout(linkTimer);
  linkTimer = window.setTimeout(updateLink, LINK_DELAY_MS);
}

function resize(): void {
  const [rows, cols] = [element("rows").valueAsNumber, element("cols").valueAsNumber];
  if ([rows, cols].every((side) => Number.isInteger(side) && side >= 2 && side <= MAX_SIDE)) {
    setMaze(makeMaze(rows, cols, (cell) => isWall(game.maze, cell)));
  } else {
    showSize();
    tell((words) => words.badSize, true);
  }
}

function load(data: Uint8Array, isQuiet = false): void {
  const reading = read(data);
  if (reading.kind === "maze") {
    setMaze(reading.maze);
    if (!isQuiet) tell((words) => words.loaded(reading.count));
  } else if (reading.kind === "error") {
    tell((words) => words.badPaste(reading.cause, reading.line, reading.column), true);
  } else {
    tell((words) => words.badSize, true);
  }
}

function openLink(): void {
  clearTimeout(linkTimer);
  const maze = fromLink(location.hash.slice(1));
  if (maze) setMaze(maze);
  else if (location.hash) tell((words) => words.badLink, true);
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell((words) => words.copied);
  } catch {
    element("text").value = text;
    element("text").select();
    tell((words) => words.copyYourself);
  }
}

function steerByKey(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).matches("input, textarea, select");
  if (game.mode !== "steer" || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const move = STEERING_KEYS[event.key] ?? STEERING_KEYS[event.key.toLowerCase()];
  if (move) act(() => game.steer(move));
  else if (event.key === "Backspace") act(() => game.undo());
  else if (event.key.startsWith("Arrow"))
    act(() => (game.refusal = { why: (words) => words.backwards }));
  else return;
  event.preventDefault();
}

const BUTTONS: Record<string, () => void> = {
  first: () => act(() => game.goTo(0)),
  back: () => act(() => game.goTo(game.step - 1)),
  forward: () => act(() => game.goTo(game.step + 1)),
  play: () => act(player ? pause : play),
  undo: () => act(() => game.undo()),
  restart: () => act(() => game.setMode("steer")),
  example1: () => load(encode(EXAMPLES.example1), true),
  example2: () => load(encode(EXAMPLES.example2), true),
  clear: () => setMaze(makeMaze(game.maze.rows, game.maze.cols, () => false)),
  generate() {
    const kind = element<HTMLSelectElement>("kind").selectedIndex;
    setMaze(generate(kind, game.maze.rows, game.maze.cols, Math.random() * 2 ** 32));
  },
  load: () => load(encode(element("text").value)),
  copyJson: () => void copy(asJson(game.maze)),
  copyLink() {
    updateLink();
    void copy(location.href);
  },
  language() {
    language = language === "en" ? "zh" : "en";
    renderLabels();
  },
  theme() {
    root.classList.toggle("dark");
    renderLabels();
  },
};

for (const [id, action] of Object.entries(BUTTONS)) element(id).onclick = action;
for (const tab of all("[data-mode]"))
  tab.onclick = () => act(() => game.setMode(tab.dataset.mode as Mode));
for (const key of all("[data-move]"))
  key.onclick = () => act(() => game.steer(key.dataset.move as Move));
element("step").oninput = () => act(() => game.goTo(element("step").valueAsNumber));
element("rows").onchange = element("cols").onchange = resize;
enableDrawing(element("board"), board, game, { setMaze, tell });
document.onkeydown = steerByKey;
document.onpaste = (event) => {
  // In a field, a paste is ordinary typing. Anywhere else it is a maze.
  if ((event.target as Element).matches("input, textarea")) return;
  load(encode(event.clipboardData?.getData("text") ?? ""));
};
window.onhashchange = openLink;
window.onresize = () => board.draw();

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = () => {
  root.classList.toggle("dark", prefersDark.matches);
  renderLabels();
};
root.classList.toggle("dark", prefersDark.matches);
renderLabels();
load(encode(EXAMPLES.example1), true);
openLink();
