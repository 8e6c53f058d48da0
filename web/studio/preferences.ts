// Small settings. Where the browser blocks storage they are forgotten, which loses no work.

type Name = "language" | "theme" | "draft";

/** Which trail is open is a matter for each tab. */
function storageOf(name: Name): Storage {
  return name === "draft" ? sessionStorage : localStorage;
}

export function readPreference(name: Name): string | null {
  try {
    return storageOf(name).getItem(`trail-studio/${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: Name, value: string): void {
  try {
    storageOf(name).setItem(`trail-studio/${name}`, value);
  } catch {}
}
