// Everything that the page says, in each language.
import { type Cell, MAX_SIDE } from "./maze";

const at = ({ row, col }: Cell) => `(${row}, ${col})`;
const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

const english = {
  /** By the data-text or data-label of an element. */
  labels: {
    tagline: "Slide right, slide down or rotate. Reach the far corner in the fewest moves.",
    otherLanguage: "中文",
    theme: "Light or dark",
    board: "The maze. Arrow keys move the cursor, and Space adds or clears a wall.",
    route: "Route",
    search: "Search",
    steer: "Steer",
    first: "Back to the start",
    back: "Step back",
    forward: "Step forward",
    play: "Play",
    pause: "Pause",
    step: "Step",
    undo: "Undo",
    restart: "Restart",
    R: "Right",
    D: "Down",
    C: "Clockwise",
    A: "Counterclockwise",
    steerHint: "Keys: → and ↓ slide, C and A rotate, Backspace undoes.",
    drawHint: "Click or drag to draw walls. Or use the arrow keys and Space.",
    maze: "Maze",
    rows: "Rows",
    cols: "Columns",
    example1: "Example 1",
    example2: "Example 2",
    clear: "Clear",
    kind: "Kind of maze",
    scatter: "Scatter",
    rooms: "Rooms",
    corridor: "Corridor",
    decoy: "Decoy",
    unsolvable: "Unsolvable",
    generate: "Generate",
    share: "Paste and share",
    paste: "Paste a maze: JSON, code, CSV or rows of 0 and 1",
    load: "Load",
    copyJson: "Copy JSON",
    copyLink: "Copy link",
    snake: "snake, with its head",
    start: "start",
    goal: "goal",
    path: "tail's path",
    horizontal: "horizontal",
    vertical: "vertical",
    reached: "reached",
  },
  answer: (moves: number) => (moves < 0 ? "No route (−1)" : count(moves, "move")),
  sum: (slides: number, rotations: number) =>
    `= ${count(slides, "slide")} + ${count(rotations, "rotation")}`,
  stuck: (cell: Cell) => `At best, the snake is stuck at ${at(cell)}.`,
  atStart: "At the start",
  move: (step: number, total: number, name: string) => `Move ${step} of ${total}: ${name}`,
  frontier: (distance: number, horizontal: number, vertical: number) =>
    `Distance ${distance}: ${horizontal} horizontal, ${vertical} vertical`,
  steered: (moves: number) => `${count(moves, "move")} so far`,
  arrived: (moves: number, best: number) =>
    moves === best
      ? `You arrived in ${count(moves, "move")}. That is the best!`
      : `You arrived in ${moves} moves. The best is ${best}.`,
  cursor: (cell: Cell, wall: boolean) => `${at(cell)}: ${wall ? "wall" : "free"}`,
  wall: (cell: Cell) => `The wall at ${at(cell)} is in the way.`,
  rotationWall: (cell: Cell) => `A rotation needs its 2 × 2 block free, and ${at(cell)} is a wall.`,
  edge: "That would leave the maze.",
  orientation: (vertical: boolean) =>
    `The snake is already ${vertical ? "vertical" : "horizontal"}.`,
  backwards: "The snake never moves up or left.",
  startStaysFree: "The start must stay free.",
  badSize: `A maze here has 2 to ${MAX_SIDE} cells a side. The current one is kept.`,
  badLink: "This link is damaged, so its maze was not opened.",
  badPaste: (cause: string, line: number, column: number) =>
    `${line ? `Line ${line}, column ${column}: ` : ""}${cause}. The current maze is kept.`,
  loaded: (mazes: number) => (mazes > 1 ? `Loaded the first of ${mazes} mazes.` : "Loaded."),
  copied: "Copied.",
  copyYourself: "The clipboard is not available. Copy the text from the box.",
};

export type Words = typeof english;
export type Label = keyof Words["labels"];

