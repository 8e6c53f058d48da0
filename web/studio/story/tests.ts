// The trail's tests, and keeping the game in the preview as one.

import { button, html } from "../../src/dom";
import { action, attempt, dialog, field, toast } from "../controls";
import { type Engine, Fault } from "../engine";
import { icon } from "../icons";
import type { Studio } from "../studio";
import { word } from "../words";
import { run, type TestedFile } from "./calls";
import { card, problemLink, swap } from "./parts";

export class TestsCard {
  readonly element: HTMLElement;
  private readonly engine: Engine;
  private readonly start = action(word("studio-run-tests"), { icon: "play", class: "small" }, () => this.test());
  private readonly stop = action(word("studio-stop"), { icon: "stop", class: "small" }, () => this.reset());
  private readonly keep = action(word("studio-keep-game"), { icon: "plus", class: "small" }, () => this.keepGame());
  private readonly update = action(word("studio-update-games"), { icon: "again", class: "small" }, () => this.bless());
  private readonly status = html("p", { role: "status" });
  private readonly list = html("ul", { class: "tests" });

  constructor(private readonly studio: Studio) {
    this.engine = studio.newEngine();
    const controls = html("div", { class: "row" }, this.start, this.stop, this.keep);
    this.element = card("story-tests", word("studio-tests"), "marks", controls, this.status, this.list, this.update);
    this.reset();
    studio.on("open", () => this.reset());
    studio.on("change", () => this.reset());
  }

  private reset(): void {
    if (!this.stop.hidden) this.engine.stop();
    swap(this.stop, this.start);
    this.update.hidden = true;
    this.say("", "");
    this.list.replaceChildren();
  }

  private say(look: string, text: string): void {
    this.status.className = look;
    this.status.textContent = text;
  }

  private async test(): Promise<void> {
    this.reset();
    swap(this.start, this.stop);
    this.say("faint", word("studio-running-tests"));
    const running = run(this.engine, "test", {}, (file) => this.list.append(...this.rows(file)));
    const files = await running.finally(() => swap(this.stop, this.start));
    const tests = files.flatMap((file) => file.tests);
    const passed = tests.filter((test) => test.failures.length === 0).length;
    const failed = tests.length - passed + files.filter((file) => file.mistakes.length > 0).length;
    if (files.length === 0) this.say("faint", word("studio-no-tests"));
    else if (failed === 0) this.say("note green", word("studio-tests-passed", { passed }));
    else this.say("note red", word("studio-tests-failed", { failed, passed }));
    this.update.hidden = passed === tests.length;
  }

  private rows({ file, mistakes, tests }: TestedFile): HTMLElement[] {
    const all = mistakes.length > 0 ? [{ name: file, line: 1, failures: mistakes }] : tests;
    return all.map(({ name, line, failures }) => {
      const hasPassed = failures.length === 0;
      const link = button("", { class: hasPassed ? "green" : "red" }, () => this.studio.goTo({ file, line }));
      const outcome = html(
        "span",
        { class: "unseen" },
        `${word(hasPassed ? "studio-passed" : "studio-test-failed")}: `,
      );
      link.append(icon(hasPassed ? "tick" : "close"), outcome, html("span", { class: "detail" }, name));
      const errors = failures.filter((failure) => failure.severity === "error");
      return html("li", {}, link, ...errors.map((failure) => problemLink(this.studio, failure)));
    });
  }

  private async keepGame(): Promise<void> {
    const { played, project } = this.studio;
    if (project === null) return;
    if (played === null || played.answers.length === 0) throw new Fault(word("studio-play-first"));
    const { seed, answers, question, ending } = played;
    const name = html("input", { required: "", maxlength: 80, value: word("studio-my-game") });
    const keep = async (): Promise<void> => {
      const title = name.value.trim() || word("studio-my-game");
      const file = await run(this.engine, "record", { name: title, seed, answers, question, ending });
      if (file === null) throw new Fault(word("studio-game-outdated"));
      project.write([file]);
      toast(word("studio-game-kept", { path: file[0] }));
      void attempt(() => this.test());
    };
    const body = [
      html("p", {}, word("studio-keep-game-about", { count: answers.length })),
      field(word("studio-test-name"), name),
    ];
    await dialog(word("studio-keep-game"), body, [{ label: word("studio-keep-it"), work: keep }]);
  }

  private async bless(): Promise<void> {
    const { project } = this.studio;
    const files = project?.files;
    const changes = await run(this.engine, "bless", {});
    if (files !== this.studio.project?.files) return;
    toast(word("studio-games-updated", { count: changes.length }));
    if (changes.length === 0) return;
    this.start.focus();
    project?.write(changes);
    await this.test();
  }
}
