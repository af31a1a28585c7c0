import type { Cell, Pose } from "../maze";

export const at = ({ row, col }: Cell) => `(${row}, ${col})`;
const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const pose = ({ row, col, vertical }: Pose) => `(${row}, ${col}, ${vertical ? "V" : "H"})`;

export interface ReaderError {
  code: string;
  cause: string;
  line: number;
  column: number;
}

export const english = {
  /** By the data-text or data-label of an element. */
  labels: {
    aim: "Reach the far corner, horizontal, in the fewest moves.",
    otherLanguage: "中文",
    theme: "Light or dark",
    modes: "Modes",
    board: "The maze. Arrow keys move the cursor, Space adds or clears a wall, and + and − zoom.",
    lockedBoard: "The maze. Arrow keys move the cursor, and + and − zoom.",
    locked: "To draw, go back to the start with «.",
    steeredBoard: "The maze. Arrow keys, C and A steer the snake.",
    route: "Route",
    search: "Search",
    steer: "Steer",
    judge: "Your code",
    undo: "Undo",
    redo: "Redo",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    pencil: "Draw by dragging",
    first: "Back to the start",
    back: "Step back",
    forward: "Step forward",
    level: "Next level",
    play: "Play",
    pause: "Pause",
    step: "Step",
    queue: "Queue",
    takeBack: "Take back",
    restart: "Restart",
    R: "Right",
    D: "Down",
    C: "Clockwise",
    A: "Counterclockwise",
    steerHint: "Keys: → and ↓ slide, C and A rotate, Backspace takes a move back.",
    mouseHint: "Click or drag to draw walls. Ctrl+Z undoes. Ctrl + wheel zooms, Shift + drag pans.",
    touchHint: "Tap a cell for a wall, or press the pencil to drag. Pinch to zoom.",
    toRules: "Rules",
    rules: "The rules",
    slideRule: "Slide right or down, lying either way. The shaded cells must be free.",
    rotationRule:
      "Rotate about the tail, which stays put. The whole 2\u00a0×\u00a02 block must be free.",
    finishRule: "End horizontal, on the last two cells. A slide or a rotation is one move.",
    finish: "Finish",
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
    paste: "Paste a maze or a link: JSON, code, CSV or rows of 0 and 1",
    load: "Load",
    copyJson: "Copy JSON",
    copyLink: "Copy link",
    toCopy: "Text to copy",
    snake: "snake",
    start: "start",
    goal: "goal",
    wall: "wall",
    obstacle: "wall in the way",
    path: "tail's path",
    rightPath: "a shortest route",
    rivalPath: "your code's route",
    horizontal: "queued, horizontal (H)",
    vertical: "queued, vertical (V)",
    reached: "reached",
    codeLanguage: "Language",
    code: "Your solution. Escape and then Tab leaves the editor.",
    openFile: "Open a file",
    judgeAll: "Judge",
    judgeOne: "Run on this maze",
    stop: "Stop",
    showRepair: "Show the change",
    applyRepair: "Apply",
    undoRepair: "Undo the change",
    earlierRepair: "This change is for earlier code.",
    progress: "Progress",
    drafts: "Earlier code",
    toRepair: "↓ See the repair",
    toReport: "↑ Back to the report",
    tableHint:
      "Your value, then the true one, on the tail's cell: horizontal at the top, vertical at the bottom. ∞ is not reached. A ? follows a number that may be your own ∞.",
  },
  answer: (moves: number) => (moves < 0 ? "No route (−1)" : count(moves, "move")),
  sum: (slides: number, rotations: number) =>
    `= ${count(slides, "slide")} + ${count(rotations, "rotation")}`,
  because: (why: string) => `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
  atStart: "At the start. The line is a shortest route.",
  atStartWithNoRoute: "The snake can reach the shaded cells. The line goes as far as any.",
  move: (step: number, total: number, name: string) => `Move ${step} of ${total}: ${name}`,
  search: {
    pose,
    colon: ": ",
    intro:
      "Breadth-first search. The queue starts with one pose: the tail's row and column, and H or V.",
    method:
      "Take the oldest pose, try its three moves, and queue each new pose. So poses come in order of distance, and the first arrival is the shortest.",
    took: (taken: Pose, distance: number) =>
      `Take ${pose(taken)} from the queue. It is ${count(distance, "move")} from the start.`,
    queued: (next: Pose, distance: number) => `${pose(next)} is new: queued at ${distance}`,
    seen: (next: Pose) => `${pose(next)} was seen before`,
    wall: (cell: Cell) => `the wall at ${at(cell)} is in the way`,
    edge: "would leave the maze",
    arrived: (distance: number) =>
      `This pose is the goal, so the answer is its distance: ${distance}.`,
    traced:
      "Each pose remembers the one that queued it. Traced back from the goal, those give the route on the board.",
    ranEmpty: (poses: number) =>
      `The queue ran empty after ${count(poses, "pose")}, with no arrival. The answer is −1.`,
    empty: "empty",
    numbers:
      "A number is the distance with the tail on that cell: top right if horizontal, bottom left if vertical.",
    zoomIn: "Zoom in to see each pose's distance.",
  },
  steered: (moves: number) => `${count(moves, "move")} so far.`,
  deadEnd: " This is a dead end: the goal is out of reach from here, so take a move back.",
  hopeless: " This maze has no route, so every way is a dead end.",
  noFinish:
    "The head is on the star, but the snake must end horizontal, and here it has no room to rotate.",
  arrived: (moves: number, best: number) =>
    moves === best
      ? `You arrived in ${count(moves, "move")}. That is the best!`
      : `You arrived in ${moves} moves. The best is ${best}.`,
  cursor: (cell: Cell, wall: boolean) => `${at(cell)}: ${wall ? "wall" : "free"}`,
  wall: (cell: Cell) => `The wall at ${at(cell)} is in the way.`,
  rotationWall: (cell: Cell) =>
    `A rotation needs its 2\u00a0×\u00a02 block free, and ${at(cell)} is a wall.`,
  edge: "That would leave the maze.",
  orientation: (vertical: boolean) =>
    `The snake is already ${vertical ? "vertical" : "horizontal"}.`,
  backwards: "The snake never moves up or left.",
  startStaysFree: "The start must stay free.",
  badSize: (most: number) => `A maze here has 2 to ${most} cells a side. The current one is kept.`,
  tooSmall: (kind: string, size: string, enough: string) =>
    `“${kind}” needs more room than ${size}. ${enough} would do. Your maze is kept.`,
  badLink: "This link is damaged, so its maze was not opened.",
  badPaste: ({ cause, line, column }: ReaderError) =>
    `${line ? `Line ${line}, column ${column}: ` : ""}${cause}. The current maze is kept.`,
  loaded: (mazes: number) => (mazes > 1 ? `Loaded the first of ${mazes} mazes.` : "Loaded."),
  copied: "Copied.",
  copiedFromDisk:
    "Copied. This page is a file on your disk, so send it too; the link can be pasted into it.",
  copyYourself: "The clipboard is not available. Copy the text from the box.",
  judge: {
    otherLanguages: "Other",
    loadingPython: "Loading Python…",
    judging: "Judging…",
    explaining: "Looking for the cause…",
    repairing: "Looking for a small repair…",
    unwritten: "There is no solution here yet. Write or paste yours, then press Judge.",
    earlier: "This is for earlier code.",
    wrongOnOne: "It fails on this maze.",
    rightOnOne: "Right on this one maze. Only Judge tries them all.",
    codeHint: "Paste your LeetCode solution. It never leaves this browser.",
    draft: (time: string, language: string, lines: number) =>
      `${time}, ${language}, ${count(lines, "line")}`,
    repairStopped: "The search for a repair was stopped. Judge again to finish it.",
    repairFailed: "The search for a repair could not be finished. The verdict stands.",
    showAll: (lines: number) => (lines > 1 ? `Show all ${lines} lines` : "Show all of it"),
    showLess: "Show less",
    sixMoves: "Its moves",
    moveKinds: ["Slide →", "Slide ↓", "Rotate"],
    lying: (vertical: boolean): string => (vertical ? "Vertical" : "Horizontal"),
    moveStates: { right: "✓ right", faulty: "✗ faulty", notSeen: "not seen" },
    on: (maze: string) => `On ${maze},`,
    onBoard: (side: number) => `On another maze, of ${side} x ${side},`,
    forLeetCode: "The failing maze, to paste into LeetCode:",
    goToLine: "Go to this line",
    showFailing: "Show this maze",
    showTable: "Show its table",
    stepSearch: "Step through its search",
    stepCalls: "Step through its calls",
    finding: (number: number, total: number) => `Finding ${number} of ${total}`,
    failingMaze: "The failing maze",
    onAnotherMaze: ", on another maze than the verdict's",
    notSeen: "Not seen: the judge saw too little of that move to tell.",
    needsPencil: "To draw on this maze, press the pencil first.",
    ofEarlierCode: ", for earlier code",
    steps: {
      starts: (at: Pose) => `Your search starts with ${pose(at)}.`,
      firstCall: (at: Pose) => `The first call is for ${pose(at)}.`,
      queues: (line: number, to: Pose, from: Pose) =>
        `Line ${line} queues ${pose(to)} from ${pose(from)}.`,
      calls: (line: number, to: Pose, from: Pose, depth: number) =>
        `Line ${line} recurses into ${pose(to)} from ${pose(from)}, ${depth} calls deep.`,
      isIllegal: " No legal move does that.",
      isRepeat: " It has been there before.",
      isOpen: " An earlier call for that pose has not returned.",
      misses: (to: Pose, from: Pose) =>
        `It never queues ${pose(to)} from ${pose(from)}, though that move is legal.`,
      missesCall: (to: Pose, from: Pose) =>
        `It never recurses into ${pose(to)} from ${pose(from)}, though that move is legal.`,
      breaks: (line: number, from: Pose) =>
        `From ${pose(from)}, line ${line} puts the head where it cannot be.`,
      stores: (line: number, at: Pose, value?: number) =>
        `${line ? `Line ${line}` : "Your table"} gives ${pose(at)} ${value === undefined ? "no count" : `the value ${value}`}`,
      rightEntry: (value?: number) =>
        value === undefined ? ", but the snake cannot get there." : `, where ${value} is right.`,
      answers: (line: number, got: string) =>
        line ? `Line ${line} returns ${got}.` : `In the end it answers ${got}.`,
      givesNoInteger: "It ends, and gives no integer.",
      rightAnswer: (answer: number) => ` The right answer is ${answer}.`,
      crashes: (line: number) => `It stops with an error${line ? ` on line ${line}` : ""}.`,
      goesOn: "It goes on from here. Only its first steps are shown.",
    },
    stopped: "Stopped, with no verdict.",
    showOnBoard: "Show on the board",
    opened: "This maze shows the fault. Undo brings your maze back.",
    command: (name: string) =>
      `This page runs Python, JavaScript and TypeScript. For ${name}, build snakemaze with “make”, and run:`,
    anyOther: "another language",
    noPython:
      "Python is not here. It is the file python.js, which belongs beside this page. JavaScript and TypeScript work without it.",
    contest:
      "This program reads its own input. The page judges only a function minimumMoves, but the command takes either: build/snakemaze judge FILE",
    notSquare: "A solution is given only square mazes, up to 100 × 100.",
    noSolution:
      "No one function minimumMoves was found. Keep just one solution, and choose its language.",
    shallowStack:
      "No verdict: the recursion went deeper than a browser allows, which LeetCode may not mind. The snakemaze command can judge it.",
    lacking: (error: string) =>
      `No verdict: the code needs something that this page lacks. (${error})`,
    failed: (error: string) => `No verdict: the judge itself could not run. (${error})`,
    notText: "That file is not UTF-8 text, so it was not opened.",
  },
};