/** The library speaks English. A cause that is not here is shown as it is. */
const CHINESE_CAUSES: [string, string][] = [
  ["a cell must be 0", "格子只能是 0 或 1"],
  ["a cell is empty", "有一个格子是空的"],
  ["ragged rows", "各行的长度不一致"],
  ["the start is blocked", "起点的两个格子不能是障碍"],
  ["the input is cut off", "内容不完整，括号没有闭合"],
  ["no maze found", "没有找到迷宫"],
  ["a maze needs at least", "迷宫至少要有 2 行 2 列"],
  ["this could be one maze or two", "无法判断这是一个迷宫还是两个"],
  ["part of the maze is left out", "迷宫有一部分被省略了"],
];

const chinese: Words = {
  labels: {
    tagline: "向右、向下或旋转，用最少的步数到达右下角。",
    otherLanguage: "English",
    theme: "浅色或深色",
    board: "迷宫。方向键移动光标，空格键添加或清除障碍。",
    route: "路线",
    search: "搜索",
    steer: "自己走",
    first: "回到起点",
    back: "上一步",
    forward: "下一步",
    play: "播放",
    pause: "暂停",
    step: "步数",
    undo: "撤销",
    restart: "重来",
    R: "右",
    D: "下",
    C: "顺时针旋转",
    A: "逆时针旋转",
    steerHint: "按键：→ 和 ↓ 平移，C 和 A 旋转，退格键撤销。",
    drawHint: "点击或拖动来画障碍，也可以用方向键和空格键。",
    maze: "迷宫",
    rows: "行数",
    cols: "列数",
    example1: "示例 1",
    example2: "示例 2",
    clear: "清空",
    kind: "迷宫类型",
    scatter: "散点",
    rooms: "房间",
    corridor: "走廊",
    decoy: "陷阱",
    unsolvable: "无解",
    generate: "生成",
    share: "粘贴与分享",
    paste: "粘贴迷宫：JSON、代码、CSV，或由 0 和 1 组成的行",
    load: "载入",
    copyJson: "复制 JSON",
    copyLink: "复制链接",
    snake: "蛇（圆的一端是头）",
    start: "起点",
    goal: "终点",
    path: "蛇尾的轨迹",
    horizontal: "水平",
    vertical: "竖直",
    reached: "已到达",
  },
  answer: (moves) => (moves < 0 ? "无解（−1）" : `${moves} 步`),
  sum: (slides, rotations) => `= ${slides} 次平移 + ${rotations} 次旋转`,
  stuck: (cell) => `蛇最远只能到 ${at(cell)}。`,
  atStart: "在起点",
  move: (step, total, name) => `第 ${step} 步（共 ${total} 步）：${name}`,
  frontier: (distance, horizontal, vertical) =>
    `距离 ${distance}：水平 ${horizontal} 个，竖直 ${vertical} 个`,
  steered: (moves) => `已走 ${moves} 步`,
  arrived: (moves, best) =>
    moves === best
      ? `你用 ${moves} 步到达，正是最优解！`
      : `你用 ${moves} 步到达，最优是 ${best} 步。`,
  cursor: (cell, wall) => `${at(cell)}：${wall ? "障碍" : "空格"}`,
  wall: (cell) => `${at(cell)} 的障碍挡住了去路。`,
  rotationWall: (cell) => `旋转需要整个 2 × 2 区域为空，而 ${at(cell)} 是障碍。`,
  edge: "这样会走出迷宫。",
  orientation: (vertical) => `蛇已经是${vertical ? "竖直" : "水平"}的了。`,
  backwards: "蛇不能向上或向左移动。",
  startStaysFree: "起点不能放障碍。",
  badSize: `这里的迷宫每边为 2 到 ${MAX_SIDE} 格。当前迷宫保持不变。`,
  badLink: "链接已损坏，无法打开其中的迷宫。",
  badPaste: (cause, line, column) => {
    const translated = CHINESE_CAUSES.find(([start]) => cause.startsWith(start))?.[1] ?? cause;
    return `${line ? `第 ${line} 行第 ${column} 列：` : ""}${translated}。当前迷宫保持不变。`;
  },
  loaded: (mazes) => (mazes > 1 ? `共有 ${mazes} 个迷宫，已载入第一个。` : "已载入。"),
  copied: "已复制。",
  copyYourself: "无法使用剪贴板，请从文本框中复制。",
};

export const LANGUAGES = { en: english, zh: chinese };
