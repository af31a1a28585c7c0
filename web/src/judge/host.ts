// Judges one submission: it carries each request from the engine to the runner, and back.
import { loadParts, loadPython } from "./parts";
import { ENDING, type FromEngine, type Submission, type ToEngine } from "./protocol";
import { Runner } from "./runner";

export type Conclusion =
  | Exclude<FromEngine, { kind: "found" | "request" }>
  | { kind: "noPython" | "stopped" }
  | { kind: "failed"; error: string };

export interface Watcher {
  found(language: string): void;
  /** `percent` is undefined where it is not known. */
  working(on: "loadingPython" | "judging" | "explaining", percent?: number): void;
  concluded(conclusion: Conclusion): void;
}

/** Returns a function that stops it. */
export function judge(submission: Submission, watcher: Watcher): () => void {
  let engine: Worker | undefined;
  const tell = (message: ToEngine) => engine?.postMessage(message);
  let runner: Runner | undefined;
  let compileError: string | undefined;
  let isOver = false;

  function conclude(conclusion: Conclusion): void {
    if (isOver) return;
    isOver = true;
    engine?.terminate();
    runner?.close();
    watcher.concluded(conclusion);
  }

  async function handle(message: FromEngine): Promise<void> {
    if (isOver) return;
    if (message.kind === "found") {
      const { language, code, name, error } = message;
      const needsPython = language === "python" && !error;
      watcher.found(language);
      watcher.working(needsPython ? "loadingPython" : "judging");
      compileError = error;
      const python = needsPython ? await loadPython() : undefined;
      if (needsPython && !python) return conclude({ kind: "noPython" });
      const address = (await loadParts()).runner;
      if (isOver || error) return;
      runner = new Runner(address, { code, name }, python);
      await runner.boot();
    } else if (message.kind === "request") {
      const { progress } = message.request;
      watcher.working(progress < 100 ? "judging" : "explaining", progress < 100 ? progress : undefined);
      const notCompiled = { ending: ENDING.didNotCompile, printed: compileError ?? "", seconds: 0 };
      tell(runner ? await runner.run(message.request) : notCompiled);
    } else {
      conclude(message);
    }
  }

  // Each step waits until the one before it is done.
  let queue = Promise.resolve();
  function enqueue(step: () => Promise<void>): void {
    queue = queue.then(step).catch((error) => conclude({ kind: "failed", error: String(error) }));
  }

  enqueue(async () => {
    const parts = await loadParts();
    if (isOver) return;
    engine = new Worker(parts.engine);
    engine.onmessage = ({ data }: MessageEvent<FromEngine>) => enqueue(() => handle(data));
    engine.onerror = (event) => {
      event.preventDefault();
      conclude({ kind: "failed", error: event.message });
    };
    tell({ ...submission, wasm: parts.wasm });
  });
  return () => conclude({ kind: "stopped" });
}
