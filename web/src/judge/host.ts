// The page's end of judging.
import { loadParts, loadPython } from "./parts";
import {
  addressOf,
  type Conclusion,
  type FromEngine,
  type Submission,
  type ToEngine,
  type Work,
} from "./protocol";

export interface Watcher {
  found(language: string): void;
  working(work: Work): void;
  concluded(conclusion: Conclusion): void;
}

/** It is kept between submissions, unless one is stopped or fails. */
let engine: Worker | undefined;

/** Returns a function that stops it. Ending the engine's worker ends the runner's too. */
export function judge(submission: Submission, watcher: Watcher): () => void {
  let isOver = false;
  const tell = (message: ToEngine) => engine?.postMessage(message);
  const fail = (error: unknown) => conclude({ kind: "failed", what: String(error) });

  function conclude(conclusion: Conclusion): void {
    if (isOver) return;
    isOver = true;
    if (["stopped", "failed", "noPython"].includes(conclusion.kind)) {
      engine?.terminate();
      engine = undefined;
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
    const { engine: script, ...parts } = await loadParts();
    if (isOver) return;
    engine ??= new Worker(addressOf(script));
    engine.onmessage = ({ data }: MessageEvent<FromEngine>) => handle(data).catch(fail);
    engine.onerror = (event) => fail(event.message);
    tell({ ...submission, ...parts });
  }

  start().catch(fail);
  return () => conclude({ kind: "stopped" });
}
