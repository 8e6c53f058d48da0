// What `src/studio/marking.rs` takes and gives. The report is that of `trail class --json`.

import type { Trail } from "../project";

export interface PupilRow {
  file: string;
  verified: boolean;
  problem: "unreadable" | "another-trail" | "no-replay" | "unknown-rules" | "edited" | null;
  reason?: string;
  player: string | null;
  leader: string | null;
  attempt: number | null;
  rules: "current" | "exported" | "unknown" | null;
  notes: string[];
  remarks: string[];
  /** These are there only if the answers lead to what the pupil saw. */
  outcome?: "won" | "lost" | "quit" | "unfinished";
  score?: number | null;
  survivors?: number;
  party?: number;
  days?: number;
  results?: Record<string, string>;
  quiz?: { would_gain: boolean }[];
}

export interface QuizQuestion {
  question: string;
  asked: number;
  right: number;
  wrong_answers: { answer: string; count: number }[];
  would_gain: string[];
}

export interface Dilemma {
  situation: string | null;
  question: string;
  parties: number;
  options: { label: string; parties: number; won: number }[];
}

export interface Version {
  origin: "current" | "exported" | "unknown";
  differences: { place: string; then: string | null; now: string | null }[];
}

export interface Report {
  title: string;
  journeys: PupilRow[];
  versions: Version[];
  questions: QuizQuestion[];
  writing: { question: string; answers: { row: number; text: string }[] }[];
  dilemmas: Dilemma[];
}

export interface Marked {
  report: Report;
  /** For each row, its diary as the replay has it. */
  diaries: (string | null)[];
  csv: Uint8Array;
}

export interface PageSummary {
  title: string;
  may_be_edited: boolean;
}

export type Submission = [path: string, bytes: Uint8Array];

declare module "../calls" {
  interface Calls {
    /** Null if the file is no exported page. */
    read_page: { request: { bytes: Uint8Array }; reply: PageSummary | null };
    unpack_page: { request: { bytes: Uint8Array }; reply: { trail: Trail; left_out: string[] } };
    /** With no page, it marks against the open trail. */
    mark: {
      request: { page: Uint8Array | null; files: Submission[]; told_in: string };
      reply: Marked;
      progress: { done: number; total: number };
    };
  }
}
