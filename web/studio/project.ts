// The trail that is open: a mod's folder, in memory.

export type Content = string | Uint8Array;
/** A path in the folder, with what the file holds. */
export type FileEntry = [path: string, content: Content];
/** With `null`, the file is deleted. */
export type Change = [path: string, content: Content | null];

export interface Trail {
  /** The name of its folder. */
  name: string;
  /** The path of the YAML file by which it is played. */
  entry: string;
  files: FileEntry[];
}

/** Lines and columns count from 1, in characters. */
export interface Place {
  file: string;
  line: number;
  column?: number | null;
}

export class Project {
  readonly name: string;
  entry: string;
  /** Each change makes a new map, so that one that was kept is a true earlier version. */
  files: ReadonlyMap<string, Content>;

  constructor(
    trail: Trail,
    private readonly onChange: (before: ReadonlyMap<string, Content>, isTyped: boolean) => void,
  ) {
    this.name = trail.name;
    this.entry = trail.entry;
    this.files = new Map(trail.files);
  }

  /** Unless the change was typed, what came before it is kept as an earlier version. */
  write(changes: Change[], { isTyped = false, entry = this.entry } = {}): void {
    const before = this.files;
    const files = new Map(before);
    for (const [path, content] of changes) {
      if (content === null) files.delete(path);
      else files.set(path, content);
    }
    this.files = files;
    this.entry = entry;
    this.onChange(before, isTyped);
  }
}

export function changesBetween(before: ReadonlyMap<string, Content>, after: ReadonlyMap<string, Content>): Change[] {
  const removed = [...before.keys()].filter((path) => !after.has(path)).map((path): Change => [path, null]);
  return [...removed, ...[...after].filter(([path, content]) => before.get(path) !== content)];
}
