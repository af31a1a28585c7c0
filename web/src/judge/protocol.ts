// The page judges in two workers, so that neither the engine nor the solution can freeze it:
//
//   page  <->  engine worker, with the clock  <->  runner worker, with the solution
//
// The page starts and ends both, since Firefox can freeze a worker that starts another.
// These are their messages.
import type { Maze, Move } from "../maze";
import type { ExampleData } from "../state/example";

export type Bytes = Uint8Array<ArrayBuffer>;

/** As in judge/runs.h. */
export const ENDING = {
  answered: 0,
  crashed: 2,
  outOfMemory: 3,
  outOfTime: 4,
  didNotCompile: 5,
} as const;

export interface Outcome {
  ending: number;
  answer?: string;
  /** It ends with the trace, if there is one. */
  printed: string;
  seconds: number;
  whileLoading?: boolean;
}

export interface Request {
  /** The maze, and for an altered copy its variant and fuel. */
  line: string;
  needsNewProcess: boolean;
  wantsOutput: boolean;
  seconds: number;
}

export interface Submission {
  text: string;
  /** Of the file that it came from, or "". */
  extension: string;
  /** The language to assume where the code shows none. */
  fallback: string;
  /** If there is one, no other is run. */
  maze?: Maze;
}

/** As in present/blocks.h. */
export interface Block {
  kind: "headline" | "heading" | "sentences" | "code" | "diff";
  text: string;
  /** The index of the one that it belongs to. */
  finding?: number;
}

type Blocks = Record<"en" | "zh", Block[]>;

/** What a finding, or the verdict, points to. */
export interface Evidence {
  /** The likeliest first. */
  lines: number[];
  example?: ExampleData;
}

export interface MoveSeen {
  vertical: boolean;
  move: Move;
  state: "right" | "faulty" | "notSeen";
  /** The index of one that shows it to be faulty. */
  finding?: number;
}

interface Repair {
  /** The whole file, repaired; or empty if no repair was found, which the blocks then say. */
  code: string;
  lines: number[];
  /** Its lines alone, and the change itself. */
  hint: Blocks;
  fix: Blocks;
}

export interface Report {
  verdict: Blocks;
  details: Blocks;
  failure: Evidence;
  findings: Evidence[];
  /** All six, or none if the code never met a maze. */
  moves: MoveSeen[];
  repair?: Repair;
  /** What the command's --json prints. */
  summary: { verdict: string; maze?: number[][] };
}

/** All else about a submission goes through its own port, so that none is taken for another's. */
export interface Order {
  submission: Submission;
  wasm: Bytes;
  port: MessagePort;
}

export type ToEngine = { kind: "stop" } | { kind: "python"; python?: PythonFiles };

export type Conclusion =
  | { kind: "unwritten" | "noSolution" | "contest" | "notSquare" | "noPython" | "stopped" }
  | { kind: "elsewhere"; language: string; name: string }
  | { kind: "lacking" | "failed"; what: string }
  | { kind: "report"; report: Report };

export interface Work {
  on: "loadingPython" | "judging" | "explaining" | "repairing";
  percent?: number;
}

export type FromEngine =
  | Conclusion
  | { kind: "found"; language: string }
  | { kind: "needsPython" }
  | { kind: "judged"; report: Report }
  | ({ kind: "working" } & Work);

/** Asks the page to end the runner of this name and, given a port for it, to start another. */
export interface RunnerOrder {
  name: string;
  port?: MessagePort;
}

/** The files of Pyodide, by name. */
export type PythonFiles = Record<string, Bytes>;

export type ToRunner =
  | { kind: "boot"; python?: PythonFiles }
  | { kind: "load"; code: string; name: string; wantsOutput: boolean }
  | { kind: "run"; line: string };

export type FromRunner =
  | { kind: "print"; text: string }
  /** A runner that is spent cannot load the solution afresh. */
  | { kind: "done"; ending: number; text: string; isSpent?: boolean };
