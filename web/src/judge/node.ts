// What Node.js gives a solution besides the language: its console, and a little of `process`.
import { format, inspect } from "node-inspect-extracted";
import type { Printer } from "./runtime";
import { tableOf } from "./table";

const BUILT_IN =
  /^(node:.*|assert|buffer|crypto|events|fs|os|path|perf_hooks|process|readline|util)(\/|$)/;

/** The engine knows these words, as ONLY_IN_NODE, and so does not blame the code. */
function lack(name: string): never {
  throw new ReferenceError(`${name} is not defined`);
}

export function refuseBuiltIn(name: string): void {
  if (BUILT_IN.test(name)) lack(`node:${name.replace("node:", "")}`);
}

/** An object of Node's, of which the page has only these parts. */
function partOf(owner: string, parts: object): object {
  return new Proxy(parts, {
    get: (_, name) =>
      name in parts || typeof name === "symbol"
        ? Reflect.get(parts, name)
        : lack(`${owner}.${name}`),
  });
}

function makeConsole(print: Printer): Partial<Console> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = "";
  const write = (text: string) => print(`${indent}${text.replaceAll("\n", `\n${indent}`)}\n`);
  const log = (...values: unknown[]) => write(format(...values));

  function group(...values: unknown[]): void {
    if (values.length > 0) log(...values);
    indent += "  ";
  }

  function timeLog(label = "default", ...values: unknown[]): void {
    const start = timers.get(label);
    if (start === undefined) return;
    log("%s: %sms", label, Number((performance.now() - start).toFixed(3)), ...values);
  }

  return {
    ...{ log, info: log, debug: log, warn: log, error: log, dirxml: log },
    ...{ group, groupCollapsed: group, timeLog },
    groupEnd: () => (indent = indent.slice(2)),
    dir: (value, options) => write(inspect(value, { customInspect: false, ...options })),
    trace: (...values) => write(values.length ? `Trace: ${format(...values)}` : "Trace"),
    table(data, columns) {
      if (data && typeof data === "object") write(tableOf(data, columns));
      else log(data);
    },
    assert(holds?: boolean, ...[message, ...values]: unknown[]) {
      if (holds) return;
      log(message === undefined ? "Assertion failed" : `Assertion failed: ${message}`, ...values);
    },
    count(label = "default") {
      const count = (counts.get(String(label)) ?? 0) + 1;
      counts.set(String(label), count);
      write(`${label}: ${count}`);
    },
    countReset: (label = "default") => counts.delete(String(label)),
    time: (label = "default") => timers.set(label, performance.now()),
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
  };
}

function makeProcess(print: Printer): object {
  function write(chunk: string | Uint8Array): boolean {
    print(typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk));
    return true;
  }
  const stream = (name: string) => partOf(`process.${name}`, { write, isTTY: undefined });
  const [stdout, stderr] = ["stdout", "stderr"].map(stream);
  return partOf("process", { stdout, stderr, env: {}, argv: ["node", "solution"] });
}

export function imitateNode(print: Printer): void {
  Object.assign(console, makeConsole(print));
  Object.assign(globalThis, { global: globalThis, process: makeProcess(print) });
}
