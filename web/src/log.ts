// The story so far.

import { byId } from "./dom";
import { drawEntry, type Entry } from "./entries";

const MAX_SHOWN = 400;
const MAX_STORED = 80;
const QUIET_MILLISECONDS = 300;

/** With the event that it was told in, if any. */
export type LogEntry = Entry & { event?: string | undefined };

export class Log {
  private readonly element = byId("log", HTMLDivElement);
  private shown: { entry: LogEntry; element: HTMLElement }[] = [];
  private firstUnread: HTMLElement | null = null;
  /** The event under way. */
  event: string | undefined;

  clear(): void {
    this.element.replaceChildren();
    this.shown = [];
    this.firstUnread = null;
    this.event = undefined;
  }

  add(entry: LogEntry): void {
    if (entry.type === "event") this.event = entry.id;
    // The status opens each turn.
    if (entry.type === "say" && entry.topic === "status") this.event = undefined;
    const element = drawEntry(entry);
    if (element === null) return;
    this.element.append(element);
    this.shown.push({ entry: { event: this.event, ...entry }, element });
    if (entry.type !== "question") this.firstUnread ??= element;
  }

  entryAt(node: Node): LogEntry | undefined {
    return this.shown.find(({ element }) => element.contains(node))?.entry;
  }

  /** What went wrong is not worth bringing back after a reload. */
  toStore(): LogEntry[] {
    return this.shown
      .map(({ entry }) => entry)
      .filter(({ type }) => type === "say" || type === "question" || type === "art")
      .slice(-MAX_STORED);
  }

  /** Brings back what has been read already, which a screen reader is not to read out again. */
  restore(entries: LogEntry[]): void {
    this.clear();
    this.element.setAttribute("aria-live", "off");
    for (const entry of entries) this.add(entry);
    this.firstUnread = null;
    setTimeout(() => this.element.removeAttribute("aria-live"), QUIET_MILLISECONDS);
  }

  /** Returns the start of what was added since the last call, and drops the oldest of what came before. */
  takeUnread(): HTMLElement | null {
    const { firstUnread } = this;
    const read = this.shown.findIndex(({ element }) => element === firstUnread);
    for (const { element } of this.shown.splice(0, Math.min(this.shown.length - MAX_SHOWN, read))) element.remove();
    this.firstUnread = null;
    return firstUnread;
  }
}
