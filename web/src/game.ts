// The page as pupils have it: several journeys, each saved at every question.

import { ignorePointerBriefly } from "./clicks";
import { askName, download, showHallOfFame, tellInDialog } from "./dialogs";
import { button, byId, html } from "./dom";
import type { Engine } from "./engine";
import { Keeper, randomId, randomNumber } from "./keeper";
import { showPicker } from "./picker";
import { Play } from "./play";
import type { Ending, ScoreRow, Update } from "./protocol";
import * as saves from "./saves";
import { settings, word } from "./settings";
import { refreshWritingBoxes } from "./writing";

const MAX_DIARY_BYTES = 8 << 20;
const STORAGE_FAULTS = { full: "page-storage-full", forbidden: "page-storage-forbidden" } as const;

export class Game extends Play {
  private readonly keeper: Keeper;
  /** Whether the engine is playing the keeper's journey. One of format 1 may only be on show. */
  private isLoaded = false;

  constructor(engine: Engine) {
    const keeper = new Keeper(engine, () => this.showWhetherSaved());
    super(engine, keeper);
    this.keeper = keeper;
  }

  open(): void {
    const menu = {
      diary: () => this.askForDiary(),
      journeys: () => this.pick(),
      scores: () => this.attempt(() => showHallOfFame(this.ranking(), this.keeper.journey?.id ?? null)),
      "new-game": () => this.askForNewGame(),
    };
    for (const [id, action] of Object.entries(menu)) {
      byId(id, HTMLButtonElement).addEventListener("click", action);
      byId(id, HTMLButtonElement).disabled = false;
    }
    addEventListener("storage", () => this.catchUp() || refreshWritingBoxes());
    // A page that comes back from the browser's history has heard no events.
    addEventListener("pageshow", () => this.catchUp());
    addEventListener("beforeunload", (event) => {
      const { journey, key } = this.keeper;
      const hasWork = journey !== null && key !== null && (!journey.isEmpty || this.keeper.hasDrafts(key));
      const isElsewhere = journey?.isDownloaded === true && key !== null && !this.keeper.hasDrafts(key);
      if (hasWork && !isElsewhere && this.keeper.flush() !== "stored") event.preventDefault();
    });
    this.openFirst();
  }

  /** Nobody is put into a journey that could as well be somebody else's. */
  private openFirst(): void {
    const all = this.find();
    for (const { key, isOwn } of all) if (isOwn && !key.startsWith(saves.prefix)) saves.inheritLists(key);
    const reloaded = all.find(({ key }) => key === Keeper.lastKey());
    const begun = all.filter((found) => !this.isEmpty(found));
    const latest = begun[0] ?? all.find(({ isOwn }) => isOwn);
    const name = latest?.journey?.name ?? null;
    const isOfOnePlayer = begun.every(
      (found) => found === latest || (name !== null && saves.isSameName(name, found.journey?.name ?? "")),
    );
    if (reloaded !== undefined) {
      this.resume(reloaded);
    } else if (latest === undefined) {
      this.start(null);
    } else if (latest.isOwn && isOfOnePlayer) {
      this.resume(latest);
      if (name !== null) this.screen.remark(`${word("page-whose-journey")} ${name}. ${word("page-not-yours")}`);
    } else {
      this.leave();
      this.pick();
    }
  }

  private find(): saves.Found[] {
    const describe = (save: string) => this.engine.call("describe", { save });
    return saves
      .findJourneys((save) => describe(save)?.hasTheseFiles === true)
      .map((found) => {
        if (found.journey?.format !== 1) return found;
        return { ...found, journey: { ...found.journey, summary: describe(found.journey.save)?.summary ?? "" } };
      });
  }

  private isEmpty({ key, journey }: saves.Found): boolean {
    return journey?.isEmpty === true && !this.keeper.hasDrafts(key);
  }

  private pick(): void {
    this.catchUp();
    showPicker({
      list: () => this.find().filter((found) => found.key === this.keeper.key || !this.isEmpty(found)),
      currentKey: () => this.keeper.key,
      open: (found) => this.resume(found),
      remove: (found) => {
        saves.removeJourney(found);
        if (found.key === this.keeper.key) this.leave();
        this.showWhetherSaved();
      },
      rename: () => this.askForName(word("page-rename"), word("page-take-amount")),
      newGame: () => this.askForNewGame(),
      openDiary: (file) => void this.openDiary(file),
    });
  }

