// The page's end of judging.
import { loadParts, loadPython } from "./parts";
import type { Conclusion, FromEngine, Report, Submission, ToEngine, Work } from "./protocol";
import { Workers } from "./workers";

export interface Listener {
  found(language: string): void;
  working(work: Work): void;
  /** The report so far, while a repair is looked for. */
  judged?(report: Report): void;
  concluded(conclusion: Conclusion): void;
}

/** They are kept between submissions, unless one fails. */
let workers: Workers | undefined;

/** Returns a function that stops it. */
export function judge(submission: Submission, listener: Listener): () => void {
  const { port1: port, port2 } = new MessageChannel();
  const tell = (message: ToEngine) => port.postMessage(message);
  const fail = (error: unknown) => conclude({ kind: "failed", what: String(error) });
  let isOver = false;

  function conclude(conclusion: Conclusion): void {
    if (isOver) return;
    isOver = true;
    if (conclusion.kind === "stopped") tell({ kind: "stop" });
    if (conclusion.kind === "failed") {
      workers?.end();
      workers = undefined;
    }
    listener.concluded(conclusion);
  }

  async function handle(message: FromEngine): Promise<void> {
    // Even a stopped engine waits for this reply.
    if (message.kind === "needsPython") {
      if (!isOver) listener.working({ on: "loadingPython" });
      return tell({ kind: "python", python: await loadPython().catch(() => undefined) });
    }
    if (isOver) return;
    if (message.kind === "working") listener.working(message);
    else if (message.kind === "found") listener.found(message.language);
    else if (message.kind === "judged") listener.judged?.(message.report);
    else conclude(message);
  }

  async function start(): Promise<void> {
    const { engine, runner, wasm } = await loadParts();
    if (isOver) return;
    if (workers?.hasFailed) workers.end();
    if (!workers || workers.hasFailed) workers = new Workers(engine, runner);
    workers.onError = fail;
    workers.order({ submission, wasm, port: port2 });
  }

  port.onmessage = ({ data }) => handle(data).catch(fail);
  start().catch(fail);
  return () => conclude({ kind: "stopped" });
}
