// What `Request` in `src/studio/mod.rs` takes and gives. A view adds its own with `declare module "./calls"`.
// A `Uint8Array` is `Bytes` in Rust.

import type { FileEntry, Trail } from "./project";

export type Empty = Record<string, never>;

export interface Diagnostic {
  severity: "error" | "warning" | "note";
  kind: string;
  message: string;
  help: string | null;
  file: string | null;
  line: number | null;
  column: number | null;
  length: number | null;
}

export interface Checked {
  diagnostics: Diagnostic[];
  /** Null if the trail has errors. */
  title: string | null;
}

/** `pages` are web pages and diaries, and `parts` are scripts or messages with no scenario. */
export type DropKind = "trail" | "sheet" | "pages" | "pictures" | "parts" | "unknown";

export interface Opened {
  kind: DropKind;
  trail: Trail | null;
  /** The files that were in neither UTF-8 nor UTF-16. */
  recoded: string[];
}

export interface PageShell {
  template: string;
  style: string;
  script: string;
  engine: string;
}

export interface ExportOptions {
  /** Gives everyone the same luck. */
  seed?: string;
  /** Lets a page with a quiz be opened for editing, answers and all. */
  allows_editing?: boolean;
}

export interface Calls {
  export: { request: { options: ExportOptions; shell: PageShell }; reply: { page: string; history: FileEntry | null } };
  check: { request: Empty; reply: Checked };
  /** From names and sizes alone. `paths` are the files that are worth reading. A zip counts as a trail until opened. */
  sort_files: { request: { files: [path: string, size: number][] }; reply: { kind: DropKind; paths: string[] } };
  open: { request: { files: FileEntry[] }; reply: Opened };
  zip: { request: { name: string }; reply: Uint8Array };
}
