// JavaScript, and TypeScript without its types, with what the command's driver supplies.
import {
  call,
  findEntry,
  supply,
  traceOf,
} from "../../../cli/run/languages/javascript/supplied.cjs";
import { PACKAGES } from "./packages.cjs";
import { ENDING } from "./protocol";
import type { Printer, Result, Runtime } from "./runtime";

function show(value: unknown): string {
  const spread = (_: string, part: unknown) =>
    part instanceof Set || part instanceof Map ? [...part] : part;
  try {
    return typeof value === "object" ? JSON.stringify(value, spread) : String(value);
  } catch {
    return String(value); // it holds a cycle or a BigInt
  }
}

/** A solution may leave globals behind, so only a new worker loads it afresh. */
function attempt(action: () => Omit<Result, "isSpent">): Result {
  try {
    return { ...action(), isSpent: true };
  } catch (error) {
    return { ending: ENDING.crashed, text: traceOf(error), isSpent: true };
  }
}

export function bootScript(print: Printer): Runtime {
  const log = (...values: unknown[]) => print(`${values.map(show).join(" ")}\n`);
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  const require = supply((name) => PACKAGES[name]?.());
  let entry: ReturnType<typeof findEntry>;

  function load(code: string, name: string): Omit<Result, "isSpent"> {
    const module = { exports: {} };
    let body;
    try {
      body = (0, eval)(`(function (require, module, exports) {${code}\n})\n//# sourceURL=${name}`);
    } catch (error) {
      return { ending: ENDING.didNotCompile, text: String(error) };
    }
    body(require, module, module.exports);
    entry = findEntry(module.exports);
    if (entry) return { ending: ENDING.answered, text: "ready" };
    return { ending: ENDING.didNotCompile, text: "There is no function minimumMoves." };
  }

  const encoder = new TextEncoder();
  return {
    load: (code, name) => attempt(() => load(code, name)),
    run: (digits) =>
      attempt(() => ({
        ending: ENDING.answered,
        text: entry ? call(entry, encoder.encode(digits)) : "",
      })),
  };
}
