/** The host's powers over a match in play or just finished. */

export function HostButton() {
  return null;
}
