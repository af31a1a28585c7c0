// The C engine, in a worker. It also turns the solution into code that the runner can take.
import { transform } from "sucrase";
import { check, type Flag, instantiate } from "../wasm";
import {
  type Bytes,
  type Conclusion,
  ENDING,
  type FromEngine,
  type Outcome,
  type PythonFiles,
  type Request,
  type Submission,
} from "./protocol";
import { Runner } from "./runner";

interface Bridge {
  set_maze(cells: number, rows: number, cols: number): number;
  open_solution(text: number, extension: number, fallback: number): number;
  language_name(): number;
  copy_name(): number;
  solution_kind(): number;
  prepared_code(): number;
  start_judge(seconds: number, onCurrentMaze: Flag): number;
  next_request(): number;
  request_seconds(): number;
  progress(): number;
  tell_ready(line: number): void;
  tell(
    ending: number,
    answer: number,
    printed: number,
    seconds: number,
    whileLoading: Flag,
  ): number;
  report(): number;
}

/** For one maze. A browser can measure only the time that passes, and its Python is slow. */
const SECONDS: Record<string, number> = { javascript: 3, typescript: 3, python: 6 };
/** As in cli/run/solution.h. */
const KIND = { function: 0, program: 1, noEntry: 2 };

const send = (message: FromEngine) => postMessage(message);
const runners: { python?: Runner; script?: Runner } = {};
let engine: Awaited<ReturnType<typeof instantiate<Bridge>>>;

/** Types are stripped, not checked. Plain JavaScript passes through too, since a browser gives a
 * syntax error no line. */
function compile(language: string, name: string, code: string): { code: string; error?: string } {
  if (language === "python") return { code };
  const isTyped = language === "typescript";
  try {
    const transforms = isTyped ? (["typescript", "imports"] as const) : [];
    return {
      code: transform(code, { transforms: [...transforms], disableESTransforms: true }).code,
    };
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number } };
    const cause = message.replace(/ \(\d+:\d+\)$/, "");
    return { code, error: `${name}:${loc?.line ?? 1}: error: ${cause}` };
  }
}

function receive<T>(): Promise<T> {
  return new Promise((resolve) => (onmessage = ({ data }) => resolve(data)));
}

function nextRequest(): Request | undefined {
  const { c, textAt } = engine;
  const address = c.next_request();
  if (!address) return undefined;
  const line = textAt(address);
  return {
    digits: line.slice(2),
    needsNewProcess: line[0] === "N",
    wantsOutput: line[1] === "W",
    seconds: c.request_seconds(),
  };
}

/** Returns what the code needs and the page lacks, if anything. */
function tell({
  ending,
  answer = "",
  printed,
  seconds,
  whileLoading = false,
  ready,
}: Outcome): string {
  const { c, textAt, withCopy } = engine;
  if (ready) withCopy(ready, (line) => c.tell_ready(line));
  const missing = withCopy(answer, (a) =>
    withCopy(printed, (b) => c.tell(ending, a, b, seconds, whileLoading)),
  );
  return missing ? textAt(missing) : "";
}

async function runCases(run: (request: Request) => Promise<Outcome>): Promise<Conclusion> {
  const { c, textAt } = engine;
  for (let request, shown = -1; (request = nextRequest());) {
    const what = tell(await run(request));
    if (what) return { kind: "lacking", what };
    const percent = c.progress();
    if (percent !== shown)
      send({
        kind: "working",
        ...(percent < 100 ? { on: "judging", percent } : { on: "explaining" }),
      });
    shown = percent;
  }
  return { kind: "report", report: JSON.parse(textAt(c.report())) };
}

async function judge(): Promise<Conclusion> {
  const { text, extension, fallback, maze, wasm } = await receive<Submission & { wasm: Bytes }>();
  const { c, textAt, withCopy } = (engine = await instantiate<Bridge>(wasm));
  const id = withCopy(text, (a) =>
    withCopy(extension, (b) => withCopy(fallback, (d) => c.open_solution(a, b, d))),
  );
  if (!id) return { kind: "noSolution" };
  const [language, name] = [textAt(id), textAt(c.copy_name())];
  const seconds = SECONDS[language];
  if (!seconds) return { kind: "elsewhere", language, name: textAt(c.language_name()) };
  if (c.solution_kind() === KIND.program) return { kind: "contest" };
  if (maze) withCopy(maze.walls, (cells) => c.set_maze(cells, maze.rows, maze.cols));
  check(c.start_judge(seconds, Boolean(maze)));

  const missing = { code: "", error: "There is no function minimumMoves." };
  const { code, error } =
    c.solution_kind() === KIND.noEntry
      ? missing
      : compile(language, name, textAt(c.prepared_code()));
  send({ kind: "found", language, needsPython: language === "python" && !error });
  const { python } = await receive<{ python?: PythonFiles }>();
  if (error)
    return runCases(async () => ({ ending: ENDING.didNotCompile, printed: error, seconds: 0 }));
  const kind = python ? "python" : "script";
  const runner = (runners[kind] ??= new Runner(kind, python));
  runner.file = { code, name };
  const conclusion = await runCases((request) => runner.run(request));
  runner.renew();
  return conclusion;
}

async function serve(): Promise<never> {
  for (;;) send(await judge());
}

serve().catch((error) => send({ kind: "failed", what: String(error) }));
