// JavaScript, and TypeScript without its types, with what the command's driver supplies.
import {
  call,
  findEntry,
  supply,
  traceOf,
} from "../../../solution/languages/javascript/supplied.cjs";
import { imitateNode, refuseBuiltIn } from "./node";
import { PACKAGES } from "./packages.cjs";
import { ENDING } from "./protocol";
import type { Printer, Result, Runtime } from "./runtime";

/** A browser ends the whole tab when a worker fills its memory, which an endless queue does sooner
 * than it meets the time limit. A right search queues each pose a few times, so this is ample. */
const longestList = (cells: number) => 1_000_000 + 500 * cells;
let mostItems = Infinity;

class ListIsFull extends RangeError {}

function limitLists(): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items: unknown[]): number {
    if (this.length > mostItems) throw new ListIsFull();
    return push.apply(this, items);
  };
}

/** A solution may leave globals behind, so only a new worker loads it afresh. */
function attempt(action: () => Omit<Result, "isSpent">): Result {
  try {
    return { ...action(), isSpent: true };
  } catch (error) {
    const ending = error instanceof ListIsFull ? ENDING.outOfMemory : ENDING.crashed;
    return { ending, text: traceOf(error), isSpent: true };
  }
}

export function bootScript(print: Printer): Runtime {
  imitateNode(print);
  limitLists();
  const require = supply((name) => PACKAGES[name]?.() ?? refuseBuiltIn(name));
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
    if (entry) return { ending: ENDING.answered, text: "" };
    return { ending: ENDING.didNotCompile, text: "" };
  }

  return {
    load: (code, name) => attempt(() => load(code, name)),
    run: (line) =>
      attempt(() => {
        mostItems = longestList(line.length);
        return { ending: ENDING.answered, text: entry ? call(entry, line) : "" };
      }),
  };
}
