// Keeps one open trail safe: knows whether it is in a file, and stores each change and earlier versions.

import type { Draft } from "./drafts";
import { writePreference } from "./preferences";
import type { Content, Project } from "./project";

const VERSION_MILLISECONDS = 120_000;
/** Typing that takes away or brings this many letters at once is worth a version. */
const LARGE_CHANGE = 200;

function lengthOf(files: ReadonlyMap<string, Content>): number {
  return [...files.values()].reduce((sum, content) => sum + content.length, 0);
}

export class Keeper {
  /** False once the browser has refused to store the latest change. */
  isStored = true;
  private changed = Date.now();
  private lastVersion = 0;
  private lastEntry: string;
  private writes = 0;
  private pending = Promise.resolve();

  constructor(
    readonly draft: Draft,
    private readonly project: Project,
    public title: string,
    public isInFile: boolean,
    private readonly onState: () => void,
  ) {
    this.lastEntry = project.entry;
  }

  noteChange(before: ReadonlyMap<string, Content>, isTyped: boolean): void {
    this.isInFile = false;
    this.changed = Date.now();
    this.store();
    const isLarge = Math.abs(lengthOf(before) - lengthOf(this.project.files)) >= LARGE_CHANGE;
    if (!isTyped || isLarge || this.changed - this.lastVersion >= VERSION_MILLISECONDS) {
      this.lastVersion = this.changed;
      // The latest text matters more, and `store` tells if that could not be kept.
      this.draft.addVersion(this.lastEntry, before).catch(() => {});
    }
    this.lastEntry = this.project.entry;
  }

  noteTitle(title: string): void {
    if (title === this.title) return;
    this.title = title;
    if (this.writes > 0) this.store();
  }

  noteSaved(files: ReadonlyMap<string, Content>): void {
    this.isInFile = files === this.project.files;
    this.store();
  }

  store(): void {
    const { name, entry, files } = this.project;
    const { title, changed, isInFile } = this;
    const write = ++this.writes;
    const finish = (isStored: boolean): void => {
      if (isStored && write !== this.writes) return;
      this.isStored = isStored;
      this.onState();
    };
    writePreference("draft", this.draft.id);
    this.pending = this.draft.write({ name, entry, title, changed, isInFile }, files).then(
      () => finish(true),
      () => finish(false),
    );
    this.onState();
  }

  /** Whether the work is neither in a file nor in the browser. */
  async isAtRisk(): Promise<boolean> {
    await this.pending;
    return !this.isInFile && !this.isStored;
  }
}
