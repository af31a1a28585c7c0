// The C engine, in a worker. It also turns the solution into code that the runner can take.
import { transform } from "sucrase";
import { check, type Flag, instantiate } from "../wasm";
import type { FromEngine, Outcome, Submission, ToEngine } from "./protocol";

interface Bridge {
  set_maze(cells: number, rows: number, cols: number): number;
  open_solution(text: number, extension: number, fallback: number): number;
  language_name(): number;
  copy_name(): number;
  solution_form(): number;
  prepared_code(): number;
  start_judge(seconds: number, onCurrentMaze: Flag): number;
  next_request(): number;
  request_seconds(): number;
  progress(): number;
  tell_ready(line: number): void;
  tell(ending: number, answer: number, printed: number, seconds: number, whileLoading: Flag): number;
  report(): number;
}

/** For one maze. A browser can measure only the time that passes, and its Python is slow. */
const SECONDS: Record<string, number> = { javascript: 3, typescript: 3, python: 6 };
/** As in cli/run/solution.h. */
const FORM = { function: 0, program: 1, noEntry: 2 };

const send = (message: FromEngine) => postMessage(message);
let engine: Awaited<ReturnType<typeof instantiate<Bridge>>>;

/** Types are stripped, not checked. Plain JavaScript passes through too, since a browser gives a
 * syntax error no line. */
function compile(language: string, name: string, code: string): { code: string; error?: string } {
  if (language === "python") return { code };
  const isTyped = language === "typescript";
  try {
    const transforms = isTyped ? (["typescript", "imports"] as const) : [];
    return { code: transform(code, { transforms: [...transforms], disableESTransforms: true }).code };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    return { code, error: `${name}:${loc?.line ?? 1}: error: ${cause}` };
  }
}

function open({ text, extension, fallback, maze }: Submission): boolean {
  const { c, textAt, withCopy } = engine;
  const id = withCopy(text, (a) => withCopy(extension, (b) => withCopy(fallback, (d) => c.open_solution(a, b, d))));
  const language = id ? textAt(id) : "";
  const seconds = SECONDS[language];
  if (!seconds || c.solution_form() === FORM.program) {
    send(id ? { kind: "elsewhere", language, name: textAt(c.language_name()) } : { kind: "noSolution" });
    return false;
  }
  if (maze) withCopy(maze.walls, (cells) => c.set_maze(cells, maze.rows, maze.cols));
  check(c.start_judge(seconds, Boolean(maze)));
  const missing = { code: "", error: "There is no function minimumMoves." };
  const isMissing = c.solution_form() === FORM.noEntry;
  const name = textAt(c.copy_name());
  send({ kind: "found", language, name, ...(isMissing ? missing : compile(language, name, textAt(c.prepared_code()))) });
  return true;
}

function tell({ ending, answer = "", printed, seconds, whileLoading = false, ready }: Outcome): boolean {
  const { c, textAt, withCopy } = engine;
  if (ready) withCopy(ready, (line) => c.tell_ready(line));
  const lack = withCopy(answer, (a) => withCopy(printed, (b) => c.tell(ending, a, b, seconds, whileLoading)));
  if (lack) send({ kind: "lacking", what: textAt(lack) });
  return !lack;
}

function goOn(): void {
  const { c, textAt } = engine;
  const address = c.next_request();
  if (!address) return send({ kind: "report", report: JSON.parse(textAt(c.report())) });
  const line = textAt(address);
  const [needsNewProcess, wantsOutput] = [line[0] === "N", line[1] === "W"];
  const [seconds, progress] = [c.request_seconds(), c.progress()];
  send({ kind: "request", request: { digits: line.slice(2), needsNewProcess, wantsOutput, seconds, progress } });
}

onmessage = async ({ data }: MessageEvent<ToEngine>) => {
  try {
    if ("wasm" in data) engine = await instantiate<Bridge>(data.wasm);
    if ("wasm" in data ? open(data) : tell(data)) goOn();
  } catch (error) {
    reportError(error); // a promise that is rejected would never reach the host
  }
};
