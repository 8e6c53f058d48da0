// A closing tab drops the database's writes that are still waiting. `localStorage` writes at once, so they go there.

/** One kind of waiting write, listed by draft. */
export class Unconfirmed<Write> {
  constructor(private readonly kind: string) {}

  /** With no writes, it forgets any that were kept. */
  keep(draft: string, writes: Write[]): void {
    try {
      if (writes.length === 0) localStorage.removeItem(this.keyOf(draft));
      else localStorage.setItem(this.keyOf(draft), JSON.stringify(writes));
    } catch {
      // The browser has already asked before leaving work that is in no file.
    }
  }

  read(draft: string): Write[] {
    try {
      return JSON.parse(localStorage.getItem(this.keyOf(draft)) ?? "[]");
    } catch {
      return [];
    }
  }

  private keyOf(draft: string): string {
    return `trail-studio:unconfirmed-${this.kind}:${draft}`;
  }
}
