import { preferences } from "../app/preferences";

/** Vibrates, where the browser can, unless the player has turned that off. */
export function buzz(patternMs: number[]) {
  // Before the first tap a browser refuses, and logs an error.
  if (preferences.value.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(patternMs);
}
