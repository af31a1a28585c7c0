// The page judges in two workers, so that neither the engine nor the solution can freeze it:
//
//   page  <->  engine worker, with the clock  <->  runner worker, with the solution
//
// The page starts and ends both, since Firefox can freeze a worker that starts another.
// These are their messages.
import type { Cell, Maze, Pose } from "../maze";

export type Bytes = Uint8Array<ArrayBuffer>;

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
  example?: { maze: number[][]; moves: string; strayed?: Pose; wall?: Cell };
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
  summary: {
    verdict: string;
    line?: number;
    maze?: number[][];
    earlier_maze?: number[][];
    passes_alone?: boolean;
  };
}

/** The second is the reply to "found". */
export type ToEngine = (Submission & { wasm: Bytes }) | { python?: PythonFiles };

export type Conclusion =
  | { kind: "noSolution" | "contest" | "notSquare" | "noPython" | "stopped" }
  | { kind: "elsewhere"; language: string; name: string }
  | { kind: "lacking" | "failed"; what: string }
  | { kind: "report"; report: Report };

export interface Work {
  on: "loadingPython" | "judging" | "explaining";
  percent?: number;
}

export type FromEngine =
  | Conclusion
  | { kind: "found"; language: string; needsPython: boolean }
  | ({ kind: "working" } & Work);

/** Asks the page to end the runner of this name and, given a port for it, to start another. */
export interface RunnerOrder {
  kind: "runner";
  name: string;
  port?: MessagePort;
}

/** The files of Pyodide, by name. */
export type PythonFiles = Record<string, Bytes>;

export type ToRunner =
  | { kind: "boot"; python?: PythonFiles }
  | { kind: "load"; code: string; name: string; wantsOutput: boolean }
  | { kind: "run"; digits: string };

export type FromRunner =
  | { kind: "print"; text: string }
  /** A runner that is spent cannot load the solution afresh. */
  | { kind: "done"; ending: number; text: string; isSpent?: boolean };
