// The judge's large parts. They are kept compressed until they are needed.
import engine from "../../../build/web/engine.js.gz";
import wasm from "../../../build/web/judge.wasm.gz";
import runner from "../../../build/web/runner.js.gz";
import type { Bytes, PythonFiles } from "./protocol";

async function unpack(bytes: Bytes): Promise<Bytes> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export async function loadParts() {
  return { engine: await unpack(engine), runner: await unpack(runner), wasm: await unpack(wasm) };
}

let python: PythonFiles | undefined;

/** Undefined if python.js is not there. A classic script is the only way to read a file beside a
 * page that is on disk. */
export async function loadPython(): Promise<PythonFiles | undefined> {
  if (python) return python;
  const script = Object.assign(document.createElement("script"), { src: "python.js" });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  const encoded = Reflect.get(window, "snakemazePython") as Record<string, string> | undefined;
  if (!encoded) return undefined;
  const files: PythonFiles = {};
  for (const [name, text] of Object.entries(encoded)) {
    const binary = atob(text);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
    files[name] = await unpack(bytes);
  }
  return (python = files);
}
