/**
 * Dragging, holding or flicking a tile with a finger, a pen or a mouse. Escape, a second finger or
 * button, or a switch to another window calls it off.
 */

import { useEffect, useRef, useState } from "../view";

/** A press that strays less than this is still a tap. */
const SLOP = 9;
/** A press that stays this long without straying is a hold. */
const HOLD_MS = 450;
/** A drag is a flick if it rose this far in its last moments. */
const FLICK_PX = 45;
const FLICK_MS = 70;

interface DragHandlers {
  moved: (tile: string, x: number, y: number) => void;
  dropped: (tile: string, x: number, y: number, flicked: boolean) => void;
  /** Answers whether holding this tile means anything. If not, its release is still a tap. */
  held: (tile: string) => boolean;
  /** A held tile is let go where it was. */
  released: (tile: string) => void;
  cancelled: () => void;
}

export function useDrag(handlers: DragHandlers) {
  const [drag, setDrag] = useState<{ tile: string; x: number; y: number } | null>(
    null,
  );
  const latest = useRef(handlers);
  latest.current = handlers;
  const gesture = useRef(new AbortController());
  const dragging = useRef(false);
  const callOff = useRef(() => {});
  useEffect(() => () => gesture.current.abort(), []);

  /** Listens on the window, since a tile that is reordered loses its hold on the pointer. */
  function grab(tile: string, start: PointerEvent) {
    if (!start.isPrimary || start.button !== 0) return;
    gesture.current.abort();
    gesture.current = new AbortController();
    dragging.current = false;
    const { signal } = gesture.current;
    let calledOff = false;
    let held = false;
    const hold = setTimeout(() => (held = !dragging.current && latest.current.held(tile)), HOLD_MS);
    signal.addEventListener("abort", () => clearTimeout(hold));
    let trail = [{ at: start.timeStamp, y: start.clientY }];

    // The press goes on until its release, which must then count as neither a drop nor a tap.
    callOff.current = () => {
      if (signal.aborted || calledOff) return;
      calledOff = dragging.current = true;
      latest.current.cancelled();
      setDrag(null);
    };

    const follow = ({ type, pointerId, buttons, clientX: x, clientY: y, timeStamp }: PointerEvent) => {
      if (pointerId !== start.pointerId) return;
      trail = [...trail.filter(({ at }) => timeStamp - at <= FLICK_MS), { at: timeStamp, y }];
      if (type === "pointermove") {
        // A second mouse button is reported as a move.
        if (buttons > 1) callOff.current();
        if (calledOff) return;
        dragging.current ||= Math.hypot(x - start.clientX, y - start.clientY) > SLOP;
        if (!dragging.current) return;
        setDrag({ tile, x, y });
        return latest.current.moved(tile, x, y);
      }
      gesture.current.abort();
      if (!dragging.current && !held) return;
      if (type === "pointercancel") latest.current.cancelled();
      // After the click that may follow, whose target the browser would lay the changed page out to find.
      else if (!dragging.current) setTimeout(() => latest.current.released(tile));
      else if (!calledOff) latest.current.dropped(tile, x, y, trail[0].y - y >= FLICK_PX);
      setDrag(null);
      // The click that ends a drag or a hold comes first, and is not a tap.
      dragging.current = true;
      setTimeout(() => (dragging.current = false));
    };
    for (const type of (["pointermove", "pointerup", "pointercancel"] as const)) {
      addEventListener(type, follow, { signal });
    }
    addEventListener("keydown", ({ key }) => key === "Escape" && callOff.current(), { signal });
    addEventListener("pointerdown", ({ isPrimary }) => isPrimary || callOff.current(), { signal });
    addEventListener("blur", () => callOff.current(), { signal });
    addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }
  return { drag, grab, callOff: () => callOff.current(), wasDragged: () => dragging.current };
}

export function nearest(elements: Element[], x: number, y: number, within = Infinity) {
  const distances = elements.map((element) => {
    const box = element.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  });
  return elements[distances.indexOf(Math.min(within, ...distances))] as HTMLElement | undefined;
}
