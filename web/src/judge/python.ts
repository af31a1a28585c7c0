// Python, as Pyodide. Its files come as bytes, since a page on disk may fetch nothing.
import type { loadPyodide } from "pyodide";
import probe from "../../../solution/languages/python/probe.py";
import supplied from "../../../solution/languages/python/supplied.py";
import driver from "./driver.py";
import { ENDING, type PythonFiles } from "./protocol";
import type { Printer, Result, Runtime } from "./runtime";

/** The browser's stack may fill before Python's limit is met. The engine knows Python's name. */
function messageOf(error: unknown): string {
  const isOverflow = /call stack size|too much recursion/.test(String(error));
  return isOverflow ? "RecursionError" : String(error);
}

export async function bootPython(files: PythonFiles, print: Printer): Promise<Runtime> {
  const textOf = (name: string) => new TextDecoder().decode(files[name]);
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").at(-1) ?? "";
    return new Response(files[name], { headers: { "Content-Type": "application/wasm" } });
  };
  for (const script of ["pyodide.asm.js", "pyodide.js"]) (0, eval)(textOf(script));
  const load = Reflect.get(globalThis, "loadPyodide") as typeof loadPyodide;
  const python = await load({ indexURL: "file:///", env: { PYTHONHASHSEED: "0" } });
  python.FS.writeFile("probe.py", probe);
  python.FS.writeFile("supplied.py", supplied);
  python.globals.set("print_to_page", print);
  python.runPython(driver);

  function wrap(name: string) {
    const call = python.globals.get(name);
    return (argument: string): Result => {
      try {
        const result = call(argument);
        const [ending, text] = result.toJs();
        result.destroy();
        return { ending, text };
      } catch (error) {
        // The interpreter itself has failed.
        const trace = `snakemaze-trace\n${messageOf(error)}\n${lastLines}`;
        return { ending: ENDING.crashed, text: trace, isSpent: true };
      }
    };
  }

  // As it fails, it prints the lines that were running.
  let lastLines = "";
  const keep = (line: string) => (lastLines += lastLines.length < 9000 ? `${line}\n` : "");
  python.setStdout({ batched: keep });
  python.setStderr({ batched: keep });
  console.error = () => {};
  return { load: wrap("load"), run: wrap("run") };
}
