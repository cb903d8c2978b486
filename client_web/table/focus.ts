/** Moves the keyboard's focus to whatever the player must do next. */

/** The device last used. To someone playing by touch, a mark on one tile would read as advice. */
let device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
addEventListener("pointerdown", ({ pointerType }) => (device = pointerType), true);
addEventListener("keydown", () => (device = "keyboard"), true);

/** Whether keys pressed on this element are meant for it rather than for the game. */
export const takesKeys = (element: EventTarget | null) =>
  element instanceof Element && element.closest("input, select, textarea, dialog") !== null;

/** Does nothing while the keyboard is busy elsewhere: in the chat, say. */
export function offerFocus(element: HTMLElement | null | undefined) {
  const focused = document.activeElement;
  const atTable = focused === document.body || focused?.closest(".dock, .tabletop");
  // A button keeps the focus after a click, though nobody means to press it again by key.
  if (!takesKeys(focused) && (device === "mouse" || (device === "keyboard" && atTable))) element?.focus();
}
