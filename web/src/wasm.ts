// Starts the WebAssembly module, and moves text and numbers in and out of it.

export type Flag = boolean | number;

interface Runtime {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  release(address: number): void;
}

export function check(succeeded: unknown): void {
  if (!succeeded) throw new Error("out of memory");
}

export async function instantiate<Bridge>(bytes: Uint8Array<ArrayBuffer>) {
  // The code asks the system for its environment, which is empty, and writes messages that only the
  // command would show. Those are taken and dropped, or else it would try again for ever.
  const system = new Proxy(
    {
      environ_sizes_get(count: number, size: number): number {
        for (const address of [count, size]) new Uint32Array(c.memory.buffer, address, 1).fill(0);
        return 0;
      },
      fd_write(_file: number, pieces: number, count: number, written: number): number {
        const sizes = Array.from({ length: count }, (_, index) => numberAt(pieces, 2 * index + 1));
        new Uint32Array(c.memory.buffer, written, 1).fill(sizes.reduce((a, b) => a + b, 0));
        return 0;
      },
    },
    { get: (calls, name) => Reflect.get(calls, name) ?? (() => 0) },
  );
  const { instance } = await WebAssembly.instantiate(bytes, { wasi_snapshot_preview1: system });
  const c = instance.exports as unknown as Runtime & Bridge;
  c._initialize();

  function textAt(address: number): string {
    check(address);
    const memory = new Uint8Array(c.memory.buffer, address);
    return new TextDecoder().decode(memory.subarray(0, memory.indexOf(0)));
  }

  /** Lends a copy that ends with a zero. */
  function withCopy<T>(data: Uint8Array | string, use: (address: number, size: number) => T): T {
    const copied = typeof data === "string" ? new TextEncoder().encode(data) : data;
    const address = c.reserve(copied.length + 1);
    check(address);
    const memory = new Uint8Array(c.memory.buffer, address);
    memory.set(copied);
    memory[copied.length] = 0;
    try {
      return use(address, copied.length);
    } finally {
      c.release(address);
    }
  }

  const numberAt = (address: number, index: number) =>
    new DataView(c.memory.buffer).getUint32(address + 4 * index, true);
  return { c, numberAt, textAt, withCopy };
}
