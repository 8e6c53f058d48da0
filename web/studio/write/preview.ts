// The exported page, playing beside the text. It is in a sandbox, so a trail can reach nothing of the studio's.

import { html } from "../../src/dom";
import { type FromPage, PREVIEW_FRAME, type PreviewStart, type ToPage } from "../../src/preview-protocol";
import { action, attempt, toast } from "../controls";
import { Fault, Stopped } from "../engine";
import { pageOf } from "../exporting";
import { icon } from "../icons";
import type { Studio } from "../studio";
import { word } from "../words";

/** After the check, so that a short pause in typing does not redraw the story. */
const PAUSE_MILLISECONDS = 250;

function newSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

export class Preview {
  private readonly title = html("h2", { id: "preview-title" });
  private readonly hint = html("p", { class: "faint" }, word("studio-click-a-line"));
  private readonly stage = html("div", { class: "stage" });
  private readonly notice = html("p", { class: "notice yellow", role: "status" });
  private readonly tryButton = action(word("studio-try"), { icon: "play", class: "small primary" }, () => this.try());
  private readonly backButton = action(word("studio-back-to-game"), { icon: "undo", class: "small" }, () =>
    this.play(null),
  );
  readonly element = html("section", { class: "preview card", "aria-labelledby": "preview-title" });

  private frame: HTMLIFrameElement | null = null;
  /** What a frame that is still starting is to be told. */
  private waiting: ToPage | null = null;
  /** What the frame holds. */
  private loaded = { frame: "", scenario: "", known: "", starts: 0 };
  private subject = Promise.resolve<string | null>(null);
  private trying: { id: string; seed: string } | null = null;
  /** How often the user has asked for a start. One may come while an update is under way. */
  private starts = 0;
  private timer = 0;
  private updating = Promise.resolve();

  constructor(private readonly studio: Studio) {
    const again = action(word("studio-start-again"), { icon: "again", class: "small icon-only" }, () => {
      if (this.trying === null) studio.played = null;
      return this.play(this.trying?.id ?? null);
    });
    const bar = html("div", { class: "bar" }, this.title, this.hint, this.backButton, this.tryButton, again);
    this.element.append(bar, this.notice, this.stage);
    this.reset();
    studio.on("open", () => this.reset());
    studio.on("checked", () => {
      clearTimeout(this.timer);
      this.timer = window.setTimeout(() => this.queueUpdate(), this.frame === null ? 0 : PAUSE_MILLISECONDS);
    });
    addEventListener("message", (event: MessageEvent<FromPage>) => {
      if (event.source !== null && event.source === this.frame?.contentWindow) this.hear(event.data);
    });
    new MutationObserver(() => this.postTheme()).observe(document.documentElement, { attributeFilter: ["class"] });
  }

  /** What "Try this" would play. */
  async setSubject(subject: Promise<string | null>): Promise<void> {
    this.subject = subject;
    this.tryButton.title = (await subject) ?? word("studio-try-about");
  }

  async try(): Promise<void> {
    const subject = await this.subject;
    if (subject === null) toast(word("studio-try-about"));
    else await this.play(subject);
  }

  private reset(): void {
    this.frame = null;
    this.waiting = null;
    this.loaded = { frame: "", scenario: "", known: "", starts: 0 };
    this.trying = null;
    this.showMode();
    this.notice.textContent = "";
    this.stage.replaceChildren(html("p", { class: "waiting" }, icon("dice"), word("studio-preview-waiting")));
  }

  private showMode(): void {
    this.backButton.hidden = this.trying === null;
    this.hint.hidden = this.trying !== null;
    this.title.textContent = this.trying?.id ?? word("studio-play");
  }

  /** Plays one part alone, or with null the game. */
  private async play(id: string | null): Promise<void> {
    if ((await this.studio.whenChecked()).title === null) {
      toast(word("studio-mend-first"));
      return;
    }
    this.trying = id === null ? null : { id, seed: newSeed() };
    this.starts++;
    this.queueUpdate();
  }

  private queueUpdate(): void {
    const update = () =>
      this.update().catch((error: Error) => {
        if (error instanceof Fault) this.notice.textContent = error.message;
        else if (!(error instanceof Stopped)) reportError(error);
      });
    this.updating = this.updating.then(update);
  }

  private async update(): Promise<void> {
    const { checked, checker, project } = this.studio;
    // There is a newer change, and its check will bring this about again.
    if (checked === null) return;
    if (checked.title === null) {
      this.notice.textContent = word(this.frame === null ? "studio-preview-never" : "studio-preview-stale");
      return;
    }
    const isCurrent = () => this.studio.checked === checked && this.studio.project === project;
    try {
      const { frame, scenario, pictures, known } = await checker.call("preview", { known: this.loaded.known });
      const { starts } = this;
      const start = await this.start();
      if (!isCurrent()) return;
      this.notice.textContent = "";
      this.showMode();
      const isSame = scenario === this.loaded.scenario && pictures === null;
      if (isSame && starts === this.loaded.starts) return;
      const load: ToPage = { type: "load", scenario, pictures: pictures ?? undefined, start };
      // A frame that has not started may never do so, with the trail that it was given.
      if (frame !== this.loaded.frame || this.waiting !== null) {
        const page = await pageOf(this.studio);
        if (!isCurrent()) return;
        this.loadFrame(page);
        this.waiting = load;
      } else {
        this.post(load);
      }
      this.loaded = { frame, scenario, known, starts };
    } catch (error) {
      // The text may have changed, and broken, between two calls.
      if (isCurrent()) throw error;
    }
  }

  private async start(): Promise<PreviewStart> {
    if (this.trying !== null) {
      const { id } = this.trying;
      try {
        return { kind: "try", id, save: await this.studio.checker.call("trial", this.trying) };
      } catch (error) {
        if (!(error instanceof Fault) || this.studio.checked === null) throw error;
        this.trying = null;
        toast(error.message);
      }
    }
    const { played } = this.studio;
    return played
      ? { kind: "resume", save: played.save, log: played.log, seed: played.seed }
      : { kind: "new", seed: newSeed() };
  }

  private loadFrame(srcdoc: string): void {
    const sandbox = "allow-scripts allow-forms allow-popups allow-popups-to-escape-sandbox";
    this.frame = html("iframe", { name: PREVIEW_FRAME, title: word("studio-play"), sandbox, srcdoc });
    this.stage.replaceChildren(this.frame);
  }

  private post(message: ToPage): void {
    this.frame?.contentWindow?.postMessage(message, "*");
  }

  private postTheme(): void {
    this.post({ type: "theme", dark: document.documentElement.classList.contains("dark") });
  }

  private hear(message: FromPage): void {
    if (message.type === "ready") {
      this.postTheme();
      if (this.waiting !== null) this.post(this.waiting);
      this.waiting = null;
    } else if (message.type === "state") {
      this.studio.played = message;
    } else if (message.type === "source") {
      void attempt(async () => {
        const place = await this.studio.quick.call("locate", { text: message.text, event: message.event });
        if (place === null) toast(word("studio-no-source"));
        else this.studio.goTo(place);
      });
    }
  }
}
