/**
 * A socket that mends itself: with backoff, and at once when the phone wakes or the network returns.
 * During a match it notices silence sooner, and moves to the node of the player's table.
 */

import type { Frame, Welcome } from "../protocol";
import { Handover } from "./handover";

const RESTARTING = 1012;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
const PING_AFTER_MS = 12_000;
const ANSWER_WITHIN_MS = 8000;
const WAKING_ANSWER_WITHIN_MS = 3000;
/** During a match the server sends something every 2.5 s. The rest is for a slow link. */
const SILENCE_MS = 4600;
/** A page that was frozen or busy may run a timer before the frames that came meanwhile. */
const LAST_CHANCE_MS = 150;
const KEEPALIVE = "keepalive";

interface Match {
  /** Whether the page shows a match that can move at any moment. */
  live: boolean;
  /** The table to name to the proxy. */
  table: string | null;
  /** Whether a second socket may be opened to do so. */
  mayMove: boolean;
}

const dial = (table: string | null) =>
  new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws${table ? `?table=${table}` : ""}`);

export class Socket {
  #socket: WebSocket | null = null;
  #wanted = false;
  #failures = 0;
  #asking: AbortController | null = null;
  /** The one thing due next: a retry, a ping, or giving up on an answer. */
  #timer = 0;
  #owner;
  #match: Match = { live: false, table: null, mayMove: false };
  #welcome: Welcome | null = null;
  #keptAlive = false;
  #severalNodes = false;
  /** The table that this connection has named, or has tried to. */
  #named: string | null = null;
  #handover: Handover | null = null;
  /** Rises with each connection that is given up. */
  #hangUps = 0;

  constructor(owner: { hello(): object; saidHello(): void; received(frame: Frame): void; moved(): void; lost(): void }) {
    this.#owner = owner;
    addEventListener("online", () => this.#check());
    addEventListener("offline", () => this.#check());
    addEventListener("pageshow", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  open() {
    if (this.#wanted) return;
    this.#wanted = true;
    this.#dial(null);
  }

  close() {
    this.#wanted = false;
    this.#hangUp();
  }

  /**
   * Gives this connection up, and tries another after the backoff.
   * @param table Null after a failure, since it would lead to the same node.
   */
  retry(atOnce = false, table: string | null = null) {
    this.#hangUp();
    const first = this.#failures === 0;
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    if (atOnce) this.#after(0, () => this.#dial(table));
    else this.#after(longest * (0.5 + Math.random() / 2), () => (first ? this.#dial(table) : this.#askThenDial()));
    this.#owner.lost();
  }

  send(message: object) {
    if (!this.#handover?.holdsMessage(message)) this.#write(message);
  }

  setMatch(match: Match) {
    this.#match = match;
    this.#adjust();
  }

  #write(message: object) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /**
   * Firefox holds each dial back for longer after every failed one, up to a minute. It does not
   * count failed requests, so those find out when the server is back.
   */
  async #askThenDial() {
    const { signal } = (this.#asking = new AbortController());
    this.#after(ANSWER_WITHIN_MS, () => this.retry());
    // A proxy may keep the path to itself, and its refusal says nothing against the server.
    const back = await fetch("/readyz", { cache: "no-store", signal }).then(({ status }) => status < 500, () => false);
    if (signal.aborted) return;
    if (back) this.#dial(null);
    else this.retry();
  }

  #dial(table: string | null) {
    this.#asking?.abort();
    const socket = dial(table);
    this.#named = table;
    this.#after(ANSWER_WITHIN_MS, () => this.retry());
    socket.onopen = () => {
      this.#write(this.#owner.hello());
      this.#owner.saidHello();
    };
    this.#use(socket);
  }

  #use(socket: WebSocket) {
    this.#socket = socket;
    this.#keptAlive = false;
    socket.onclose = ({ code }) => {
      // What was kept back may be the reason for the close.
      this.#handover?.abandon();
      if (this.#socket !== socket) return;
      const first = this.#failures === 0;
      this.retry(code === RESTARTING && first, first && this.#severalNodes ? this.#match.table : null);
    };
    socket.onmessage = ({ data }) => {
      const frame: Frame = JSON.parse(data);
      if (frame.type === "welcome") [this.#welcome, this.#failures] = [frame, 0];
      this.#listen();
      if (!this.#handover?.holdsFrame(frame)) this.#deliver([frame]);
    };
  }

  #deliver(frames: Frame[]) {
    const hangUps = this.#hangUps;
    for (const frame of frames) {
      if (this.#hangUps !== hangUps || !this.#socket) return;
      if (frame.type === "alive") this.#severalNodes = frame.several_nodes;
      else if (frame.type !== "error" || frame.id !== KEEPALIVE) this.#owner.received(frame);
    }
    this.#adjust();
  }

  /** Brings the connection into line with the match. */
  #adjust() {
    if (!this.#welcome) return;
    const { live, table, mayMove } = this.#match;
    if (live !== this.#keptAlive) {
      this.#keptAlive = live;
      this.send({ type: "keepalive", id: KEEPALIVE, on: live });
      this.#listen();
    }
    if (!table || !mayMove || !this.#severalNodes || table === this.#named) return;
    this.#named = table;
    const earlier = this.#handover;
    this.#handover = new Handover(dial(table), this.#welcome, {
      hello: this.#owner.hello(),
      write: (message) => this.#write(message),
      deliver: (frames) => this.#deliver(frames),
      switchTo: (next) => {
        this.#drop();
        this.#use(next);
        this.#listen();
        this.#owner.moved();
      },
    });
    earlier?.abandon();
  }

  /** Starts the wait for the next frame. */
  #listen() {
    if (this.#keptAlive) this.#after(SILENCE_MS, () => this.#after(LAST_CHANCE_MS, () => this.retry()));
    else this.#after(PING_AFTER_MS, () => this.#ping(ANSWER_WITHIN_MS));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#asking?.abort();
    this.#hangUps += 1;
    this.#welcome = null;
    this.#drop();
    this.#handover?.abandon();
  }

  #drop() {
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  /** A socket that slept may look open and be dead, so it has to prove itself. */
  #check() {
    if (!this.#wanted) return;
    if (!this.#socket) this.#dial(null);
    else if (this.#socket.readyState === WebSocket.OPEN) this.#ping(WAKING_ANSWER_WITHIN_MS);
  }

  #ping(within: number) {
    this.send({ type: "ping" });
    this.#after(within, () => this.retry());
  }

  #after(delay: number, action: () => void) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
