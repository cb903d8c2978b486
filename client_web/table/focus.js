/** Moves the keyboard's focus to whatever the player must do next. */

// To someone playing by touch, a ring around one tile would read as advice.
let pointing = matchMedia("(pointer: coarse)").matches;
addEventListener("pointerdown", () => (pointing = true), true);
addEventListener("keydown", () => (pointing = false), true);

/**
 * Does nothing while the keyboard is busy elsewhere: in the chat, say.
 * @param {HTMLElement | null | undefined} element
 */
export function offerFocus(element) {
  const focused = document.activeElement;
  if (!pointing && (focused === document.body || focused?.closest(".dock, .tabletop")))
    element?.focus();
}
