/** A short notice that goes away by itself, and is read aloud by screen readers. */

import { Store, useStore } from "../app/store";
import { useLayoutEffect, useRef } from "../view";

const SHOWN_MS = 4000;
const READING_MS_A_LETTER = 70;
const MOST = 3;

const notices = new Store({ shown: [] as { text: string }[] });

/** On a hidden page it stays until the player has come back. */
export function toast(text: string) {
  const notice = { text };
  const others = notices.value.shown.filter((other) => other.text !== text);
  notices.set({ shown: [...others, notice].slice(-MOST) });
  const remove = () => notices.set({ shown: notices.value.shown.filter((one) => one !== notice) });
  const countDown = () => setTimeout(remove, Math.max(SHOWN_MS, text.length * READING_MS_A_LETTER));
  if (document.hidden) document.addEventListener("visibilitychange", countDown, { once: true });
  else countDown();
}

export function Toasts() {
  const { shown } = useStore(notices);
  const stack = useRef<HTMLDivElement>(null);
  // Only the newest entry of the top layer is drawn over an open dialog.
  useLayoutEffect(() => {
    if (!stack.current?.togglePopover) return;
    stack.current.togglePopover(false);
    stack.current.togglePopover(true);
  }, [shown]);
  return (
    <div class="toasts" role="status" popover="manual" ref={stack}>
      {shown.map(({ text }) => <p class="toast" key={text}>{text}</p>)}
    </div>
  );
}
