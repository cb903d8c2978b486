/** The server's time, which a phone's own clock may be far from. */

let offset = 0;

/** The server's Unix milliseconds, whatever this device's clock says. */
export const serverNow = () => Date.now() + offset;

export function setServerNow(now: number) {
  offset = now - Date.now();
}
