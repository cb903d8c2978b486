/** A short notice that goes away by itself, and is read aloud by screen readers. */

import { Store, useStore } from "../app/store";
import { useLayoutEffect, useRef } from "../view";

const ALONE = { leastMs: 4000, msALetter: 70 };
/** While another is waiting, a notice stays only long enough to be read once. */
const HURRIED = { leastMs: 2000, msALetter: 40 };
const MOST = 4;

/** The first is on the screen, and the others wait their turn: a stack would cover too much. */
const notices = new Store({ texts: [] as string[] });
let shownAt = 0;
let timer = 0;

/** On a hidden page it stays until the player has come back. */
export function toast(text: string) {
  const { texts } = notices.value;
  if (texts[0] === text) shownAt = performance.now();
  show(texts.includes(text) ? texts : [...texts, text].slice(-MOST));
}

function show(texts: string[]) {
  if (texts[0] !== notices.value.texts[0]) shownAt = performance.now();
  notices.set({ texts });
  clearTimeout(timer);
  if (!texts.length || document.hidden) return;
  const { leastMs, msALetter } = texts.length > 1 ? HURRIED : ALONE;
  const until = shownAt + Math.max(leastMs, texts[0].length * msALetter);
  timer = setTimeout(() => show(texts.slice(1)), until - performance.now());
}

document.addEventListener("visibilitychange", () => {
  shownAt = performance.now();
  show(notices.value.texts);
});

export function Toasts() {
  const { texts } = useStore(notices);
  const stack = useRef<HTMLDivElement>(null);
  // Only the newest entry of the top layer is drawn over an open dialog.
  useLayoutEffect(() => {
    if (!stack.current?.togglePopover) return;
    stack.current.togglePopover(false);
    stack.current.togglePopover(true);
  }, [texts]);
  return (
    <div class="toasts" role="status" popover="manual" ref={stack}>
      {texts.map((text, place) => <p class={place ? "toast sr-only" : "toast"} key={text}>{text}</p>)}
    </div>
  );
}
