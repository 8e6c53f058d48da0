// A closing tab drops the database's writes that are still waiting. `localStorage` writes at once, so the last
// keystrokes go there.

export type TextChange = [path: string, text: string | null];

const keyOf = (draft: string) => `trail-studio:unconfirmed:${draft}`;

/** With no changes, it forgets any that were kept. */
export function keepUnconfirmed(draft: string, changes: TextChange[]): void {
  try {
    if (changes.length === 0) localStorage.removeItem(keyOf(draft));
    else localStorage.setItem(keyOf(draft), JSON.stringify(changes));
  } catch {
    // The browser has already asked before leaving work that is in no file.
  }
}

export function readUnconfirmed(draft: string): TextChange[] {
  try {
    return JSON.parse(localStorage.getItem(keyOf(draft)) ?? "[]");
  } catch {
    return [];
  }
}
