/**
 * Dragging a tile with a finger, a pen or a mouse. Escape, a second finger or button, or a switch
 * to another window calls it off.
 */

import { useEffect, useRef, useState } from "../view";

/** A press that strays less than this is still a tap. */
const SLOP = 9;

interface DragHandlers {
  moved: (tile: string, x: number, y: number) => void;
  dropped: (tile: string, x: number, y: number) => void;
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

    // The press goes on until its release, which must then count as neither a drop nor a tap.
    callOff.current = () => {
      if (signal.aborted || calledOff) return;
      calledOff = dragging.current = true;
      latest.current.cancelled();
      setDrag(null);
    };

    const follow = ({ type, pointerId, buttons, clientX: x, clientY: y }: PointerEvent) => {
      if (pointerId !== start.pointerId) return;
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
      if (!dragging.current) return;
      if (type === "pointercancel") latest.current.cancelled();
      else if (!calledOff) latest.current.dropped(tile, x, y);
      setDrag(null);
      // The click that ends a drag comes first, and is not a tap.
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

export function nearest(elements: Element[], x: number, y: number) {
  const distances = elements.map((element) => {
    const box = element.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  });
  return elements[distances.indexOf(Math.min(...distances))] as HTMLElement | undefined;
}
