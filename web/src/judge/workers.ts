// The engine's worker, and the runners that it asks for.
import type { Bytes, Order, RunnerOrder } from "./protocol";

/** A worker's script, as an address from which a page on disk may start it. */
const addressOf = (script: Bytes) =>
  URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

export class Workers {
  onError?: (message: string) => void;
  /** A runner is started ahead of need, so it can fail while nothing is being judged. */
  hasFailed = false;
  private engine: Worker;
  private runners = new Map<string, Worker>();
  private runnerAddress: string;

  constructor(engineScript: Bytes, runnerScript: Bytes) {
    this.runnerAddress = addressOf(runnerScript);
    this.engine = this.start(addressOf(engineScript));
    this.engine.onmessage = ({ data }: MessageEvent<RunnerOrder>) => this.replaceRunner(data);
  }

  private start(address: string): Worker {
    const worker = new Worker(address);
    worker.onerror = (event) => {
      this.hasFailed = true;
      this.onError?.(event.message);
    };
    return worker;
  }

  private replaceRunner({ name, port }: RunnerOrder): void {
    this.runners.get(name)?.terminate();
    if (!port) return;
    const runner = this.start(this.runnerAddress);
    runner.postMessage(port, [port]);
    this.runners.set(name, runner);
  }

  order(order: Order): void {
    this.engine.postMessage(order, [order.port]);
  }

  end(): void {
    this.engine.onmessage = null;
    for (const worker of [this.engine, ...this.runners.values()]) worker.terminate();
  }
}
