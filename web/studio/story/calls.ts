// What `src/studio/story/` takes and gives.

import type { Diagnostic, Empty } from "../calls";
import type { Engine } from "../engine";
import type { Place } from "../project";

export type Effect =
  | { kind: "condition" | "puzzle" | "script" }
  | { kind: "change"; name: string; amount: number | null }
  | { kind: "cash"; amount: string | null }
  | { kind: "days"; amount: number | null }
  | { kind: "joins" | "leaves" | "dies"; name: string };

export interface StoryNode {
  /** Finds it in the odds. Null for a mention of what is drawn elsewhere. */
  key: string | null;
  kind: "stop" | "event" | "choice" | "outcome" | "table" | "won" | "lost" | "quit";
  label: string;
  says: string | null;
  effects: Effect[];
  place: Place;
}

export interface StoryEdge {
  from: number;
  to: number;
  is_later: boolean;
  label: string | null;
  key: string | null;
}

export interface Diagram {
  nodes: StoryNode[];
  edges: StoryEdge[];
}

export interface Section {
  cause: "way" | "stop" | "action" | "min" | "max" | "rule" | "table" | "script";
  name: string;
  key: string | null;
  place: Place;
  diagrams: Diagram[];
}

export interface Graph {
  route: Diagram;
  sections: Section[];
  endings: StoryNode[];
  bots: string[];
  has_scores: boolean;
}

export type Player = { kind: "explorer" } | { kind: "bot"; name: string } | { kind: "solved"; file: string };

export interface Odds {
  games: number;
  wins: number;
  /** By key: the games that got there. */
  reached: Record<string, number>;
  faults: Record<string, { diagnostic: Diagnostic; games: number }>;
}

export type Aim = "win" | "score";

export interface SolverState {
  stage: "searching" | "pruning" | "testing";
  games: number;
  done: number;
  recent_wins: number;
  recent_games: number;
  /** Null while it is as before. */
  bot_file: string | null;
}

export interface SolverReport {
  test_games: number;
  wins: number;
  errors: number;
  faults: { at: string; message: string }[];
  scores: { lowest: number; quartiles: [number, number, number]; highest: number } | null;
  deaths: { wins: number };
  strategy: string[];
  dilemmas: { question: string; verdict: string; answer: string }[];
}

export interface TestedFile {
  file: string;
  mistakes: Diagnostic[];
  tests: { name: string; line: number; failures: Diagnostic[] }[];
}

interface PlayedGame {
  name: string;
  seed: string;
  answers: string[];
  question: string | null;
  ending: string | null;
}

interface Jobs {
  graph: { request: Empty; reply: Graph; progress: never };
  odds: { request: { player: Player; games: number }; reply: Odds; progress: Odds };
  solve: { request: { aim: Aim }; reply: { report: SolverReport; bot_file: string }; progress: SolverState };
  test: { request: Empty; reply: TestedFile[]; progress: TestedFile };
  bless: { request: Empty; reply: [path: string, text: string][]; progress: never };
  /** Null if the answers no longer lead where they did. */
  record: { request: PlayedGame; reply: [path: string, text: string] | null; progress: never };
}

declare module "../calls" {
  interface Calls {
    story: { request: { job: keyof Jobs }; reply: unknown; progress: unknown };
  }
}

export function run<Job extends keyof Jobs>(
  engine: Engine,
  job: Job,
  request: Jobs[Job]["request"],
  onProgress?: (progress: Jobs[Job]["progress"]) => void,
): Promise<Jobs[Job]["reply"]> {
  const hear = (progress: unknown) => onProgress?.(progress as Jobs[Job]["progress"]);
  return engine.call("story", { ...request, job }, hear) as Promise<Jobs[Job]["reply"]>;
}
