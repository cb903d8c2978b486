/**
 * Drops the taps that were meant for something else: a finger already on its way when a control
 * appears, and the second half of a double tap. Keys are never dropped.
 *
 * A control that is meant to be tapped in quick succession has the attribute `data-repeats`.
 */

import { recall } from "../app/storage";

const CONTROLS = "button, a[href], label, summary, dialog";
const REPEATING = "[data-repeats=true], label, summary";
/** About how long it takes to see that the screen has changed, and to stop a finger. */
const SETTLE_MS = 750;
const DOUBLE_TAP_MS = 400;
/** What appears this soon after a tap or a key is its answer, and the player is expecting it. */
const ANSWER_MS = 500;
const FINGER_PX = 24;

const arrivals = new WeakMap<Element, { at: number; expected: boolean }>();
let lastTap: { control: Element | null; x: number; y: number; at: number } | null = null;
let actedAt = -Infinity;
let hadControls = false;
let dropping = false;

function noteArrivals() {
  const at = performance.now();
  // Nobody was aiming at a screen that had nothing to tap.
  const arrival = { at, expected: !hadControls || at - actedAt < ANSWER_MS };
  const controls = document.querySelectorAll(CONTROLS);
  for (const control of controls) if (!arrivals.has(control)) arrivals.set(control, arrival);
  hadControls = controls.length > 0;
}

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest(CONTROLS) : null);

function isStray(press: PointerEvent) {
  const control = controlOf(press);
  if (!control) return false;
  const arrival = arrivals.get(control);
  const fresh = arrival !== undefined && press.timeStamp - arrival.at < SETTLE_MS;
  if (fresh && !arrival.expected) return true;
  if (!lastTap || Math.hypot(press.clientX - lastTap.x, press.clientY - lastTap.y) > FINGER_PX) return false;
  const doubled = press.timeStamp - lastTap.at < DOUBLE_TAP_MS;
  return control === lastTap.control ? doubled && !control.matches(REPEATING) : doubled || fresh;
}

function pressed(press: PointerEvent) {
  dropping = isStray(press);
  if (dropping) press.stopPropagation();
}

function clicked(click: MouseEvent) {
  // A click made by a key or by a screen reader counts no presses.
  if (dropping && click.detail > 0) {
    click.preventDefault();
    click.stopImmediatePropagation();
  } else {
    actedAt = performance.now();
    const tap = { control: controlOf(click), x: click.clientX, y: click.clientY, at: click.timeStamp };
    if (click.detail > 0) lastTap = tap;
  }
  dropping = false;
}

// A script that drives the page taps faster than anyone can see, and may switch this off.
if (recall("guard_taps") !== false) {
  new MutationObserver(noteArrivals).observe(document.body, { childList: true, subtree: true });
  addEventListener("pointerdown", pressed, true);
  addEventListener("click", clicked, true);
}
