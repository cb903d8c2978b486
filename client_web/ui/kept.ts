/** State that outlasts a reload and a visit to another screen, for as long as the tab is open. */

import { useState } from "../view";

const PREFIX = "dobleseis.v1.kept.";

const known = new Map<string, unknown>();

/** @returns Undefined when nothing is kept. */
export function kept(key: string): unknown {
  if (!known.has(key)) {
    try {
      const stored = sessionStorage.getItem(PREFIX + key);
      known.set(key, stored === null ? undefined : JSON.parse(stored));
    } catch {
      known.set(key, undefined);
    }
  }
  return known.get(key);
}

/** @param value Anything that JSON can hold; undefined forgets it. */
export function keep(key: string, value: unknown) {
  // Some are kept again at every move, and storage is slow.
  if (typeof value !== "object" && kept(key) === value) return;
  known.set(key, value);
  try {
    // Removed first, so that a value too large to store does not leave the one before it.
    sessionStorage.removeItem(PREFIX + key);
    if (value !== undefined) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is blocked or full: the value lasts until the page is reloaded.
  }
}

/** Like `useState`. Setting undefined goes back to `initial`. */
export function useKept<T>(key: string, initial: T): [T, (value: T | undefined) => void] {
  const [, redraw] = useState({});
  const found = kept(key) as T | undefined;
  const set = (value: T | undefined) => {
    keep(key, value);
    redraw({});
  };
  return [found === undefined ? initial : found, set];
}