  /** Puts another journey, or none, in the place of the one on view, which stays stored. */
  private turnTo(found: saves.Found | null): void {
    this.keeper.turnTo(found);
    this.isLoaded = false;
    this.clear();
    this.showWhoseItIs();
  }

  private leave(): void {
    this.turnTo(null);
    this.offerJourneys();
  }

  private offerJourneys(): void {
    const pick = button(word("page-journeys"), { class: "option primary" }, () => this.pick());
    const start = button(word("page-new-game"), { class: "option" }, () => this.askForNewGame());
    this.screen.offer(html("div", { class: "options" }, pick, start));
  }

  private showDeadEnd(text: string, detail: string): void {
    this.screen.log.clear();
    this.screen.log.add({ type: "fault", text, detail });
    this.offerJourneys();
  }

  private askForNewGame(): void {
    askName(word("page-new-game"), word("page-new-game-about"), word("page-start"), "", (name) => this.start(name));
  }

  private start(player: string | null): void {
    const empty = this.find().filter((found) => this.isEmpty(found));
    this.turnTo(null);
    const begin = (): void => {
      const seed = settings.seed ?? String(randomNumber());
      const update = this.engine.call("start", {
        id: randomId(),
        seed,
        trail: settings.id,
        graves: saves.readLines("graves"),
      });
      this.engine.call("name", { player });
      this.isLoaded = true;
      this.tell(update.messages);
      this.changed(update);
      this.show(update);
      for (const found of empty) saves.removeJourney(found);
    };
    this.attempt(begin, (detail) => this.showDeadEnd(word("page-fault-at-start"), detail));
  }

  /** Writes nothing, so merely opening another version of the trail leaves the journey as it was. */
  private resume(found: saves.Found): void {
    const { journey } = found;
    const subject = found.key === this.keeper.key ? this.screen.lookup.subject : null;
    this.turnTo(found);
    const refuse = (detail: string): void => this.showDeadEnd(word("page-cannot-resume"), detail);
    if (journey === null) {
      refuse("");
      return;
    }
    this.attempt(() => {
      this.screen.log.restore(journey.log);
      // Format 1 kept no rules, so its ending cannot be played again once they have changed.
      if (
        journey.ended &&
        journey.format === 1 &&
        !this.engine.call("describe", { save: journey.save })?.hasTheseFiles
      ) {
        this.screen.showGlance(journey.ended.glance);
        this.showEnding(journey.ended);
        return;
      }
      const update = this.load(journey);
      if (update.isRevised && journey.ended === null) this.tellOfResuming(update);
      if (update.ending !== null && journey.ended === null) this.changed(update);
      this.show(update);
      if (subject === "map" || subject === "journal" || subject === "notes") this.look(subject);
    }, refuse);
  }

  private load(journey: saves.StoredJourney): Update {
    const request = { save: journey.save, rules: saves.rulesOf(journey), graves: saves.readLines("graves") };
    const update = this.engine.call("resume", request);
    this.isLoaded = true;
    this.showWhoseItIs();
    return update;
  }

  private tellOfResuming({ notices, messages }: Update): void {
    for (const text of notices) this.screen.log.add({ type: "recap", text });
    this.tell(messages);
  }

  private async openDiary(file: File): Promise<void> {
    const refuse = (detail: string): void => tellInDialog(word("page-open-diary"), word("page-bad-diary"), detail);
    if (file.size > MAX_DIARY_BYTES) return refuse(word("page-diary-too-large"));
    let bytes: number[];
    try {
      bytes = [...new Uint8Array(await file.arrayBuffer())];
    } catch (error) {
      return refuse(String(error));
    }
    this.attempt(() => {
      const update = this.engine.call("open", { bytes, trail: settings.id, graves: saves.readLines("graves") });
      const { save } = this.engine.call("save", {});
      const same = this.find().find(({ journey }) => journey?.save === save);
      if (same !== undefined) return this.resume(same);
      this.turnTo(null);
      this.isLoaded = true;
      this.tellOfResuming(update);
      this.keeper.save(this.screen.log.toStore(), endedBy(update));
      this.show(update);
    }, refuse);
  }

