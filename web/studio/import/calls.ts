// What `src/studio/import.rs` takes and gives. Columns count from 0, and rows and sheets from 1.

import type { Trail } from "../project";

export type Purpose = "route" | "quiz";

export interface Choices {
  /** A later one takes the place of any that it contradicts. */
  roles: [role: string, column: number | null][];
  sheet: number | null;
  /** 0 if there are no headings. */
  header: number | null;
  skip: number[];
  cells: [row: number, column: number, text: string][];
}

export interface Remark {
  level: "doubt" | "left-out" | "note";
  kind: string;
  row: number | null;
  column: number | null;
  message: string;
  help: string | null;
  /** Each has been tried, and gives these lines. */
  ways: { meaning: string; choices: Choices; gives: string[] }[];
}

export interface Stop {
  row: number | null;
  name: string;
  distance: number;
  kind: string | null;
  about: string;
}

export interface Question {
  row: number;
  ask: string;
  answers: string[];
  options: string[];
  in_order: boolean;
  why: string;
}

export interface Reading {
  purpose: Purpose;
  summary: string;
  choices: Choices;
  sheets: [number: number, name: string][];
  sheet: number | null;
  rows: [row: number, cells: string[]][];
  header: number | null;
  columns: { index: number; heading: string; role: string | null }[];
  roles: [role: string, words: string][];
  stops: Stop[];
  unit: string;
  questions: Question[];
  remarks: Remark[];
}

/** Choices, with what it takes to find their rows in a changed sheet. Only Rust looks inside. */
export type Memory = { readonly choices: Choices };

export interface Sheet {
  purpose: Purpose;
  name: string;
  bytes: Uint8Array;
  /** Null until the user has made one. Till then the earlier ones hold: these, or else the trail's. */
  choices: Choices | null;
  memory: Memory | null;
}

export interface Imported {
  readings: Reading[];
  memories: Memory[];
  /** Of the open trail, those that change. */
  files: [path: string, text: string][];
  /** A new one, if it was asked for as final and there is no doubt. */
  trail: Trail | null;
}

declare module "../calls" {
  interface Calls {
    sheet_purposes: { request: { name: string; bytes: Uint8Array }; reply: Purpose[] };
    /** With no `new_trail` the sheets are for the open one. A final result has been loaded, as a test. */
    import: {
      request: {
        sheets: Sheet[];
        new_trail: { title: string; language: string } | null;
        told_in: string;
        is_final: boolean;
      };
      reply: Imported;
    };
  }
}
