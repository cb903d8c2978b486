/** A socket that mends itself: with backoff, and at once when the phone wakes or the network returns. */

/** @import { Frame } from "../protocol.js" */

const RESTARTING = 1012;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const PING_AFTER_MS = 12_000;
const ANSWER_WITHIN_MS = 8000;
const WAKING_ANSWER_WITHIN_MS = 3000;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #wanted = false;
  #failures = 0;
  /** The one thing due next: a retry, a ping, or giving up on an answer. */
  #timer = 0;
  #owner;

  /** @param {{ opened(): void, received(frame: Frame): void, lost(): void }} owner */
  constructor(owner) {
    this.#owner = owner;
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    addEventListener("pageshow", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  open() {
    if (this.#wanted) return;
    this.#wanted = true;
    this.#dial();
  }

  close() {
    this.#wanted = false;
    this.#hangUp();
  }

  /** Gives this connection up, and tries another after the backoff. */
  retry(atOnce = false) {
    this.#hangUp();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#after(atOnce ? 0 : longest * (0.5 + Math.random() / 2), () => this.#dial());
    this.#owner.lost();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #dial() {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    this.#socket = socket;
    this.#after(ANSWER_WITHIN_MS, () => this.retry());
    socket.onopen = () => this.#owner.opened();
    socket.onclose = ({ code }) => this.retry(code === RESTARTING && this.#failures === 0);
    socket.onmessage = ({ data }) => {
      /** @type {Frame} */
      const frame = JSON.parse(data);
      if (frame.type === "welcome") this.#failures = 0;
      this.#after(PING_AFTER_MS, () => this.#ping(ANSWER_WITHIN_MS));
      this.#owner.received(frame);
    };
  }

  #hangUp() {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** A socket that slept may look open and be dead, so it has to prove itself. */
  #check() {
    if (!this.#wanted) return;
    if (!this.#socket) this.#dial();
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ping(WAKING_ANSWER_WITHIN_MS);
  }

  /** @param {number} within */
  #ping(within) {
    this.send({ type: "ping" });
    this.#after(within, () => this.retry());
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
