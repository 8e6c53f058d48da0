// The engine, as WebAssembly. A call is one JSON text in and one out.

import { unpack, unpackText } from "./packed";
import type { Calls } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  load(): number;
  call(): number;
  buffer(): number;
}

/** The engine refused a call, and is as it was before. */
export class Fault extends Error {}

/** The engine ran out of the browser's stack or memory, and must be restarted. */
export class Crash extends Error {}

function exchange<Reply>(exports: Exports, entry: () => number, request: Uint8Array): Reply {
  let text: string;
  try {
    const start = exports.reserve(request.length);
    new Uint8Array(exports.memory.buffer, start, request.length).set(request);
    const length = entry();
    text = new TextDecoder().decode(new Uint8Array(exports.memory.buffer, exports.buffer(), length));
  } catch (error) {
    throw new Crash(String(error));
  }
  const reply: { Ok: Reply } | { Err: string } = JSON.parse(text);
  if ("Err" in reply) throw new Fault(reply.Err);
  return reply.Ok;
}

async function instantiate(module: WebAssembly.Module, scenario: Uint8Array): Promise<Exports> {
  const exports = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  exchange(exports, exports.load, scenario);
  return exports;
}

/** Half of a surrogate pair is not JSON that the engine can read. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

/** The message that names the cause, once the engine has failed to open. */
export async function whyNoEngine(): Promise<`page-${string}`> {
  if (typeof DecompressionStream === "undefined") return "page-old-browser";
  if (typeof WebAssembly === "undefined") return "page-no-webassembly";
  const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
  return WebAssembly.compile(emptyModule).then(
    () => "page-cannot-start",
    () => "page-host-forbids",
  );
}

export class Engine {
  private constructor(
    private readonly module: WebAssembly.Module,
    private scenario: Uint8Array,
    private exports: Exports,
  ) {}

  static async open(): Promise<Engine> {
    const [module, scenario] = await Promise.all([
      unpack("engine").then((bytes) => WebAssembly.compile(bytes)),
      unpack("scenario"),
    ]);
    return new Engine(module, scenario, await instantiate(module, scenario));
  }

  /** If the packed scenario does not load, the engine is as it was. */
  async replaceScenario(packed: string): Promise<void> {
    const scenario = await unpackText(packed);
    this.exports = await instantiate(this.module, scenario);
    this.scenario = scenario;
  }

  /** Afterwards no journey is under way. */
  async restart(): Promise<void> {
    this.exports = await instantiate(this.module, this.scenario);
  }

  call<Name extends keyof Calls>(name: Name, request: Calls[Name][0]): Calls[Name][1] {
    const bytes = new TextEncoder().encode(JSON.stringify({ [name]: request }, wellFormed));
    return exchange(this.exports, this.exports.call, bytes);
  }
}
