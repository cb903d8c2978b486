/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "dobleseis.v1.";

const unsaved = new Map<string, unknown>();

/** @returns Null when nothing readable is stored. */
export function recall(key: string): unknown {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param value Null forgets it. */
export function remember(key: string, value: unknown) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Whether the value will be gone when the page closes. */
export const isUnsaved = (key: string) => unsaved.has(key);

export function whenAnotherTabWrites(key: string, listener: () => void) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) listener();
  });
}
