/** The table that this page follows, kept up to date across gaps and reconnections. */

import type { Error as Refused, Event, Left, Presence, Snapshot, Update } from "../protocol";
import { Channel, Store, useStore } from "../app/store";
import { connect, connection, onFrame, send, setMatch, troubles } from "./connection";
import { applyUpdate } from "./reducer";
import { Refusal } from "./refusal";

const MOVE = "move";
const RETRY_MS = 700;

const empty = () => ({
  snapshot: null as Snapshot | null,
  presence: {
    offline: [],
    spectators: 0,
    watchers: [],
  } as Pick<Presence, "offline" | "spectators" | "watchers">,
  /** The move sent and not yet acknowledged. */
  pending: null as { table: string; ply: number; move: string; slam?: true } | null,
  /** Why the table asked for cannot be shown. */
  refusal: null as Refusal | null,
});

export const table = new Store(empty());

export const useTable = () => useStore(table);

const updates = new Channel<[events: readonly Event[], after: Snapshot, before: Snapshot]>();

/** Hears each update once it is applied. What a snapshot skips over is not heard. */
export const onEvents = updates.listen;

const departures = new Channel<[Left]>();

/** Hears that the player is no longer at the table that the page followed. */
export const onLeft = departures.listen;

let followed: string | null = null;
/** Rises whenever a table is let go, so that a late refusal is not taken for the next table's. */
let tablesFollowed = 0;
const watchId = () => `watch-${tablesFollowed}`;
/**
 * Where the player sits. It differs from `followed` while they watch one table and keep their
 * seat at a finished one.
 */
let seatedAt: string | null = null;
/** Where the player is in line. The page goes back to following it when it follows no other. */
let waitingAt: string | null = null;
let catchingUp = false;
let retry = 0;

/** A finished table frees those who played, but holds a newcomer as a waiting table does. */
export const holdsMe = (snapshot: Snapshot | null) =>
  snapshot !== null &&
  snapshot.you !== null &&
  !snapshot.while_searching &&
  (snapshot.status !== "finished" || snapshot.seats[snapshot.you]?.newcomer === true);

export const listsMe = (snapshot: Snapshot | null) =>
  Boolean(snapshot?.waitlist.some(({ player }) => player === connection.value.me?.player));

export const isMyTurn = ({ legal, paused, seats, you }: Snapshot) =>
  you !== null && legal.length > 0 && !paused && !seats[you]?.away;

/** Whether nothing that could be a signal may pass between its players during a hand. The server sees to that. */
export const hasQuietHands = ({ queue, fixture }: Snapshot) => queue === "clasificatoria" || fixture !== null;

export function watch(id: string) {
  if (followed === id) return;
  stopWatching();
  forget();
  followed = id;
  connect();
  catchUp();
}

/** Follows the table where the player is in line, if any. A seat at a finished table is kept. */
export function watchTheLine() {
  if (waitingAt !== null) watch(waitingAt);
}

/** Gives up the seat, or stops watching. The caller decides which screen comes next. */
export function leaveTable() {
  const id = table.value.snapshot?.table;
  if (id) send({ type: "table.leave", table: id, id: "leave" });
  part(id);
}

/** Lets go of a table, and follows the one where the player still waits or sits, if any. */
function part(id: string | undefined) {
  noLongerAt(id);
  forget();
  const other = waitingAt ?? seatedAt;
  if (other !== null) watch(other);
}

function noLongerAt(id: string | null | undefined) {
  if (seatedAt === id) seatedAt = null;
  if (waitingAt === id) waitingAt = null;
}

function stopWatching() {
  const { snapshot } = table.value;
  if (snapshot?.you === null) send({ type: "table.leave", table: snapshot.table }, { quiet: true });
}

/**
 * Plays a move. It is sent again until the table moves on, and always quotes the same `ply`, so
 * it is neither lost nor played twice.
 */
export function move(chosen: string, slam = false) {
  const { snapshot, pending } = table.value;
  if (!snapshot || pending) return;
  table.set({ pending: { table: snapshot.table, ply: snapshot.ply, move: chosen, ...(slam && { slam }) } });
  sendPending();
}

