// The journeys of this trail in the browser, and all that is kept with them. Nothing here is removed unless asked.
//
//   trail:[NAME,SEED,ID]:VARIANT:journey:SLOT   a journey
//   trail:[NAME,SEED,ID]:VARIANT:scores         also graves, encounters and attempts
//   trail:draft:SLOT:NAME                       words that are being typed
//   trail:rules:VERSION                         a version of a trail's rules, once for all who play by it
//   trail:[NAME,SEED]:VARIANT:journey           format 1, with one journey; also scores, graves, encounters and diaries

import type { LogEntry } from "./log";
import type { Diary, Glance, Outcome } from "./protocol";
import { settings } from "./settings";
import * as storage from "./storage";

export const FORMAT = 2;
const MAX_GRAVES = 200;
const RULES = "trail:rules:";
const LISTS = ["scores", "graves", "encounters"] as const;
type List = (typeof LISTS)[number];

export interface StoredJourney {
  format: number;
  /** Where the page was opened from. */
  path: string;
  id: string;
  save: string;
  /** The last of the story. */
  log: LogEntry[];
  ended: { outcome: Outcome; glance: Glance } | null;
  // Format 1 has none of the rest.
  name?: string | null;
  summary?: string;
  /** Of the rules that the save needs. */
  versions?: string[];
  /** When it was last played, in milliseconds. */
  time?: number;
  /** Whether its diary has been downloaded as it now is. */
  isDownloaded?: boolean;
  /** Whether it has no name, answer or note yet. */
  isEmpty?: boolean;
}

export interface Found {
  key: string;
  /** Null if it is damaged, or of a later format. */
  journey: StoredJourney | null;
  /** False if it may be of another trail of the same name, or has another seed. */
  isOwn: boolean;
}

export interface OldDiary extends Diary {
  journey: string;
}

const variant = JSON.stringify(settings.variant);
const namePrefix = `trail:[${JSON.stringify(settings.trail)},`;
const seedPrefix = namePrefix + JSON.stringify(settings.seed);
export const prefix = `${seedPrefix},${JSON.stringify(settings.id)}]:${variant}:`;
const oldPrefix = `${seedPrefix}]:${variant}:`;
const JOURNEY_KEY = /:journey(?::(\w+))?$/;

/** A host may tell its pages apart by the query alone. */
export const path = location.pathname + location.search;

export function keyFor(slot: string): string {
  return `${prefix}journey:${slot}`;
}

export function slotOf(key: string): string | null {
  return JOURNEY_KEY.exec(key)?.[1] ?? null;
}

export function parseJourney(text: string | null): StoredJourney | null {
  const journey = storage.parse(text) as Partial<StoredJourney> | null;
  const isKnown = journey?.format === 1 || journey?.format === FORMAT;
  return isKnown && typeof journey.save === "string" && Array.isArray(journey.log) ? (journey as StoredJourney) : null;
}

/**
 * This trail's journeys, and those of a page that this one has replaced, the latest first. Format 1 does not say which
 * trail of this name it is of, so `isPlayedByTheseFiles` is asked if it was stored from another address.
 */
export function findJourneys(isPlayedByTheseFiles: (save: string) => boolean): Found[] {
  const found = storage.keys(namePrefix).flatMap((key): Found[] => {
    if (!JOURNEY_KEY.test(key)) return [];
    const journey = parseJourney(storage.read(key));
    if (key.startsWith(prefix)) return [{ key, journey, isOwn: true }];
    if (journey !== null && journey.path === (journey.format === 1 ? location.pathname : path)) {
      return [{ key, journey, isOwn: key.startsWith(`${seedPrefix},`) || key.startsWith(`${seedPrefix}]`) }];
    }
    if (!key.startsWith(oldPrefix)) return [];
    return [{ key, journey, isOwn: journey !== null && isPlayedByTheseFiles(journey.save) }];
  });
  return found.sort((one, other) => (other.journey?.time ?? 0) - (one.journey?.time ?? 0));
}

