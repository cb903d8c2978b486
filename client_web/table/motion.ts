/** The movement of tiles: into the rack, and from a hand to the line. */

export const SLIDE_MS = 300;

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

const motionAllowed = () => !REDUCED_MOTION.matches;

/** Does something once a movement is over: at once, where none is to be seen. */
export function afterMotion(ms: number, action: () => void) {
  if (ms && motionAllowed() && !document.hidden) setTimeout(action, ms);
  else action();
}

/** @param tiles Just dealt or drawn. */
export function dealIn(tiles: Element[]) {
  if (!motionAllowed()) return;
  tiles.forEach((tile, index) => {
    const from = {
      transform: "translateY(-120%) rotateY(90deg) scale(0.6)",
      opacity: 0,
      offset: 0,
    };
    tile.animate([from], {
      duration: SLIDE_MS,
      delay: index * 60,
      easing: "ease-out",
      fill: "backwards",
    });
  });
}

export type Point = { x: number; y: number };

/** On the screen. It makes the browser lay out whatever has changed, so a move must not wait for it. */
export function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

let launch: Point | null = null;

/** Has the next tile to be laid start from this element rather than from its player's seat. */
export function launchFrom(element: Element | null) {
  launch = element && middleOf(element);
}

type Slide = { seat: Point | undefined; to: Point; scale: number; lying: boolean; slammed: boolean };

/**
 * Starts line.css's animation of a tile that is already in its place. `seat` and `to` are on the screen,
 * and `scale` is that of the line.
 */
export function slideIn(tile: HTMLElement, { seat, to, scale, lying, slammed }: Slide) {
  const from = launch ?? seat;
  launch = null;
  if (!from) return;
  const away = `translate(${(from.x - to.x) / scale}px, ${(from.y - to.y) / scale}px) rotate(${lying ? -80 : 12}deg)`;
  tile.style.setProperty("--away", away);
  tile.style.animation = `${slammed ? "slam" : "lay"} ${SLIDE_MS}ms`;
  // It would start again if the element were moved in the page.
  tile.addEventListener("animationend", () => (tile.style.animation = ""), { once: true });
}

export const JOLT_MS = 320;

/** Makes the line jump as a slammed tile lands. */
export function jolt(line: Element | null) {
  if (!motionAllowed()) return;
  const transform = ["0, 0", "0, 7px", "-3px, -6px", "2px, 3px", "-1px, -2px", "0, 0"].map((by) => `translate(${by})`);
  setTimeout(() => line?.animate({ transform }, JOLT_MS), SLIDE_MS);
}
