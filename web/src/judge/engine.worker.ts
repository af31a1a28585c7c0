// Takes submissions in turn, and does what the C engine asks for each: judging, then experiments.
import { compile, type Compiled } from "./compile";
import { type Engine, startEngine } from "./engine";
import {
  type Conclusion,
  ENDING,
  type FromEngine,
  type Order,
  type Outcome,
  type PythonFiles,
  type Request,
  type ToEngine,
  type Work,
} from "./protocol";
import { Runner } from "./runner";

/** For one maze. A browser can measure only the time that passes, and its Python is slow. */
const SECONDS: Record<string, number> = { javascript: 3, typescript: 3, python: 6 };

/** They outlive a submission, since Python takes seconds to start. */
const runners: { python?: Runner; script?: Runner } = {};

class Job {
  private isStopped = false;
  private runner?: Runner;
  private built: Compiled = { code: "", error: "" };
  private takePython?: (python?: PythonFiles) => void;

  constructor(private order: Order) {
    order.port.onmessage = ({ data }: MessageEvent<ToEngine>) => {
      if (data.kind === "python") return this.takePython?.(data.python);
      this.isStopped = true;
      this.runner?.hurry();
    };
  }

  private send(message: FromEngine): void {
    this.order.port.postMessage(message);
  }

  /** Undefined if Python is not there. */
  private async runnerFor(language: string): Promise<Runner | undefined> {
    if (language !== "python") return (runners.script ??= new Runner("script"));
    if (runners.python) return runners.python;
    this.send({ kind: "needsPython" });
    const python = await new Promise<PythonFiles | undefined>((take) => (this.takePython = take));
    return (runners.python = python && new Runner("python", python));
  }

  private async run(request: Request): Promise<Outcome> {
    const { error } = this.built;
    if (this.runner && error === undefined) return this.runner.run(request);
    return { ending: ENDING.didNotCompile, printed: error ?? "", seconds: 0 };
  }

  /** Returns a conclusion if it could not get to the end of the engine's tasks. */
  private async work(
    engine: Engine,
    on: Work["on"],
    build: () => void,
  ): Promise<Conclusion | undefined> {
    for (let task, shown; !this.isStopped && (task = engine.nextTask());) {
      if (task === "build") {
        build();
        engine.tellBuilt(this.built.error);
        continue;
      }
      const what = engine.tell(await this.run(task));
      if (what) return { kind: "lacking", what };
      const percent = engine.progress();
      const isExplaining = on === "explaining" || percent === 100;
      if (percent !== shown)
        this.send({ kind: "working", ...(isExplaining ? { on: "explaining" } : { on, percent }) });
      shown = percent;
    }
    return this.isStopped ? { kind: "stopped" } : undefined;
  }

  private async judge(): Promise<Conclusion> {
    const { submission, wasm } = this.order;
    const engine = await startEngine(wasm);
    const found = engine.open(submission);
    if (!found) return { kind: "noSolution" };
    const { language, file, kind } = found;
    const seconds = SECONDS[language];
    if (!seconds) return { kind: "elsewhere", language, name: found.languageName };
    if (kind === "program") return { kind: "contest" };
    this.send({ kind: "found", language });

    const build = () => {
      this.built = compile(language, file, engine.code());
      this.runner?.setFile(file, this.built.code);
    };
    if (kind !== "noEntry") {
      this.runner = await this.runnerFor(language);
      if (!this.runner) return { kind: "noPython" };
      build();
    }
    engine.startJudge(seconds, submission.maze);
    const unjudged = await this.work(engine, "judging", build);
    if (unjudged) return unjudged;

    engine.startWatch();
    const unwatched = await this.work(engine, "explaining", build);
    if (unwatched) return unwatched;
    engine.endWatch();
    const report = engine.report();
    if (submission.maze || report.summary.verdict === "accepted") return { kind: "report", report };

    this.send({ kind: "judged", report });
    engine.startRepair();
    const unrepaired = await this.work(engine, "repairing", build);
    if (unrepaired) return unrepaired;
    engine.endRepair();
    return { kind: "report", report: engine.report() };
  }

  async serve(): Promise<void> {
    const failed = (error: unknown): Conclusion => ({ kind: "failed", what: String(error) });
    this.send(await this.judge().catch(failed));
    this.order.port.close();
    this.runner?.prepare();
  }
}

let last = Promise.resolve();
onmessage = ({ data }: MessageEvent<Order>) => {
  const job = new Job(data);
  last = last.then(() => job.serve());
};
