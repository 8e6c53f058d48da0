// The safety net: each trail as it was last typed, and its earlier versions, in the browser's database.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { type Content, changesBetween, type FileEntry, type Trail } from "./project";
import { Unconfirmed } from "./unconfirmed";

const MAX_VERSIONS = 50;
/** So many of the newest versions are never thinned out. */
const RECENT_VERSIONS = 15;
/** A tab that is reloading takes a moment to let go. */
const LOCK_MILLISECONDS = 700;

export interface DraftInfo {
  id: string;
  name: string;
  entry: string;
  title: string;
  changed: number;
  isInFile: boolean;
}

/** Bytes are stored once, under a key, however many versions have them. */
type Stored = string | { key: string };

export interface Version {
  time: number;
  entry: string;
  files: [path: string, content: Stored][];
}

interface Schema extends DBSchema {
  drafts: { key: string; value: DraftInfo };
  files: { key: [draft: string, path: string]; value: [path: string, content: Stored] };
  versions: { key: [draft: string, time: number]; value: Version };
  bytes: { key: [draft: string, key: string]; value: Uint8Array };
}

const STORES = ["drafts", "files", "versions", "bytes"] as const;

type TextChange = [path: string, text: string | null];

const unconfirmedInfo = new Unconfirmed<DraftInfo>("info");
const unconfirmedTexts = new Unconfirmed<TextChange>("texts");
const unconfirmedVersions = new Unconfirmed<Version>("versions");

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>("trail-studio", 1, {
    upgrade(created) {
      for (const name of STORES) created.createObjectStore(name);
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

function allOf(draft: string): IDBKeyRange {
  return IDBKeyRange.bound([draft], [draft, []]);
}

function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** Gives what lets the draft go again, or null if another tab has it. Only the tab that has a draft writes to it. */
async function lock(id: string): Promise<(() => void) | null> {
  const ask = (options: LockOptions) =>
    new Promise<(() => void) | null>((resolve, reject) => {
      const hold = (granted: Lock | null) =>
        granted ? new Promise<void>((release) => resolve(release)) : resolve(null);
      navigator.locks.request(`trail-studio/${id}`, options, hold).catch(reject);
    }).catch(() => null);
  // A busy computer may take longer than the time limit to grant even a lock that is free.
  return (await ask({ ifAvailable: true })) ?? ask({ signal: AbortSignal.timeout(LOCK_MILLISECONDS) });
}

/** The newest first. */
export async function listDrafts(): Promise<DraftInfo[]> {
  return (await (await database()).getAll("drafts")).sort((one, other) => other.changed - one.changed);
}

/** Gives false if a tab has it open. */
export async function deleteDraft(id: string): Promise<boolean> {
  const release = await lock(id);
  if (release === null) return false;
  const transaction = (await database()).transaction(STORES, "readwrite");
  const deletions = STORES.map((name) => transaction.objectStore(name).delete(name === "drafts" ? id : allOf(id)));
  await Promise.all([...deletions, transaction.done]).finally(release);
  for (const kind of [unconfirmedInfo, unconfirmedTexts, unconfirmedVersions]) kind.keep(id, []);
  return true;
}

export class Draft {
  private written: ReadonlyMap<string, Content> = new Map();
  /** What the database is known to hold. */
  private confirmed: ReadonlyMap<string, Content> = new Map();
  private waitingInfo: DraftInfo | null = null;
  private readonly waitingVersions = new Set<Version>();
  private keys = new WeakMap<Uint8Array, string>();
  private lastVersion = 0;

  constructor(
    readonly id = randomId(),
    private readonly held = lock(id),
  ) {
    addEventListener("pagehide", this.keepWaitingWrites);
  }

  private readonly keepWaitingWrites = (): void => {
    const changes = changesBetween(this.confirmed, this.written);
    const texts = changes.filter((change): change is TextChange => !(change[1] instanceof Uint8Array));
    if (this.waitingInfo !== null && this.written.size > 0) {
      unconfirmedTexts.keep(this.id, texts);
      unconfirmedInfo.keep(this.id, [this.waitingInfo]);
    }
    if (this.waitingVersions.size > 0) unconfirmedVersions.keep(this.id, [...this.waitingVersions]);
  };

  /** If another tab has the draft, what is returned is a copy, which is stored only once it is written to. */
  static async load(id: string): Promise<{ draft: Draft; info: DraftInfo; trail: Trail } | null> {
    const release = await lock(id);
    const source = new Draft(id, Promise.resolve(release));
    const transaction = (await database()).transaction(["drafts", "files"]);
    const [storedInfo, stored] = await Promise.all([
      transaction.objectStore("drafts").get(id),
      transaction.objectStore("files").getAll(allOf(id)),
    ]);
    const [waitingInfo] = unconfirmedInfo.read(id);
    const info = waitingInfo ?? storedInfo;
    if (info === undefined) {
      release?.();
      return null;
    }
    source.written = source.confirmed = new Map(await source.read(stored));
    const latest = new Map(source.written);
    const unconfirmed = unconfirmedTexts.read(id);
    for (const [path, text] of unconfirmed) {
      if (text === null) latest.delete(path);
      else latest.set(path, text);
    }
    info.isInFile &&= unconfirmed.length === 0;
    // A full database must not keep the draft from opening.
    if (release !== null && waitingInfo !== undefined) await source.write(info, latest).catch(() => {});
    if (release !== null) await source.recoverVersions().catch(() => {});
    return { draft: release === null ? new Draft() : source, info, trail: { ...info, files: [...latest] } };
  }

  close(): void {
    this.keepWaitingWrites();
    removeEventListener("pagehide", this.keepWaitingWrites);
    void this.held.then((release) => release?.());
  }

  async write(info: Omit<DraftInfo, "id">, files: ReadonlyMap<string, Content>): Promise<void> {
    try {
      const transaction = (await database()).transaction(STORES, "readwrite");
      const store = transaction.objectStore("files");
      const writes: Promise<unknown>[] = [transaction.done];
      transaction.done.catch(() => {});
      if (this.written.size === 0) writes.push(store.delete(allOf(this.id)));
      const keep = (bytes: Uint8Array, key: string) =>
        writes.push(transaction.objectStore("bytes").put(bytes, [this.id, key]));
      for (const [path, content] of changesBetween(this.written, files)) {
        if (content === null) writes.push(store.delete([this.id, path]));
        else writes.push(store.put([path, this.toStored(content, keep)], [this.id, path]));
      }
      const record = { ...info, id: this.id };
      writes.push(transaction.objectStore("drafts").put(record, this.id));
      this.waitingInfo = record;
      this.written = files;
      transaction.commit();
      await Promise.all(writes);
      this.confirmed = files;
      if (record !== this.waitingInfo) return;
      this.waitingInfo = null;
      for (const kind of [unconfirmedInfo, unconfirmedTexts]) kind.keep(this.id, []);
    } catch (error) {
      // The next write stores everything again.
      this.written = new Map();
      this.keys = new WeakMap();
      throw error;
    }
  }

  async addVersion(entry: string, files: ReadonlyMap<string, Content>): Promise<void> {
    const time = Math.max(Date.now(), this.lastVersion + 1);
    this.lastVersion = time;
    const transaction = (await database()).transaction(["versions", "bytes"], "readwrite");
    const writes: Promise<unknown>[] = [transaction.done];
    transaction.done.catch(() => (this.keys = new WeakMap()));
    const keep = (bytes: Uint8Array, key: string) =>
      writes.push(transaction.objectStore("bytes").put(bytes, [this.id, key]));
    const stored = [...files].map(([path, content]): [string, Stored] => [path, this.toStored(content, keep)]);
    const version = { time, entry, files: stored };
    writes.push(transaction.objectStore("versions").put(version, [this.id, time]));
    this.waitingVersions.add(version);
    await Promise.all(writes).finally(() => this.waitingVersions.delete(version));
    await this.thinVersions();
  }

  /** The newest first. */
  async versions(): Promise<Version[]> {
    return (await (await database()).getAll("versions", allOf(this.id))).reverse();
  }

  async read(files: Version["files"]): Promise<FileEntry[]> {
    const opened = await database();
    const readOne = async ([path, content]: [string, Stored]): Promise<FileEntry> => {
      if (typeof content === "string") return [path, content];
      const bytes = await opened.get("bytes", [this.id, content.key]);
      if (bytes === undefined) return [path, new Uint8Array()];
      this.keys.set(bytes, content.key);
      return [path, bytes];
    };
    return Promise.all(files.map(readOne));
  }

  private async recoverVersions(): Promise<void> {
    const opened = await database();
    for (const version of unconfirmedVersions.read(this.id)) {
      await opened.put("versions", version, [this.id, version.time]);
    }
    unconfirmedVersions.keep(this.id, []);
  }

  private toStored(content: Content, keep: (bytes: Uint8Array, key: string) => void): Stored {
    if (typeof content === "string") return content;
    let key = this.keys.get(content);
    if (key === undefined) {
      key = randomId();
      keep(content, key);
      this.keys.set(content, key);
    }
    return { key };
  }

  /** Drops the old version that is closest to the one before it, so that those left reach back to the first. */
  private async thinVersions(): Promise<void> {
    const opened = await database();
    const times = (await opened.getAllKeys("versions", allOf(this.id))).map(([, time]) => time);
    if (times.length <= MAX_VERSIONS) return;
    const gaps = times.slice(1, -RECENT_VERSIONS).map((time, index) => ({ time, gap: time - (times[index] ?? 0) }));
    const { time } = gaps.reduce((least, next) => (next.gap < least.gap ? next : least));
    await opened.delete("versions", [this.id, time]);
  }
}
