/** Whether anybody is at a page that stays in sight, as on a desktop that was left on. */

import { Store } from "../app/store";

const UNTOUCHED_MS = 10 * 60_000;

export const attention = new Store({ present: true });

let timer = 0;

function touched() {
  if (!attention.value.present) attention.set({ present: true });
  clearTimeout(timer);
  timer = window.setTimeout(() => attention.set({ present: false }), UNTOUCHED_MS);
}

for (const sign of ["pointerdown", "pointermove", "keydown", "wheel", "visibilitychange"]) {
  document.addEventListener(sign, touched, { passive: true });
}
touched();