/** Returns whether the browser now holds it. */
export function writeJourney(key: string, journey: StoredJourney, allRules: () => Record<string, string>): boolean {
  const missing = (journey.versions ?? []).filter((version) => storage.readStored(RULES + version) === null);
  const rules = missing.length > 0 ? allRules() : {};
  const hasRules = missing.map((version) => storage.write(RULES + version, rules[version] ?? "")).every(Boolean);
  // A save that named rules which are not there would be worse than the one before it.
  if (!hasRules) {
    storage.hold(key, JSON.stringify(journey));
    return false;
  }
  return storage.write(key, JSON.stringify(journey));
}

export function rulesOf({ versions = [] }: StoredJourney): Record<string, string> {
  const entries = versions.map((version) => [version, storage.read(RULES + version)]);
  return Object.fromEntries(entries.filter(([, text]) => text !== null));
}

export function draftKey(slot: string, name = ""): string {
  return `trail:draft:${slot}:${name}`;
}

/** With its drafts, and the rules that no other journey of any trail needs. */
export function removeJourney({ key, journey }: Pick<Found, "key" | "journey">): void {
  storage.remove(key);
  for (const draft of storage.keys(draftKey(slotOf(key) ?? journey?.id ?? ""))) storage.remove(draft);
  const others = storage.keys("trail:[").map((other) => storage.read(other) ?? "");
  for (const version of journey?.versions ?? []) {
    if (!others.some((text) => text.includes(version))) storage.remove(RULES + version);
  }
}

function lines(key: string): string[] {
  return storage.readList(key).filter((line) => typeof line === "string");
}

export function readLines(name: List): string[] {
  return lines(prefix + name);
}

export function addLines(name: List, added: string[]): void {
  const known = readLines(name);
  const all = [...new Set([...known, ...added])];
  if (all.length === known.length) return;
  storage.write(prefix + name, JSON.stringify(name === "graves" ? all.slice(-MAX_GRAVES) : all));
}

/** Takes on the scores, graves, encounters and attempts that were kept beside a journey of an earlier page. */
export function inheritLists(journeyKey: string): void {
  const earlier = journeyKey.replace(JOURNEY_KEY, ":");
  for (const name of LISTS) addLines(name, lines(earlier + name));
  const attempts = storage.read(`${earlier}attempts`);
  if (attempts !== null && storage.read(`${prefix}attempts`) === null) storage.write(`${prefix}attempts`, attempts);
  // Diaries of format 1 stay where they are, since there may be no room for a copy.
  const inherited = new Set([...lines(`${prefix}diary-keys`), ...storage.keys(`${earlier}diaries`)]);
  if (inherited.size > 0) storage.write(`${prefix}diary-keys`, JSON.stringify([...inherited]));
}

/** Counts from 1 the journeys begun here under a name, those that were removed too. */
export function attemptOf(journey: string, name: string): number {
  const key = `${prefix}attempts`;
  const names = new Map(storage.readList(key).filter(Array.isArray) as [string, string][]);
  names.set(journey, name);
  storage.write(key, JSON.stringify([...names]));
  return [...names].filter(([, other]) => isSameName(name, other)).findIndex(([id]) => id === journey) + 1;
}

export function isSameName(one: string, other: string): boolean {
  return one.localeCompare(other, undefined, { sensitivity: "base", ignorePunctuation: true }) === 0;
}

function diaryKeys(): string[] {
  return [...new Set([`${oldPrefix}diaries`, ...lines(`${prefix}diary-keys`)])];
}

function diariesAt(key: string): OldDiary[] {
  return (storage.readList(key) as (OldDiary | null)[]).filter(
    (diary): diary is OldDiary => typeof diary?.html === "string",
  );
}

/** Format 1 kept the diaries of ended journeys, and not their saves. */
export function oldDiaries(): OldDiary[] {
  return diaryKeys().flatMap(diariesAt);
}

export function removeOldDiary({ journey }: OldDiary): void {
  for (const key of diaryKeys()) {
    const all = diariesAt(key);
    const rest = all.filter((diary) => diary.journey !== journey);
    if (rest.length < all.length) storage.write(key, JSON.stringify(rest));
  }
}
