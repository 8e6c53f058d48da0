// What `src/studio/editing/` takes and gives. An offset counts UTF-16 units.

import type { FileEntry, Place } from "../project";

export interface Part {
  id: string;
  name: string;
  place: Place;
}

export interface Outline {
  stops: Part[];
  distances: number[];
  unit: string;
  has_money: boolean;
  events: Part[];
  people: Part[];
  items: Part[];
  pictures: Part[];
  /** The ids of those that have a picture. */
  pictured_stops: string[];
  pictured_events: string[];
}

export type Effect = { on: "days" | "cash"; amount: number } | { on: "item"; id: string; amount: number };

export type Addition =
  | { kind: "stop"; name: string; distance: number; about: string; has_store: boolean }
  | { kind: "dilemma"; says: string; stop: string | null; choices: NewChoice[] }
  | { kind: "person"; name: string; about: string; pronouns: string }
  | { kind: "item"; name: string; start: number; price: number | null }
  | { kind: "picture"; file_name: string; bytes: Uint8Array; alt: string; stop: string | null; event: string | null };

export interface NewChoice {
  label: string;
  says: string;
  effect: Effect | null;
}

export interface Help {
  help: string;
  /** Such as `Event-says`. A language may have the help as `studio-key-Event-says`. */
  topic: string | null;
}

interface Cursor {
  file: string;
  offset: number;
}

type Added = { Ok: { changes: FileEntry[]; place: Place } } | { Err: { why: string; detail: string } };

declare module "../calls" {
  interface Calls {
    complete: {
      request: Cursor;
      reply: { from: number; options: ({ label: string; apply: string; kind: string } & Help)[] };
    };
    hover: { request: Cursor; reply: ({ from: number; to: number; title: string } & Help) | null };
    /** The event, stop, action or puzzle that the cursor is in. */
    subject: { request: Cursor; reply: string | null };
    /** Null while the YAML cannot be read. */
    outline: { request: Empty; reply: Outline | null };
    locate: { request: { text: string; event: string | null }; reply: Place | null };
    add: { request: Addition; reply: Added };
    built_in: { request: { file: string }; reply: string | null };
    /** The path for a file of this name. */
    path_for: { request: { name: string }; reply: string };
    /** Where dropped files belong. A picture that the trail does not name yet is left out. */
    place_files: { request: { files: FileEntry[] }; reply: [name: string, ...FileEntry][] };
    /** `pictures` is null if they are those of `known`. `frame` changes when the page must be loaded again. */
    preview: {
      request: { known: string };
      reply: { frame: string; scenario: string; pictures: Record<string, string> | null; known: string };
    };
    /** A save from which to try one part of the trail. */
    trial: { request: { id: string; seed: string }; reply: string };
  }
}
