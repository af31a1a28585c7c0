// The page judges with two workers, so that neither the engine nor the solution can freeze it:
//
//   engine worker  <--  host, on the page, with the clock  -->  runner worker
//
// These are their messages.
import type { Cell, Maze, Pose } from "../maze";

/** As in judge/runs.h. */
export const ENDING = { answered: 0, crashed: 2, outOfTime: 4, didNotCompile: 5 } as const;

export interface Outcome {
  ending: number;
  answer?: string;
  /** It ends with the trace, if there is one. */
  printed: string;
  seconds: number;
  whileLoading?: boolean;
  /** The driver's first line, where this run loaded the solution. */
  ready?: string;
}

export interface Request {
  digits: string;
  needsNewProcess: boolean;
  wantsOutput: boolean;
  seconds: number;
  progress: number;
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

export interface Finding {
  topic: string;
  heading: string;
  advice: string;
  caption?: string;
  exhibit?: { maze: number[][]; moves: string; strayed?: Pose; wall?: Cell };
}

export interface Wording {
  headline: string;
  trace: string;
  printed: string;
  remarks: string;
  findings: Finding[];
}

export interface Report {
  en: Wording;
  zh: Wording;
  /** What the command's --json prints. */
  summary: { verdict: string; line?: number; maze?: number[][]; earlier_maze?: number[][]; passes_alone?: boolean };
}

export type ToEngine = (Submission & { wasm: Uint8Array<ArrayBuffer> }) | Outcome;

export type FromEngine =
  | { kind: "noSolution" }
  | { kind: "elsewhere"; language: string; name: string }
  | { kind: "found"; language: string; code: string; name: string; error?: string }
  | { kind: "request"; request: Request }
  | { kind: "lacking"; what: string }
  | { kind: "report"; report: Report };

/** The files of Pyodide, by name. */
export type PythonFiles = Record<string, Uint8Array<ArrayBuffer>>;

export type ToRunner =
  | { kind: "boot"; python?: PythonFiles }
  | { kind: "load"; code: string; name: string; wantsOutput: boolean }
  | { kind: "run"; digits: string };

export type FromRunner =
  | { kind: "print"; text: string }
  /** A runner that is spent cannot load the solution afresh. */
  | { kind: "done"; ending: number; text: string; isSpent?: boolean };
