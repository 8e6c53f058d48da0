// The browser's storage, which may be full or forbidden. All pages of a host, or opened from files, share it.

/** What the browser would not store. It lasts until the page is closed. */
const unstored = new Map<string, string>();

function attempt<T>(work: () => T, fallback: T): T {
  try {
    return work();
  } catch {
    return fallback;
  }
}

/** As the browser holds it, which another tab may have changed. */
export function readStored(key: string): string | null {
  return attempt(() => localStorage.getItem(key), null);
}

export function read(key: string): string | null {
  return unstored.get(key) ?? readStored(key);
}

/** Returns whether the browser stored it. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, text);
    return false;
  }
}

/** Keeps it for `flush`, which stores it only after all that was refused before it. */
export function hold(key: string, text: string): void {
  unstored.delete(key);
  unstored.set(key, text);
}

/** Gives up storing it, and leaves what the browser holds. */
export function release(key: string): void {
  unstored.delete(key);
}

export function remove(key: string): void {
  unstored.delete(key);
  attempt(() => localStorage.removeItem(key), undefined);
}

export function keys(prefix: string): string[] {
  const all = new Set([...attempt(() => Object.keys(localStorage), []), ...unstored.keys()]);
  return [...all].filter((key) => key.startsWith(prefix));
}

/** Tries again to store what was refused, and says what still stands in the way. */
export function flush(): "stored" | "full" | "forbidden" {
  [...unstored].every(([key, text]) => write(key, text));
  if (unstored.size === 0) return "stored";
  return attempt(() => localStorage.length, 0) > 0 ? "full" : "forbidden";
}

/** Null if it is missing or damaged. */
export function parse(text: string | null): unknown {
  return attempt(() => JSON.parse(text ?? "null"), null);
}

export function readList(key: string): unknown[] {
  const list = parse(read(key));
  return Array.isArray(list) ? list : [];
}

/** What belongs to this tab alone, and outlasts a reload. */
export const tab = {
  read: (key: string): string | null => attempt(() => sessionStorage.getItem(key), null),
  write: (key: string, text: string): void => attempt(() => sessionStorage.setItem(key, text), undefined),
};
