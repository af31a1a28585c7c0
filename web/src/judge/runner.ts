// The engine's handle on a solution in a worker. It has the clock, and ends the worker at the limit.
import {
  ENDING,
  type FromRunner,
  type Outcome,
  type PythonFiles,
  type Request,
  type RunnerOrder,
  type ToRunner,
} from "./protocol";

const TICK_MS = 50;
const LOAD_SECONDS = 10;
/** A run that nobody waits for gets this long to end by itself, and so to spare its worker. */
const GRACE_TICKS = 10;

type Done = Extract<FromRunner, { kind: "done" }>;

export class Runner {
  private file = { code: "", name: "" };
  private isLoaded = false;
  private port?: MessagePort;
  private booting?: Promise<void>;
  private isSpent = false;
  private printed = "";
  private waiting?: { resolve(done: Done): void; ticksLeft: number };

  constructor(
    private name: string,
    private python?: PythonFiles,
  ) {
    // Ticks are counted, so time in which the machine slept is not the solution's.
    setInterval(() => this.tick(), TICK_MS);
  }

  /** Has the page end the worker, and start another if there is a channel for it. */
  private replaceWorker(channel?: MessageChannel): void {
    this.port?.close();
    this.port = channel?.port1;
    const order: RunnerOrder = { name: this.name, port: channel?.port2 };
    postMessage(order, { transfer: order.port ? [order.port] : [] });
  }

  private tick(): void {
    if (!this.waiting || this.waiting.ticksLeft-- > 0) return;
    this.replaceWorker();
    this.waiting.resolve({ kind: "done", ending: ENDING.outOfTime, text: "" });
  }

  private async ask(message: ToRunner, seconds: number): Promise<Done> {
    const done = await new Promise<Done>((resolve) => {
      this.waiting = { resolve, ticksLeft: (seconds * 1000) / TICK_MS };
      this.port?.postMessage(message);
    });
    this.waiting = undefined;
    this.isSpent ||= Boolean(done.isSpent);
    return done;
  }

  setFile(name: string, code: string): void {
    this.file = { name, code };
    this.isLoaded = false;
  }

  hurry(): void {
    if (this.waiting && Number.isFinite(this.waiting.ticksLeft))
      this.waiting.ticksLeft = Math.min(this.waiting.ticksLeft, GRACE_TICKS);
  }

  /** Starts a worker, unless the one that is there can load a solution afresh. */
  prepare(): void {
    if (!this.port || this.isSpent) this.booting = this.boot();
  }

  private async boot(): Promise<void> {
    const channel = new MessageChannel();
    channel.port1.onmessage = ({ data }: MessageEvent<FromRunner>) => {
      if (data.kind === "print") this.printed += data.text;
      else this.waiting?.resolve(data);
    };
    this.replaceWorker(channel);
    this.isSpent = this.isLoaded = false;
    await this.ask({ kind: "boot", python: this.python }, Infinity);
  }

  async run({ line, needsNewProcess, wantsOutput, seconds }: Request): Promise<Outcome> {
    const mustLoad = needsNewProcess || !this.isLoaded;
    if (mustLoad) this.prepare();
    await this.booting;
    this.printed = "";
    const loaded = mustLoad
      ? await this.ask({ kind: "load", ...this.file, wantsOutput }, LOAD_SECONDS)
      : undefined;
    const began = performance.now();
    const whileLoading = loaded !== undefined && loaded.ending !== ENDING.answered;
    const { ending, text } = whileLoading ? loaded : await this.ask({ kind: "run", line }, seconds);
    const hasAnswer = ending === ENDING.answered;
    this.isLoaded = hasAnswer;
    return {
      ending,
      answer: hasAnswer ? text : "",
      printed: this.printed + (hasAnswer ? "" : text),
      seconds: Math.min((performance.now() - began) / 1000, seconds),
      whileLoading,
    };
  }
}
