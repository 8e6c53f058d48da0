// How a view plugs into the studio. `main.ts` lists them.

import type { DropKind } from "./calls";
import type { IconName } from "./icons";
import type { Place } from "./project";

/** A file as it was dropped or opened. Its path starts at the folder that was dropped, if one was. */
export interface Dropped {
  path: string;
  file: File;
}

export interface View {
  id: string;
  /** On its tab. */
  label: string;
  icon: IconName;
  colour: "green" | "orange" | "purple" | "blue" | "pink" | "yellow";
  /** It fills the window beside the tabs, and scrolls. Its headings start at `h2`. */
  element: HTMLElement;
  /** Whether its tab is locked until a trail is open. */
  needsProject: boolean;
  onShow?(): void;
  onHide?(): void;
  /** Gives whether it took them. The view in sight is asked first, and then the others, before any file is read. */
  onDrop?(kind: DropKind, files: Dropped[]): boolean | Promise<boolean>;
  /** For the view that shows source. */
  goTo?(place: Place): void;
}
