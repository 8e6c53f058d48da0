// Keeps the journey on view in the browser's storage, and never writes over what another tab has done.

import type { Engine } from "./engine";
import type { LogEntry } from "./log";
import * as saves from "./saves";
import * as storage from "./storage";
import type { Drafts } from "./writing";

const TAB_KEY = `${saves.prefix}open`;

export function randomNumber(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function randomId(): string {
  return [randomNumber(), randomNumber()].map((part) => part.toString(16).padStart(8, "0")).join("");
}

export class Keeper implements Drafts {
  /** Where the journey was found, or last written. */
  key: string | null = null;
  journey: saves.StoredJourney | null = null;
  private slot = "";
  /** The save that the browser held when this tab last looked. Any other is the work of another tab. */
  private lastSeen: string | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly onWrite: () => void,
  ) {}

  /** The journey that this tab had on view before a reload. */
  static lastKey(): string | null {
    return storage.tab.read(TAB_KEY);
  }

  /** Null stands for no journey, or for a new one that is about to be saved. */
  turnTo(found: saves.Found | null): void {
    this.key = found?.key ?? null;
    this.journey = found?.journey ?? null;
    this.slot = (found && saves.slotOf(found.key)) ?? found?.journey?.id ?? randomId();
    this.lastSeen = this.stored()?.journey?.save ?? null;
    storage.tab.write(TAB_KEY, this.key ?? "");
  }

  get(name: string): string | null {
    return storage.read(saves.draftKey(this.slot, name));
  }

  set(name: string, text: string | null): void {
    if (text === null) storage.remove(saves.draftKey(this.slot, name));
    else storage.write(saves.draftKey(this.slot, name), text);
    this.onWrite();
  }

  hasDrafts(key: string): boolean {
    return storage.keys(saves.draftKey(saves.slotOf(key) ?? "")).length > 0;
  }

  /** Whether the journey has moved on here since the browser last stored it. */
  get isAhead(): boolean {
    return this.journey !== null && this.journey.save !== this.lastSeen;
  }

  /** The journey as another tab has left it, if one has moved it on. */
  movedElsewhere(): saves.Found | null {
    const found = this.stored();
    return found?.journey && found.journey.save !== this.lastSeen ? found : null;
  }

  /** Stores the engine's journey as it now is. */
  save(log: LogEntry[], ended = this.journey?.ended ?? null): void {
    const before = this.journey;
    let saved = this.engine.call("save", {});
    // A diary brings its own number, and format 1 did not count.
    const isNewlyNamed = before === null ? saved.attempt === null : before.format !== 1 && saved.name !== before.name;
    if (saved.name !== null && isNewlyNamed) {
      this.engine.call("attempt", { number: saves.attemptOf(saved.journey, saved.name) });
      saved = this.engine.call("save", {});
    }
    if (saved.save === before?.save) return;
    const { journey: id, save, name, summary, versions, isEmpty } = saved;
    const facts = { name, summary, versions, isEmpty, time: Date.now(), isDownloaded: false };
    this.write({ format: saves.FORMAT, path: saves.path, id, save, log, ended, ...facts });
  }

  markDownloaded(): void {
    if (this.journey?.format === saves.FORMAT) this.write({ ...this.journey, isDownloaded: true });
  }

  /** Tries again to store what the browser refused, and says what still stands in the way. */
  flush(): ReturnType<typeof storage.flush> {
    if (this.journey !== null && this.isAhead && this.movedElsewhere() !== null) this.write(this.journey);
    const state = storage.flush();
    if (this.journey !== null && this.stored()?.journey?.save === this.journey.save) this.lastSeen = this.journey.save;
    return state;
  }

  private stored(): saves.Found | null {
    // Another tab may have moved it from an earlier page's key to this one's.
    for (const key of this.key === null ? [] : [saves.keyFor(this.slot), this.key]) {
      const text = storage.readStored(key);
      if (text !== null) return { key, journey: saves.parseJourney(text), isOwn: true };
    }
    return null;
  }

  private write(journey: saves.StoredJourney): void {
    const hasForked = this.movedElsewhere() !== null;
    const earlier = hasForked ? null : this.key;
    if (hasForked) this.fork();
    const key = saves.keyFor(this.slot);
    this.key = key;
    this.journey = journey;
    if (saves.writeJourney(key, journey, () => this.engine.call("rules", {}))) {
      this.lastSeen = journey.save;
      if (earlier !== null && earlier !== key) storage.remove(earlier);
    }
    storage.tab.write(TAB_KEY, key);
    this.onWrite();
  }

  /** Two tabs have each gone their own way, and both are kept. */
  private fork(): void {
    if (this.key !== null) storage.release(this.key);
    const drafts = saves.draftKey(this.slot);
    this.slot = randomId();
    this.lastSeen = null;
    for (const key of storage.keys(drafts)) this.set(key.slice(drafts.length), storage.read(key));
  }
}
