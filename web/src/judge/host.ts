// The page's end of judging.
import { loadParts, loadPython } from "./parts";
import type { Conclusion, FromEngine, Submission, ToEngine, Work } from "./protocol";
import { Workers } from "./workers";

export interface Watcher {
  found(language: string): void;
  working(work: Work): void;
  concluded(conclusion: Conclusion): void;
}

/** They are kept between submissions, unless one is stopped or fails. */
let workers: Workers | undefined;

/** Returns a function that stops it. */
export function judge(submission: Submission, watcher: Watcher): () => void {
  let isOver = false;
  const tell = (message: ToEngine) => workers?.tell(message);
  const fail = (error: unknown) => conclude({ kind: "failed", what: String(error) });

  function conclude(conclusion: Conclusion): void {
    if (isOver) return;
    isOver = true;
    if (["stopped", "failed", "noPython"].includes(conclusion.kind)) {
      workers?.end();
      workers = undefined;
    }
    watcher.concluded(conclusion);
  }

  async function handle(message: FromEngine): Promise<void> {
    if (isOver) return;
    if (message.kind === "working") return watcher.working(message);
    if (message.kind !== "found") return conclude(message);
    watcher.found(message.language);
    if (!message.needsPython) return tell({});
    watcher.working({ on: "loadingPython" });
    const python = await loadPython();
    if (python) tell({ python });
    else conclude({ kind: "noPython" });
  }

  async function start(): Promise<void> {
    const { engine, runner, wasm } = await loadParts();
    if (isOver) return;
    if (workers?.hasFailed) workers.end();
    if (!workers || workers.hasFailed) workers = new Workers(engine, runner);
    workers.onMessage = (message) => handle(message).catch(fail);
    workers.onError = fail;
    tell({ ...submission, wasm });
  }

  start().catch(fail);
  return () => conclude({ kind: "stopped" });
}
