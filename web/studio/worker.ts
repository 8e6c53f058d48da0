// What runs in each Worker: the studio's WebAssembly, and the JSON on the way to it and back.

export type ToWorker = { module: WebAssembly.Module } | { request: unknown };
export type FromWorker = { Ok: unknown } | { Err: string } | { progress: unknown } | { crash: string };

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  call(): number;
  buffer(): number;
}

/** Its source is the Worker's whole script, so it may use nothing from outside itself. */
export function workerMain(): void {
  let exports: Exports;
  let module: WebAssembly.Module;

  const encode = (_key: string, value: unknown): unknown => {
    // Half of a surrogate pair is not JSON that Rust can read.
    if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
    if (!(value instanceof Uint8Array)) return value;
    const url = new (self as unknown as WorkerScope).FileReaderSync().readAsDataURL(new Blob([value as BlobPart]));
    return { $bytes: value.length === 0 ? "" : url.slice(url.indexOf(",") + 1) };
  };
  const decode = (_key: string, value: { $bytes?: unknown } | null): unknown => {
    if (typeof value?.$bytes !== "string") return value;
    const letters = atob(value.$bytes);
    const bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
    return bytes;
  };
  const read = (start: number, length: number): FromWorker =>
    JSON.parse(new TextDecoder().decode(new Uint8Array(exports.memory.buffer, start >>> 0, length)), decode);
  const progress = (start: number, length: number): void => postMessage({ progress: read(start, length) });

  // The spreadsheet crates import glue for a clock and for encryption, neither of which reading a file needs.
  const imports = (): WebAssembly.Imports => {
    const all: WebAssembly.Imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) {
      const missing = (): never => {
        throw new Error(`${name} is not provided`);
      };
      all[from] = { ...all[from], [name]: name === "progress" ? progress : missing };
    }
    return all;
  };

  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if ("module" in data) {
      module = data.module;
      return;
    }
    try {
      exports ??= new WebAssembly.Instance(module, imports()).exports as unknown as Exports;
      const request = new TextEncoder().encode(JSON.stringify(data.request, encode));
      const start = exports.reserve(request.length) >>> 0;
      new Uint8Array(exports.memory.buffer, start, request.length).set(request);
      const length = exports.call();
      postMessage(read(exports.buffer(), length));
    } catch (error) {
      postMessage({ crash: String(error) });
    }
  };
}

interface WorkerScope {
  FileReaderSync: new () => { readAsDataURL(blob: Blob): string };
}
