// Calls to the Rust of `src/studio/`, which runs in a Worker.

import { unpack } from "../src/packed";
import type { Calls } from "./calls";
import { type Content, changesBetween, type Project } from "./project";
import { word } from "./words";
import { type FromWorker, type ToWorker, workerMain } from "./worker";

/** The call was refused, or ran out of stack or memory. The message is for the user. */
export class Fault extends Error {}

/** The call was ended by `stop`. */
export class Stopped extends Error {}

interface Waiting {
  resolve(reply: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: unknown): void;
}

const compiled = unpack("studio-engine").then((bytes) => WebAssembly.compile(bytes));
const script = URL.createObjectURL(new Blob([`(${workerMain})()`], { type: "text/javascript" }));

/** One Worker, started when it is first needed. It takes calls in order, each on the files as they were when made. */
export class Engine {
  private worker: Worker | null = null;
  private sent: { entry: string; files: ReadonlyMap<string, Content> } = { entry: "", files: new Map() };
  private waiting: Waiting[] = [];
  private stops = 0;

  constructor(private readonly project: () => Project | null) {}

  async call<Name extends keyof Calls>(
    name: Name,
    request: Calls[Name]["request"],
    onProgress?: (progress: Calls[Name] extends { progress: infer Progress } ? Progress : never) => void,
  ): Promise<Calls[Name]["reply"]> {
    const { entry, files } = this.project() ?? this.sent;
    const { stops } = this;
    const module = await compiled;
    if (stops !== this.stops) throw new Stopped();
    const worker = this.worker ?? this.start(module);
    if (files !== this.sent.files || entry !== this.sent.entry) {
      const changes = changesBetween(this.sent.files, files);
      this.sent = { entry, files };
      this.post(worker, { sync: { entry, changes } }, { resolve: () => {}, reject: () => {} });
    }
    return new Promise((resolve, reject) => this.post(worker, { [name]: request }, { resolve, reject, onProgress }));
  }

  /** Ends all its calls at once, and forgets what it held. The next call starts afresh. */
  stop(reason: Error = new Stopped()): void {
    this.stops++;
    this.worker?.terminate();
    this.worker = null;
    this.sent = { entry: "", files: new Map() };
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private start(module: WebAssembly.Module): Worker {
    const worker = new Worker(script);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => worker === this.worker && this.hear(data);
    worker.onerror = worker.onmessageerror = () => this.hear({ crash: "the Worker failed" });
    worker.postMessage({ module } satisfies ToWorker);
    this.worker = worker;
    return worker;
  }

  private post(worker: Worker, request: unknown, waiting: Waiting): void {
    worker.postMessage({ request } satisfies ToWorker);
    this.waiting.push(waiting);
  }

  private hear(message: FromWorker): void {
    if ("progress" in message) this.waiting[0]?.onProgress?.(message.progress);
    else if ("Ok" in message) this.waiting.shift()?.resolve(message.Ok);
    else if ("Err" in message) this.waiting.shift()?.reject(new Fault(message.Err));
    else this.stop(new Fault(word("studio-crash", { detail: message.crash })));
  }
}
