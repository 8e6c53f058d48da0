// A press counts only for what the player had time to see under the pointer.

/** How long a new button ignores the pointer, in milliseconds: where the last press was, and anywhere else. */
const DELAY_UNDER_POINTER = 700;
const DELAY_ELSEWHERE = 200;
/** How far a finger strays between two taps, in pixels. */
const STRAY = 28;
const GUARDED = "#controls :is(button, input), dialog button, #further";

const timers = new WeakMap<Element, number>();

function ignorePointer(element: Element, delay: number): void {
  clearTimeout(timers.get(element));
  element.classList.add("settling");
  timers.set(
    element,
    window.setTimeout(() => element.classList.remove("settling"), delay),
  );
}

function isNear({ clientX: x, clientY: y }: MouseEvent, element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x > left - STRAY && x < right + STRAY && y > top - STRAY && y < bottom + STRAY;
}

/** The button that a pointer pressed, unless it is one that is meant to be pressed again and again. */
function pressedButton(event: MouseEvent): Element | null {
  return event.detail > 0 && event.target instanceof Element ? event.target.closest("button:not(.step)") : null;
}

/** For when the question changes by no act of this player's. */
export function ignorePointerBriefly(): void {
  for (const element of document.querySelectorAll(GUARDED)) ignorePointer(element, DELAY_UNDER_POINTER);
}

export function guardAgainstRepeats(): void {
  const cancel = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => event.detail === 2 && pressedButton(event) && cancel(event), true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && !(event.target instanceof HTMLTextAreaElement) && cancel(event),
    true,
  );
  // A press that falls through a button would take the focus from the box, or select words.
  addEventListener("mousedown", (event) => {
    const isIdle = event.target instanceof Element && event.target.closest("button, input, textarea") === null;
    if (isIdle && document.querySelector(".settling") !== null) event.preventDefault();
  });
  // By now the press has had its effect, and other buttons may lie where it was.
  addEventListener("click", (event) => {
    const pressed = pressedButton(event);
    if (pressed === null) return;
    for (const element of document.querySelectorAll(GUARDED)) {
      if (element !== pressed) ignorePointer(element, isNear(event, element) ? DELAY_UNDER_POINTER : DELAY_ELSEWHERE);
    }
  });
}