  /** Returns whether another tab had moved the journey on. */
  private catchUp(): boolean {
    const found = this.keeper.isAhead ? null : this.keeper.movedElsewhere();
    if (found === null) return false;
    this.resume(found);
    this.screen.remark(word("page-other-tab"));
    ignorePointerBriefly();
    return true;
  }

  protected override send(line: string): void {
    if (!this.catchUp()) super.send(line);
  }

  protected changed(update?: Update): void {
    if (update?.ending) this.record(update.ending);
    this.keeper.save(this.screen.log.toStore(), update && endedBy(update));
  }

  private record({ score, grave }: Ending): void {
    const { encounters, afterword } = this.engine.call("meet", { encounters: saves.readLines("encounters") });
    saves.addLines("scores", [score]);
    saves.addLines("graves", grave === null ? [] : [grave]);
    saves.addLines("encounters", encounters);
    if (afterword !== null) this.screen.log.add({ type: "say", topic: "aside", text: afterword });
  }

  protected showEnding({ outcome }: Pick<Ending, "outcome">): void {
    const place = this.ranking().findIndex((row) => row.journey === this.keeper.journey?.id) + 1;
    // Only a win is a thing to be ranked for.
    const rank = place > 0 && outcome === "won" ? html("p", {}, `${word("page-your-place")}: ${place}`) : null;
    const diary = button(word("page-download-diary"), { class: "option primary" }, () => this.askForDiary());
    const again = button(word("page-play-again"), { class: "option" }, () => this.askForNewGame());
    this.screen.offer(
      html("div", { class: `ending ${outcome}` }, rank, html("div", { class: "options" }, diary, again)),
    );
  }

  private ranking(): ScoreRow[] {
    return this.engine.call("rank", { scores: saves.readLines("scores") });
  }

  private askForName(title: string, done: string, then?: () => void): void {
    if (!this.isLoaded) return;
    askName(title, word("page-name-about"), done, this.keeper.journey?.name ?? "", (player) => {
      this.catchUp();
      this.attempt(() => {
        this.engine.call("name", { player });
        this.changed();
      });
      then?.();
    });
  }

  private askForDiary(): void {
    this.catchUp();
    const kept = this.keptDiary();
    if (!this.isLoaded) {
      if (kept !== undefined) download(kept);
      return;
    }
    this.attempt(() => {
      if (this.engine.call("save", {}).name !== null) this.downloadDiary();
      else this.askForName(word("page-diary"), word("page-download-diary"), () => this.downloadDiary());
    });
  }

  private keptDiary(): saves.OldDiary | undefined {
    return saves.oldDiaries().find((diary) => diary.journey === this.keeper.journey?.id);
  }

  private downloadDiary(): void {
    this.attempt(() => {
      const hadDrafts = this.notes.commit();
      this.changed();
      // A diary is never handed in without a note that its writer believes to be in it.
      if (this.notes.hasRefusal || (hadDrafts && this.screen.lookup.subject === "notes")) this.look("notes");
      if (!this.notes.hasRefusal && download(this.engine.call("diary", {}))) this.keeper.markDownloaded();
    });
  }

  protected recover(): void {
    if (this.isLoaded && this.keeper.journey !== null) this.show(this.load(this.keeper.journey));
  }

  protected aboutSaving(): string {
    const state = this.keeper.flush();
    return word(state === "stored" ? "page-saved" : STORAGE_FAULTS[state]);
  }

  private showWhetherSaved(): void {
    const state = this.keeper.flush();
    this.screen.showNotice(state === "stored" ? "" : word(STORAGE_FAULTS[state]));
    this.showWhoseItIs();
  }

  private showWhoseItIs(): void {
    byId("player", HTMLElement).textContent = this.keeper.journey?.name ?? "";
    byId("diary", HTMLButtonElement).disabled = !this.isLoaded && this.keptDiary() === undefined;
  }
}

function endedBy({ ending, glance }: Update): saves.StoredJourney["ended"] {
  return ending === null ? null : { outcome: ending.outcome, glance };
}
