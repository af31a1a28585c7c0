// Runs a solution, as a driver does for the command. The engine ends this worker when time is up.
import { ENDING, type FromRunner, type ToRunner } from "./protocol";
import { bootPython } from "./python";
import type { Runtime } from "./runtime";
import { bootScript } from "./script";

/** Characters of each run's prints. A flood of messages would freeze the page. */
const MOST_PRINTED = 20000;

let send: (message: FromRunner) => void;
let runtime: Runtime;
let wantsOutput = false;
let printed = 0;

function print(text: string): void {
  if (!wantsOutput || printed > MOST_PRINTED) return;
  printed += text.length + 1;
  send({
    kind: "print",
    text: printed > MOST_PRINTED ? `${text.slice(0, MOST_PRINTED)}\n…\n` : text,
  });
}

async function obey({ data }: MessageEvent<ToRunner>): Promise<void> {
  printed = 0;
  if (data.kind === "run") return send({ kind: "done", ...runtime.run(data.line) });
  if (data.kind === "load") {
    wantsOutput = data.wantsOutput;
    return send({ kind: "done", ...runtime.load(data.code, data.name) });
  }
  try {
    runtime = data.python ? await bootPython(data.python, print) : bootScript(print);
    // From here on, an error that escapes is from a timer or a promise of the solution's own.
    addEventListener("error", (event) => event.preventDefault());
    send({ kind: "done", ending: ENDING.answered, text: "" });
  } catch (error) {
    reportError(error); // a promise that is rejected would never reach the page
  }
}

onmessage = ({ data: engine }: MessageEvent<MessagePort>) => {
  send = engine.postMessage.bind(engine);
  engine.onmessage = obey;
};
