// What the page and the engine say to each other. The other side is `src/page/` in the crate.

export interface Figure {
  label: string;
  text: string;
  /** From 0 to 1. */
  bar: number | null;
  /** Whether it only sums up the meters of the members. */
  isOfMembers?: boolean;
}

export interface Panel {
  lines: Figure[];
  warnings: string[];
}

export type Standing = "passed" | "here" | "ahead" | "off-the-way";

export interface MapRow {
  standing: Standing;
  name: string;
  distance: string;
  notes: string[];
}

/** A word of the glossary, where it stands in a text. */
export interface Term {
  start: number;
  end: number;
  meaning: string;
}

export interface Picture {
  id: string;
  alt: string;
  credit: string | null;
}

export interface Link {
  title: string;
  url: string;
}

/** An object of `trail play --json`, with more for the page to draw, or one that only the page gets. */
export type Message =
  | { type: "say"; topic: "story" | "heading" | "aside" | "help" | "goods"; text: string; terms?: Term[] }
  | { type: "say"; topic: "picture"; text: string; picture: Picture; drawn: { isPortrait: boolean } }
  | { type: "say"; topic: "link"; text: string; link: Link }
  | { type: "say"; topic: "warning"; text: string; drawn: string; terms?: Term[] }
  | { type: "say"; topic: "status"; text: string; drawn: Panel }
  | { type: "say"; topic: "map"; text: string; drawn: { rows: MapRow[]; summary: string } }
  | { type: "say"; topic: "journal" | "results"; text: string; drawn: [string, string][] }
  | { type: "rejected" | "recap" | "art" | "answered"; text: string }
  | { type: "event"; id: string }
  | { type: "ask" | "end" | "saved" };

/** A button: what it reads, and the line that it sends. */
export interface Option {
  id: string;
  label: string;
  /** What it is sure to cost, and what it risks. */
  cost: string | null;
  line: string;
  /** What a person would type for it. */
  key: string | null;
  isDefault: boolean;
  /** Why it cannot be picked. */
  lockedBy: string | null;
}

export interface Ware {
  id: string;
  price: string;
  /** What the price is for. It may be empty. */
  per: string;
  /** What the store gives for one, if it buys. */
  pays: string | null;
  owned: string;
  /** How many must be bought before leaving. */
  needed: number;
}

export interface Shop {
  rows: Ware[];
  panel: Panel;
}

export interface Range {
  min: number;
  max: number;
  start: number;
  trade: "buy" | "sell" | null;
}

export interface Question {
  id: string;
  text: string;
  terms: Term[];
  kind: "choice" | "number" | "text" | "paragraph";
  /** Of a paragraph, in characters. */
  limit: number;
  /** What to show in the empty box. */
  hint: string | null;
  options: Option[];
  /** For a number that is worth a slider. */
  range: Range | null;
  shop: Shop | null;
  canGoBack: boolean;
}

export interface Member {
  name: string;
  about: string;
  /** The cause of death. Null for the living. */
  fate: string | null;
  // A journey that ended under format 1 of the storage has none of the rest.
  /** Why they are no longer of the party, if they have left it. */
  left?: string | null;
  meters?: Figure[];
  /** A picture's id. */
  portrait?: string | null;
}

export interface Stop {
  name: string;
  standing: Standing;
  hasStore: boolean;
  ways: { to: number; distance: number; isShown: boolean; isTravelled: boolean }[];
}

export interface Chart {
  stops: Stop[];
  /** The party is `share` of the way from one stop to a later one. At a stop, both are that stop. */
  party: { from: number; to: number; share: number; isHomeward: boolean };
  summary: string;
}

/** All that is on view beside the story. */
export interface Glance {
  status: Panel | null;
  party: Member[];
  /** How many of the party are still to be named. */
  vacancies: number;
  chart: Chart;
}

export type Outcome = "won" | "lost" | "quit";

export interface Ending {
  id: string;
  outcome: Outcome;
  /** Lines to store as they are. Parsing them would round a large seed. */
  score: string;
  grave: string | null;
}

export interface Update {
  messages: Message[];
  question: Question | null;
  ending: Ending | null;
  glance: Glance;
  /** What to tell a player who takes the journey up again. */
  notices: string[];
  /** Whether the journey was resumed on another version of the scenario. */
  isRevised: boolean;
}

export interface Saved {
  journey: string;
  /** Without its rules, which are those of `versions`. */
  save: string;
  versions: string[];
  /** The player's, or else the one that they gave the leader. */
  name: string | null;
  attempt: number | null;
  summary: string;
  isEmpty: boolean;
}

export interface Preview {
  /** Null for a line that is no number. */
  number: number | null;
  text: string;
  isRefused: boolean;
  panel: Panel | null;
}

export interface Diary {
  title: string;
  fileName: string;
  html: string;
}

export interface ScoreRow {
  journey: string;
  leader: string;
  outcome: Outcome;
  score: string | null;
  survivors: number;
  days: number;
}

type Nothing = Record<string, never>;

/** Each call, with what it takes and what it returns. */
export interface Calls {
  start: [{ id: string; seed: string; trail: string | null; graves: string[] }, Update];
  resume: [{ save: string; rules: Record<string, string>; graves: string[] }, Update];
  /** Goes on from a diary's file. */
  open: [{ bytes: number[]; trail: string; graves: string[] }, Update];
  try: [{ id: string; save: string }, Update];
  answer: [{ line: string }, Update];
  look: [{ topic: "help" | "map" | "journal" }, Message[]];
  preview: [{ line: string }, Preview];
  /** Dates and texts. */
  notes: [Nothing, { notes: [string, string][]; limit: number }];
  /** With no index it is a new note, and with no text it is removed. */
  note: [{ index: number | null; text: string }, null];
  name: [{ player: string | null }, null];
  attempt: [{ number: number }, null];
  save: [Nothing, Saved];
  rules: [Nothing, Record<string, string>];
  describe: [{ save: string }, { summary: string; hasTheseFiles: boolean } | null];
  answers: [Nothing, { seed: string; answers: string[] }];
  diary: [Nothing, Diary];
  meet: [{ encounters: string[] }, { encounters: string[]; afterword: string | null }];
  rank: [{ scores: string[] }, ScoreRow[]];
}

/** What `trail export` writes into the page. */
export interface Settings {
  /** The scenario's name, which a newer export shares. */
  trail: string;
  /** Tells it from another trail of that name. */
  id: string;
  /** Its mods and settings. */
  variant: string[];
  seed: string | null;
  words: Record<string, string>;
  /** Data URLs, by id. */
  pictures: Record<string, string>;
}
