/** The player's place in a queue and in a party, and the ways to a new table. */

/** @import { Party, Queued, Snapshot } from "../protocol.js" */
/** @typedef {Queued["queue"]} Queue */
/** @typedef {NonNullable<NonNullable<Snapshot["seats"][number]>["bot"]>} Bot */

import { navigate } from "../app/router.js";
import { Store, useStore } from "../app/store.js";
import { t } from "../i18n/index.js";
import { confirm } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { command, connect, connection, onFrame, request, send } from "./connection.js";
import { Refusal, explain } from "./refusal.js";
import { holdsMe, leaveTable, table } from "./table.js";

const JOIN = "queue.join";
const RETRY_MS = 1000;
const PARTY_FAULTS = ["not_host", "partner_offline", "party_required"];

const empty = () => ({
  /** What this page asked for; a party's second member has a ticket without asking. */
  wanted: /** @type {{ queue: Queue, mode: string } | null} */ (null),
  ticket: /** @type {Queued | null} */ (null),
  party: /** @type {Party | null} */ (null),
  /** A table against bots is being set up, so its waiting room is not shown. */
  seatingBots: false,
});

export const lobby = new Store(empty());

export const useLobby = () => useStore(lobby);

export const isQueued = () => lobby.value.wanted !== null || lobby.value.ticket !== null;

/** @returns {Promise<boolean>} False when the player would rather keep their seat. */
export async function becomeFree() {
  if (holdsMe(table.value.snapshot)) {
    const text = t(table.value.snapshot?.queue === "clasificatoria" ? "free.ranked" : "free.text");
    if (!(await confirm({ title: t("free.title"), text, action: t("free.action"), danger: true }))) {
      return false;
    }
  }
  leaveTable();
  if (isQueued()) leaveQueue();
  return true;
}

/**
 * @param {Queue} queue
 * @param {string} mode
 */
export async function joinQueue(queue, mode) {
  if (!(await becomeFree())) return;
  lobby.set({ wanted: { queue, mode } });
  navigate("/queue", { replace: location.pathname.startsWith("/t/") });
  connect();
  ask();
}

/** Does nothing while there is no connection: each `welcome` asks again. */
function ask() {
  const { wanted } = lobby.value;
  if (wanted) send({ type: "queue.join", id: JOIN, ...wanted }, { quiet: true });
}

export function leaveQueue() {
  send({ type: "queue.leave", id: "queue.leave" });
  lobby.set({ wanted: null, ticket: null });
}

/**
 * A private table with no clock, bots in every other seat, already dealt.
 * @param {Record<string, unknown>} rules
 * @param {Bot} bot
 * @param {(table: string) => void} [onCreated]
 */
export async function playBots(rules, bot, onCreated) {
  if (lobby.value.seatingBots || !(await becomeFree())) return;
  lobby.set({ seatingBots: true });
  try {
    const created = await request({ type: "table.create", rules, clock: false }, "snapshot");
    onCreated?.(created.table);
    await command({ type: "table.start", table: created.table, bot });
  } catch (failure) {
    toast(explain(failure));
  } finally {
    lobby.set({ seatingBots: false });
  }
}

onFrame((frame) => {
  const { wanted, ticket } = lobby.value;
  switch (frame.type) {
    case "welcome":
      if (frame.party === null) lobby.set({ party: null });
      // The server drops the ticket of someone who stays offline for a few seconds.
      if (frame.queue === null) lobby.set({ ticket: null });
      // A ticket given up while offline is cancelled just ahead of this, so ask for the new one.
      return frame.table === null && !lobby.value.ticket && ask();
    case "queued":
      return lobby.set({ ticket: frame });
    case "queue_size":
      return ticket && lobby.set({ ticket: { ...ticket, waiting: frame.waiting } });
    case "unqueued":
      // With no ticket, this answers a cancel that came before the present request.
      return ticket && lobby.set({ wanted: null, ticket: null });
    case "party":
      return lobby.set({ party: frame.code === null ? null : frame });
    case "error":
      if (frame.id !== JOIN || !wanted || ticket) return;
      if (frame.code === "unavailable") return void setTimeout(ask, RETRY_MS);
      toast(explain(new Refusal({ ...frame, details: { reason: "party", ...frame.details } })));
      if (PARTY_FAULTS.includes(frame.code)) navigate("/party", { replace: true });
      return lobby.set({ wanted: null });
  }
});

table.listen(({ snapshot }) => {
  if (holdsMe(snapshot) && isQueued()) lobby.set({ wanted: null, ticket: null });
});

connection.listen(({ link }) => link === "idle" && lobby.set(empty()));
