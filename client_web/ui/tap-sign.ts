/** A few words beside the finger, which say why a tap did nothing. */

const SHOWN_MS = 1800;
const MARGIN_PX = 8;
const ABOVE_FINGER_PX = 36;

export const tapSign = Object.assign(document.createElement("p"), { className: "tap-sign" });
let timer = 0;

export function showTapSign(text: string, { clientX: x, clientY: y }: MouseEvent) {
  tapSign.textContent = text;
  // Only what is inside a modal dialog is drawn over it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? document.body).append(tapSign);
  const { offsetWidth: width, offsetHeight: height } = tapSign;
  const above = y - ABOVE_FINGER_PX - height;
  tapSign.style.left = `${Math.max(MARGIN_PX, Math.min(x - width / 2, innerWidth - width - MARGIN_PX))}px`;
  tapSign.style.top = `${above < MARGIN_PX ? y + ABOVE_FINGER_PX : above}px`;
  clearTimeout(timer);
  timer = setTimeout(() => tapSign.remove(), SHOWN_MS);
}
