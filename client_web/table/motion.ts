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

let launch: DOMRect | null = null;

/** Has the next tile to be laid start from this element rather than from its player's seat. */
export function launchFrom(element: Element | null) {
  launch = element?.getBoundingClientRect() ?? null;
}

/**
 * @param tile Already in its place.
 * @param scale Of the line that holds it.
 * @param slammed Whether it is raised high first, and comes down hard.
 */
export function slideIn(tile: Element, seat: number, scale: number, slammed: boolean) {
  const from = launch ?? document.querySelector(`[data-seat="${seat}"]`)?.getBoundingClientRect();
  launch = null;
  if (!from || !motionAllowed()) return;
  const to = tile.getBoundingClientRect();
  const dx = (from.x + from.width / 2 - to.x - to.width / 2) / scale;
  const dy = (from.y + from.height / 2 - to.y - to.height / 2) / scale;
  const turn = to.width > to.height ? -80 : 12;
  tile.animate(
    [
      { transform: `translate(${dx}px, ${dy}px) rotate(${turn}deg) scale(1.5)`, easing: "ease-out" },
      { transform: slammed ? "translateY(-90%) rotate(-14deg) scale(2.4)" : "scale(1.25)", offset: 0.8, easing: "ease-in" },
      { transform: "none" },
    ],
    SLIDE_MS,
  );
}

const JOLT_MS = 320;

/** Makes the line jump as a slammed tile lands. */
export function jolt(line: Element | null) {
  if (!motionAllowed()) return;
  const transform = ["0, 0", "0, 7px", "-3px, -6px", "2px, 3px", "-1px, -2px", "0, 0"].map((by) => `translate(${by})`);
  line?.animate({ transform }, { duration: JOLT_MS, delay: SLIDE_MS });
}
