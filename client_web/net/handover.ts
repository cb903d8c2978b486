/**
 * Moves to a second socket without a frame lost or doubled: see "Changing sockets" in
 * docs/programs/socket.md. Until it succeeds, the old socket is the only one that counts.
 */

import type { Frame, Marked, Welcome } from "../protocol";

const MOST_MARKS = 10;
const BETWEEN_MARKS_MS = 400;
const OPEN_WITHIN_MS = 10_000;
/** The player's own messages wait this long at most. */
const MARKED_WITHIN_MS = 2000;

interface Attempt {
  label: string;
  /** What the page has said since the mark was asked for. */
  unsent: object[];
  old: Side;
  next: Side;
}
/** What came on a socket, from its mark on. */
type Side = { mark: Marked | null; after: Frame[] };

interface Owner {
  hello: object;
  /** Sends on the socket that counts. */
  write(message: object): void;
  deliver(frames: Frame[]): void;
  switchTo(next: WebSocket): void;
}

export class Handover {
  #next;
  #owner;
  #attempt: Attempt | null = null;
  #marks = 0;
  #timer = 0;

  /**
   * @param next A socket that has just been dialled.
   * @param welcome The old socket's.
   */
  constructor(next: WebSocket, welcome: Welcome, owner: Owner) {
    this.#next = next;
    this.#owner = owner;
    this.#after(OPEN_WITHIN_MS, () => this.abandon());
    next.onopen = () => [owner.hello, { type: "ping" }].forEach((message) => next.send(JSON.stringify(message)));
    next.onclose = () => this.abandon();
    next.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      const stranger = frame.type === "welcome" && (frame.player !== welcome.player || frame.version !== welcome.version);
      if (stranger || frame.type === "error") this.abandon();
      // The node has by now said all that it says to a new socket.
      else if (frame.type === "pong") this.#mark();
      else if (this.#attempt) this.#keep(this.#attempt, "next", frame);
    };
  }

  /** Whether a message is kept back, as it is while a mark is on its way. */
  holdsMessage(message: object) {
    this.#attempt?.unsent.push(message);
    return this.#attempt !== null;
  }

  /** Whether a frame from the old socket is kept back, as those after its mark are. */
  holdsFrame(frame: Frame) {
    if (!this.#attempt) return false;
    if (frame.type !== "error" || frame.id !== this.#attempt.label) return this.#keep(this.#attempt, "old", frame);
    this.#tryLater();
    return true;
  }

  /** Stays on the old socket. */
  abandon() {
    clearTimeout(this.#timer);
    if (this.#marks > MOST_MARKS) return;
    this.#marks = Infinity;
    this.#next.onopen = this.#next.onclose = this.#next.onmessage = null;
    this.#next.close();
    this.#release("old");
  }

  #mark() {
    const label = `mark-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    this.#marks += 1;
    this.#attempt = { label, unsent: [], old: { mark: null, after: [] }, next: { mark: null, after: [] } };
    this.#after(MARKED_WITHIN_MS, () => this.abandon());
    this.#owner.write({ type: "socket.mark", id: label, label });
  }

  #keep(attempt: Attempt, from: "old" | "next", frame: Frame) {
    const side = attempt[from];
    if (side.mark) side.after.push(frame);
    else if (frame.type === "marked" && frame.label === attempt.label) side.mark = frame;
    else return false;
    const { old, next } = attempt;
    if (!old.mark || !next.mark) return true;
    if (old.mark.state !== null && old.mark.state === next.mark.state) this.#finish();
    else this.#tryLater();
    return true;
  }

  #finish() {
    clearTimeout(this.#timer);
    this.#marks = Infinity;
    this.#owner.switchTo(this.#next);
    this.#release("next");
  }

  #tryLater() {
    if (this.#marks === MOST_MARKS) return this.abandon();
    this.#after(BETWEEN_MARKS_MS, () => this.#mark());
    this.#release("old");
  }

  /** @param side The socket that counts from here on. */
  #release(side: "old" | "next") {
    const attempt = this.#attempt;
    this.#attempt = null;
    attempt?.unsent.forEach(this.#owner.write);
    this.#owner.deliver(attempt?.[side].after ?? []);
  }

  #after(delay: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
