/** A box that scrolls by itself, and shows an arrow while there is more below. Phones hide scroll bars. */

import type { ComponentProps } from "../view";
import { useEffect, useRef } from "../view";

/** Less than this is padding, or rounding. */
const LEAST_HIDDEN_PX = 10;
/** The share of the box's height that a tap on the arrow scrolls. */
const STEP = 0.75;

type ScrollingProps = Omit<ComponentProps<"div">, "ref"> & { elementRef?: { current: HTMLDivElement | null } };

export function Scrolling({ elementRef, ...props }: ScrollingProps) {
  const ownRef = useRef<HTMLDivElement>(null);
  const ref = elementRef ?? ownRef;
  useEffect(() => (ref.current ? markWhileMoreBelow(ref.current) : undefined), [ref]);
  return <div {...props} ref={ref} />;
}

/** Observers run after the browser's own layout, so measuring here forces none. */
function markWhileMoreBelow(box: HTMLElement) {
  const mark = () => {
    // A docked button fades out what is under it, which is cue enough.
    const more = box.scrollHeight - box.scrollTop - box.clientHeight > LEAST_HIDDEN_PX && !box.querySelector(".docked");
    box.toggleAttribute("data-more-below", more);
  };
  const sizes = new ResizeObserver(mark);
  const watchSizes = () => {
    sizes.disconnect();
    for (const element of [box, ...box.children]) sizes.observe(element);
  };
  const children = new MutationObserver(watchSizes);
  children.observe(box, { childList: true });
  watchSizes();
  box.addEventListener("scroll", mark);
  // The arrow is a pseudo-element, so a tap on it is a tap on the box itself.
  box.addEventListener("click", ({ target }) => target === box && box.scrollBy(0, box.clientHeight * STEP));
  return () => {
    sizes.disconnect();
    children.disconnect();
  };
}
