// Keeps the reader's place in the story, whatever happens to the window, and offers "Read on" while there is more.

import { byId } from "./dom";

const MARGIN = 12;
/** Two lines, which a turn of the page shows again. */
const OVERLAP = 52;
/** A question that takes more of the height than this would hide its own options if it stayed on view. */
const MAX_PINNED_SHARE = 0.35;

/** `share` of the element is above the top of the view. */
type Place = { element: HTMLElement; share: number } | "end";

export class Scroller {
  private readonly view = byId("scroller", HTMLDivElement);
  private readonly asking = byId("asking", HTMLDivElement);
  private readonly heading = byId("heading", HTMLDivElement);
  private readonly strip = byId("strip", HTMLDivElement);
  private readonly further = byId("further", HTMLButtonElement);
  private place: Place = "end";
  /** The start of what is new, until the reader scrolls. A picture below it may still be loading. */
  private firstUnread: HTMLElement | null = null;
  private size = "";
  private top = 0;

  constructor() {
    this.further.addEventListener("click", () => this.turnPage(1));
    this.view.addEventListener("scroll", () => this.follow());
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.follow()));
    resizes.observe(this.view);
    resizes.observe(byId("column", HTMLDivElement));
    this.view.addEventListener("load", () => this.firstUnread && this.reveal(this.firstUnread), true);
    // The focus is nearly always in the box, where these keys would do nothing.
    byId("box", HTMLInputElement).addEventListener("keydown", (event) => {
      const direction = { PageDown: 1, PageUp: -1 }[event.key];
      if (direction === undefined) return;
      event.preventDefault();
      this.turnPage(direction);
    });
  }

  /** Scrolls to the end, or only as far as keeps all that is new on view. */
  reveal(firstUnread: HTMLElement | null): void {
    this.firstUnread = firstUnread;
    this.strip.hidden = true;
    this.pinQuestion();
    this.view.scrollTop = (firstUnread ?? this.asking).offsetTop - MARGIN;
    this.remember();
  }

  private turnPage(direction: number): void {
    const covered = this.heading.classList.contains("pinned") ? this.heading.offsetHeight : 0;
    const height = this.view.clientHeight;
    this.view.scrollTop += direction * Math.max(height - covered - OVERLAP, height / 3);
    this.follow();
  }

  private measure(): string {
    return `${this.view.clientWidth} ${this.view.clientHeight}`;
  }

  /** A new size makes the browser scroll too, which is not the reader's doing. */
  private follow(): void {
    if (this.measure() !== this.size) {
      this.pinQuestion();
      const { place } = this;
      this.view.scrollTop =
        place === "end" ? this.view.scrollHeight : place.element.offsetTop + place.share * place.element.offsetHeight;
    } else if (this.view.scrollTop !== this.top) {
      this.firstUnread = null;
    }
    this.remember();
  }

  private remember(): void {
    const { scrollTop, scrollHeight, clientHeight } = this.view;
    const isAtEnd = scrollHeight - scrollTop - clientHeight < MARGIN;
    // The strip stays until the next question, so that no option slides under a finger that is on it.
    if (!isAtEnd) this.strip.hidden = false;
    this.further.hidden = isAtEnd;
    this.place = isAtEnd ? "end" : this.placeAt(scrollTop);
    this.top = scrollTop;
    this.size = this.measure();
  }

  /** Whoever can see the options is at the question, and not at the line that happens to be at the top. */
  private placeAt(top: number): Place {
    const { offsetTop } = this.asking;
    const seesOptions = offsetTop + this.heading.offsetHeight + OVERLAP < top + this.view.clientHeight;
    if (seesOptions && offsetTop >= top) return { element: this.asking, share: 0 };
    const entries = this.view.querySelectorAll<HTMLElement>("#log > *");
    const element = [...entries].find((entry) => entry.offsetTop + entry.offsetHeight > top) ?? this.asking;
    return { element, share: (top - element.offsetTop) / Math.max(1, element.offsetHeight) };
  }

  private pinQuestion(): void {
    const isPinned = this.heading.offsetHeight < this.view.clientHeight * MAX_PINNED_SHARE;
    this.heading.classList.toggle("pinned", isPinned);
    this.view.style.scrollPaddingTop = `${isPinned ? this.heading.offsetHeight : 0}px`;
  }
}
