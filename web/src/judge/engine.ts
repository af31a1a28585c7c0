// The C engine for one submission, through bridge/judge.c.
import type { Maze } from "../maze";
import { type Flag, instantiate } from "../wasm";
import type { Bytes, Outcome, Report, Request, Submission } from "./protocol";

interface Bridge {
  set_maze(cells: number, rows: number, cols: number): number;
  open_solution(text: number, extension: number, fallback: number): number;
  language_name(): number;
  copy_name(): number;
  solution_kind(): number;
  prepared_code(): number;
  start_judge(seconds: number, onCurrentMaze: Flag): void;
  start_watch(): void;
  end_watch(): void;
  start_repair(): void;
  end_repair(): void;
  next_task(): number;
  request_seconds(): number;
  progress(): number;
  tell_built(errors: number): void;
  tell(
    ending: number,
    answer: number,
    printed: number,
    seconds: number,
    whileLoading: Flag,
  ): number;
  report(): number;
}

/** In the order of solution/solution.h. */
const KINDS = ["function", "program", "noEntry"] as const;

export type Engine = Awaited<ReturnType<typeof startEngine>>;

export async function startEngine(wasm: Bytes) {
  const { c, textAt, withCopy } = await instantiate<Bridge>(wasm);
  return {
    /** Undefined if the text has not just one solution. */
    open({ text, extension, fallback }: Submission) {
      const id = withCopy(text, (a) =>
        withCopy(extension, (b) => withCopy(fallback, (d) => c.open_solution(a, b, d))),
      );
      if (!id) return undefined;
      return {
        language: textAt(id),
        languageName: textAt(c.language_name()),
        file: textAt(c.copy_name()),
        kind: KINDS[c.solution_kind()],
      };
    },

    startJudge(seconds: number, maze?: Maze): void {
      if (maze) withCopy(maze.walls, (cells) => c.set_maze(cells, maze.rows, maze.cols));
      c.start_judge(seconds, Boolean(maze));
    },
    startWatch: c.start_watch,
    endWatch: c.end_watch,
    startRepair: c.start_repair,
    endRepair: c.end_repair,

    nextTask(): Request | "build" | undefined {
      const address = c.next_task();
      if (!address) return undefined;
      const task = textAt(address);
      if (task === "B") return "build";
      return {
        line: task.slice(2),
        needsNewProcess: task[0] === "N",
        wantsOutput: task[1] === "W",
        seconds: c.request_seconds(),
      };
    },

    /** The solution, or the altered copy that is to be built. */
    code: () => textAt(c.prepared_code()),
    tellBuilt: (errors = "") => withCopy(errors, c.tell_built),

    /** Returns what the code needs and the page lacks, if anything. */
    tell({ ending, answer = "", printed, seconds, whileLoading = false }: Outcome): string {
      const missing = withCopy(answer, (a) =>
        withCopy(printed, (b) => c.tell(ending, a, b, seconds, whileLoading)),
      );
      return missing ? textAt(missing) : "";
    },

    progress: c.progress,
    report: (): Report => JSON.parse(textAt(c.report())),
  };
}
