// What the studio and a page in its frame say to each other, by `postMessage`.

/** A page in a frame of this name is a preview: it stores nothing, and plays only what it is told to. */
export const PREVIEW_FRAME = "trail-preview";

export type PreviewStart =
  | { kind: "new"; seed: string }
  /** Goes on by the present rules, or starts again if the save does not fit them. Both are from a `state`. */
  | { kind: "resume"; save: string; log?: unknown; seed?: string }
  /** Plays one event, puzzle, action or stop, from the state in `save`. */
  | { kind: "try"; id: string; save: string };

export type ToPage =
  | {
      type: "load";
      /** The text of `#scenario` in a newer export. */
      scenario?: string;
      /** Data URLs by id, in place of those that the page has. */
      pictures?: Record<string, string>;
      start: PreviewStart;
    }
  | { type: "theme"; dark: boolean };

export type FromPage =
  | { type: "ready" }
  /** Sent at each question and at the ending, unless something is only being tried. */
  | {
      type: "state";
      save: string;
      log: unknown;
      seed: string;
      answers: string[];
      question: string | null;
      ending: string | null;
      ended: boolean;
    }
  /** A line of the story was clicked, or an option with Alt or the right button. */
  | { type: "source"; text: string; event: string | null }
  | { type: "fault"; text: string };
