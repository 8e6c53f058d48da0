// What the views share: the open trail, its latest check, the Workers and the way to one another.

import { html } from "../src/dom";
import type { FromPage } from "../src/preview-protocol";
import type { Checked } from "./calls";
import { dialog, download, toast } from "./controls";
import { Draft } from "./drafts";
import { Engine, Stopped } from "./engine";
import { Keeper } from "./keeper";
import { writePreference } from "./preferences";
import { type Place, Project, type Trail } from "./project";
import type { View } from "./view";
import { word } from "./words";

const PAUSE_MILLISECONDS = 100;
/** A check of older text is waited for this long, and then ended. */
const STALE_MILLISECONDS = 4000;

/**
 * `open`: another trail. `change`: its files. `checked`: the check of the files as they now are, once typing pauses.
 * `kept`: whether it is in a file or in the browser. `view`: another is in sight.
 */
type StudioEvent = "open" | "change" | "checked" | "kept" | "view";

export class Studio {
  project: Project | null = null;
  keeper: Keeper | null = null;
  /** Null from a change until its check is done. */
  checked: Checked | null = null;
  /** The game in the preview, at its latest question or its ending. */
  played: Extract<FromPage, { type: "state" }> | null = null;
  views: View[] = [];
  inSight: View | null = null;
  /** For calls that end at once and run no script of the trail's, so that saving can never be held up. */
  readonly quick = this.newEngine();
  /** The one that checks, and so has the trail loaded. */
  readonly checker = this.newEngine();
  private readonly events = new EventTarget();
  private timer = 0;
  private checkStarted: number | null = null;

  /** A Worker of a view's own, for long work that the user may stop. */
  newEngine(): Engine {
    return new Engine(() => this.project);
  }

  on(event: StudioEvent, listener: () => void): void {
    this.events.addEventListener(event, listener);
  }

  show(id: string): void {
    const view = this.views.find((view) => view.id === id);
    if (view === undefined || view === this.inSight) return;
    this.inSight?.onHide?.();
    this.inSight = view;
    this.emit("view");
    view.onShow?.();
  }

  viewsInSightFirst(): View[] {
    return [...new Set([...(this.inSight ? [this.inSight] : []), ...this.views])];
  }

  /** Shows the source at a place, in the trail's own files or a built-in one. */
  goTo(place: Place): void {
    this.show("write");
    this.inSight?.goTo?.(place);
  }

  /** Gives false if the user would rather keep the trail that is open. */
  async open(trail: Trail, { isInFile = false, view = "write" } = {}): Promise<boolean> {
    if (!(await this.mayLeave())) return false;
    this.adopt(trail, new Draft(), trail.name, isInFile).store();
    this.show(view);
    return true;
  }

  /** Opens a trail that the browser has kept, and gives whether it is now open. */
  async resume(id: string): Promise<boolean> {
    if (id !== this.keeper?.draft.id) {
      if (!(await this.mayLeave())) return false;
      const loaded = await Draft.load(id);
      if (loaded === null) return false;
      const isCopy = loaded.draft.id !== id;
      this.adopt(loaded.trail, loaded.draft, loaded.info.title, loaded.info.isInFile);
      writePreference("draft", id);
      if (isCopy) toast(word("studio-other-tab"));
    }
    this.show("write");
    return true;
  }

  async save(): Promise<void> {
    const { project, keeper } = this;
    if (project === null) return;
    const { name, files } = project;
    download(`${name}.zip`, await this.quick.call("zip", { name }), "application/zip");
    keeper?.noteSaved(files);
    toast(word("studio-saved", { name: `${name}.zip` }));
  }

  /** Asks first if closing the open trail would lose it. */
  async mayLeave(): Promise<boolean> {
    if (!(await this.keeper?.isAtRisk())) return true;
    const buttons = [{ label: word("studio-save-first"), work: () => this.save() }, { label: word("studio-let-go") }];
    return (await dialog(word("studio-at-risk-title"), [html("p", {}, word("studio-at-risk"))], buttons)) !== null;
  }

  /** The check of the files as they now are. */
  async whenChecked(): Promise<Checked> {
    while (this.checked === null) {
      await new Promise((resolve) => this.events.addEventListener("checked", resolve, { once: true }));
    }
    return this.checked;
  }

  private emit(event: StudioEvent): void {
    this.events.dispatchEvent(new Event(event));
  }

  private adopt(trail: Trail, draft: Draft, title: string, isInFile: boolean): Keeper {
    this.keeper?.draft.close();
    const project = new Project(trail, (before, isTyped) => {
      keeper.noteChange(before, isTyped);
      this.checkSoon(isTyped ? PAUSE_MILLISECONDS : 0);
      this.emit("change");
    });
    const keeper = new Keeper(draft, project, title, isInFile, () => this.emit("kept"));
    this.project = project;
    this.keeper = keeper;
    this.played = null;
    this.checkSoon(0);
    this.emit("open");
    this.emit("kept");
    return keeper;
  }

  private checkSoon(delay: number): void {
    this.checked = null;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), delay);
  }

  private async check(): Promise<void> {
    if (this.checkStarted !== null) {
      if (performance.now() - this.checkStarted > STALE_MILLISECONDS) this.checker.stop();
      this.checkSoon(PAUSE_MILLISECONDS / 4);
      return;
    }
    const files = this.project?.files;
    this.checkStarted = performance.now();
    const checked = await this.checker.call("check", {}).catch((error: Error): Checked | null => {
      const nowhere = { help: null, file: null, line: null, column: null, length: null };
      const diagnostic = { severity: "error", kind: "crash", message: error.message, ...nowhere } as const;
      return error instanceof Stopped ? null : { diagnostics: [diagnostic], title: null };
    });
    this.checkStarted = null;
    if (checked === null || files !== this.project?.files) return;
    this.checked = checked;
    if (checked.title) this.keeper?.noteTitle(checked.title);
    this.emit("checked");
  }
}
