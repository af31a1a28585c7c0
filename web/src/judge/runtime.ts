// One language, within the runner.

export interface Result {
  ending: number;
  /** The driver's line, or else the trace or the compiler's message. */
  text: string;
  isSpent?: boolean;
}

export interface Runtime {
  /** `name` is what traces must call the file. */
  load(code: string, name: string): Result;
  run(line: string): Result;
}

export type Printer = (text: string) => void;