function sendPending() {
  const { pending } = table.value;
  if (pending) send({ type: "move", id: MOVE, ...pending }, { quiet: true });
}

function forget() {
  tablesFollowed += 1;
  followed = null;
  clearTimeout(retry);
  table.set(empty());
}

function catchUp() {
  if (followed === null) return;
  catchingUp = true;
  send({ type: "table.watch", id: watchId(), table: followed }, { quiet: true });
}

function stillPending(snapshot: Snapshot) {
  const { pending } = table.value;
  return pending?.ply === snapshot.ply && snapshot.legal.includes(pending.move) ? pending : null;
}

function replace(snapshot: Snapshot) {
  if (snapshot.you !== null) seatedAt = snapshot.table;
  else if (seatedAt === snapshot.table) seatedAt = null;
  if (snapshot.table !== followed) {
    if (!holdsMe(snapshot) && (snapshot.you === null || followed !== null)) return;
    stopWatching();
    forget();
  }
  followed = snapshot.table;
  catchingUp = false;
  const { presence } = empty();
  table.set({ snapshot, presence, pending: stillPending(snapshot), refusal: null });
  sendPending();
}

function advance(update: Update) {
  const before = table.value.snapshot;
  if (!before || catchingUp || update.seq <= before.seq) return;
  if (update.seq !== before.seq + 1) return catchUp();
  const snapshot = applyUpdate(before, update);
  table.set({ snapshot, pending: stillPending(snapshot) });
  updates.tell(update.events, snapshot, before);
}

function refused(error: Refused) {
  if (error.code === "unavailable" || error.code === "rate_limited") {
    clearTimeout(retry);
    const delay = Number(error.details.retry_after_ms ?? RETRY_MS);
    retry = setTimeout(() => (catchingUp ? catchUp() : sendPending()), delay);
  } else if (error.id === watchId()) {
    noLongerAt(followed);
    followed = null;
    table.set({ ...empty(), refusal: new Refusal(error) });
  } else if (table.value.pending) {
    table.set({ pending: null });
    if (error.code === "stale") catchUp();
    else troubles.tell(new Refusal(error));
  }
}

onFrame((frame) => {
  if (frame.type === "snapshot") return replace(frame);
  if (frame.type === "welcome") {
    seatedAt = frame.table ?? frame.finished_table;
    waitingAt = frame.waiting_at;
    // The snapshot of a table that holds the player follows unasked.
    if (frame.table !== null) return;
    followed ??= waitingAt ?? seatedAt;
    return catchUp();
  }
  if (frame.type === "waitlisted") {
    waitingAt = frame.waiting_at;
    if (waitingAt !== null && followed === null) watch(waitingAt);
  }
  if (frame.type === "error" && (frame.id === watchId() || frame.id === MOVE)) return refused(frame);
  if (!("table" in frame)) return;
  if (frame.table !== followed) {
    if (frame.table !== seatedAt) return;
    if (frame.type === "left") seatedAt = null;
    const resumed = (event: Event) => event.type === "table_changed" && event.status !== "finished";
    if (frame.type === "update" && frame.events.some(resumed)) watch(frame.table);
    return;
  }
  if (frame.type === "update") advance(frame);
  if (frame.type === "presence") table.set({ presence: frame });
  if (frame.type === "left") {
    part(frame.table);
    departures.tell(frame);
  }
});

table.listen(({ snapshot }) => {
  if (snapshot?.status !== "playing") return setMatch({ live: false, table: null, mayMove: false });
  const { you, seats, moves, result, paused } = snapshot;
  const inCompany = you !== null && seats.filter((seat) => seat && !seat.bot).length > 1;
  // A second socket must not take the link from the first tiles, or keep the deal waiting.
  const hasPlayed = result.hands.length > 0 || moves.some(({ seat }) => seat === you);
  setMatch({ live: !paused, table: inCompany ? snapshot.table : null, mayMove: hasPlayed });
});

connection.listen(({ link }) => {
  if (link !== "idle") return;
  const interrupted = followed !== null;
  seatedAt = waitingAt = null;
  forget();
  if (interrupted) table.set({ refusal: new Refusal({ code: "bad_token" }) });
});
