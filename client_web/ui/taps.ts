/**
 * Refuses the taps that were probably meant for something else: a finger already on its way when a
 * control appears, and the second half of a double tap. Since it can only guess, it always says so.
 * Keys and drags are never refused.
 *
 * A control that is meant to be tapped in quick succession has the attribute `data-repeats`.
 */

import { t } from "../i18n/index";
import { showTapSign, tapSign } from "./tap-sign";

const CONTROLS = "button, a[href], label, summary, dialog";
/** The browser answers these itself, at once. */
const TOGGLES = "label, summary";
const REPEATING = `[data-repeats=true], ${TOGGLES}`;
/** About how long it takes to see that the screen has changed, and to stop a finger. */
const SETTLE_MS = 750;
const DOUBLE_TAP_MS = 400;
/** The first change after a tap or a key is its answer, even if a slow link takes this long. */
const SLOWEST_ANSWER_MS = 10_000;
/** So is whatever follows that change this closely, or replaces its spinner. */
const REST_OF_ANSWER_MS = 500;
const FINGER_PX = 24;

type Point = Pick<MouseEvent, "clientX" | "clientY">;
type Objection = "changed" | "doubled";

const arrivals = new WeakMap<Element, { at: number; expected: boolean }>();
let lastTap: MouseEvent | null = null;
let lastControl: Element | null = null;
let expectedUntil = -Infinity;
let hadControls = false;
let stray: { press: Point; objection: Objection } | null = null;

const movesTheSign = ({ addedNodes, removedNodes }: MutationRecord) => (addedNodes[0] ?? removedNodes[0]) === tapSign;

function noteArrivals(changes: MutationRecord[]) {
  if (changes.every(movesTheSign)) return;
  const at = performance.now();
  // Nobody was aiming at a screen that had nothing to tap.
  const arrival = { at, expected: !hadControls || at < expectedUntil };
  if (arrival.expected) {
    const loading = document.querySelector(".loading") !== null;
    expectedUntil = loading ? at + SLOWEST_ANSWER_MS : Math.min(expectedUntil, at + REST_OF_ANSWER_MS);
  }
  const controls = document.querySelectorAll(CONTROLS);
  for (const control of controls) if (!arrivals.has(control)) arrivals.set(control, arrival);
  hadControls = controls.length > 0;
}

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest(CONTROLS) : null);
const near = (a: Point, b: Point) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <= FINGER_PX;

function objectionTo(press: PointerEvent): Objection | null {
  const control = controlOf(press);
  if (!control) return null;
  const arrival = arrivals.get(control);
  const fresh = arrival !== undefined && press.timeStamp - arrival.at < SETTLE_MS;
  if (fresh && !arrival.expected) return "changed";
  if (!lastTap || !near(press, lastTap)) return null;
  const repeats = control === lastControl && control.matches(REPEATING);
  if (press.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS && !repeats) return "doubled";
  return fresh && control !== lastControl ? "changed" : null;
}

function pressed(press: PointerEvent) {
  tapSign.remove();
  const objection = objectionTo(press);
  stray = objection && { press, objection };
}

function clicked(click: MouseEvent) {
  // A click made by a key or by a screen reader counts no presses.
  const tapped = click.detail > 0;
  if (tapped && stray && near(click, stray.press)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    showTapSign(t(`tap.${stray.objection}`), click);
  } else {
    const control = controlOf(click);
    const slow = control !== null && !control.matches(TOGGLES);
    expectedUntil = performance.now() + (slow ? SLOWEST_ANSWER_MS : REST_OF_ANSWER_MS);
    if (tapped) [lastTap, lastControl] = [click, control];
  }
  stray = null;
}

new MutationObserver(noteArrivals).observe(document.body, { childList: true, subtree: true });
addEventListener("pointerdown", pressed, true);
addEventListener("click", clicked, true);
