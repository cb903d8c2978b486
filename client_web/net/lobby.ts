/** The player's place in a queue and in a party. */

import type { Cause, Party, QueueOutlook, Queued, Snapshot, TableFound } from "../protocol";
import { serverNow } from "../app/clock";
import { preferences } from "../app/preferences";
import { Channel, Store, useStore } from "../app/store";
import { command, connect, connection, onFrame, send, troubles } from "./connection";
import { Refusal } from "./refusal";
import { holdsMe, onLeft, table } from "./table";

export type Queue = Queued["queue"];
export type Bot = NonNullable<NonNullable<Snapshot["seats"][number]>["bot"]>;
/** What to give up if a request is granted. */
export type Place = { instead_of?: string };

const JOIN = "queue.join";
const LEAVE = "queue.leave";
const RETRY_MS = 1000;

const empty = () => ({
  /** The queue that the player wants alone. It is asked for again if the ticket is lost. */
  wanted: null as { queue: Queue; mode: string; with_bots?: boolean } | null,
  ticket: null as Queued | null,
  /** These two belong to `ticket`, and mean nothing without it. */
  outlook: null as QueueOutlook | null,
  found: null as TableFound | null,
  party: null as Party | null,
  /** The search is cancelled, and the server has yet to say that it is over. */
  cancelling: false,
  /** A table against bots is being set up, so its waiting room is not shown. */
  seatingBots: false,
});

export const lobby = new Store(empty());

export const useLobby = () => useStore(lobby);

const news = new Channel<[what: Cause["reason"] | "missed" | "joined" | "unanswered" | "dropped" | "ended", partner: string]>();

/** Hears what became of a party, a proposal or a search, other than by the player's own doing. */
export const onPartyNews = news.listen;

const searchNews = new Channel<["under_way" | "table_lost" | "missed"]>();

/** Hears how a search went, where the next screen does not show it. */
export const onSearchNews = searchNews.listen;

/** What this page asks of every search. The server ignores what does not apply to the queue. */
export const searchOptions = () => ({ drop_in: preferences.value.dropIn, confirm: true });

let proposalTimer = 0;

export const isQueued = () => lobby.value.wanted !== null || lobby.value.ticket !== null;

export const isMe = (person: { player: string } | null | undefined) =>
  Boolean(person) && person?.player === connection.value.me?.player;

/** The other member of the player's party. */
export const partner = () => lobby.value.party?.members.find((member) => !isMe(member));

/** @returns The seat or the ticket that keeps the player from taking another. */
export function placeHeld(): Place {
  const { snapshot } = table.value;
  if (snapshot && holdsMe(snapshot)) return { instead_of: snapshot.table };
  return isQueued() ? { instead_of: "queue" } : {};
}

/**
 * Queues alone as soon as there is a connection, for a player with nothing to give up.
 * @param withBots Skips the wait.
 */
export function wantQueue(queue: Queue, mode: string, withBots: boolean = false) {
  lobby.set({ wanted: { queue, mode, with_bots: withBots } });
  connect();
  ask();
}

/** Does nothing while there is no connection: each `welcome` asks again. */
function ask() {
  const { wanted } = lobby.value;
  if (wanted) send({ type: "queue.join", id: JOIN, alone: true, ...searchOptions(), ...wanted }, { quiet: true });
}

export function leaveQueue() {
  lobby.set({ wanted: null, ticket: null, cancelling: true });
  cancel();
}

/** Each `welcome` sends it again until it is answered, since a socket can be dead before the page knows. */
function cancel() {
  if (lobby.value.cancelling) send({ type: "queue.leave", id: LEAVE, or_table: true }, { quiet: true });
}

/** Whether a cancelled search led to this table, so that the server is about to take the seat back. */
export const isBeingTakenBack = ({ queue }: Snapshot) =>
  lobby.value.cancelling && queue !== null && queue !== "clasificatoria";

/** Declines the partner's proposal, or withdraws the player's own. */
export async function dropProposal() {
  try {
    await command({ type: "party.answer", accept: false });
  } catch (failure) {
    // It ended by itself meanwhile, which is what was asked.
    if (!(failure instanceof Refusal && failure.code === "stale")) throw failure;
  }
}

function partyChanged(frame: Party) {
  const [before, code] = [partner(), lobby.value.party?.code];
  lobby.set({ party: frame.code === null ? null : frame });
  const { cause, proposal } = frame;
  const after = partner();
  clearTimeout(proposalTimer);
  if (proposal) proposalTimer = setTimeout(proposalLapsed, proposal.until - serverNow());
  if (cause) return void (isMe(cause) || news.tell(cause.reason, cause.name));
  if (code !== frame.code) return;
  if (after && !before) news.tell("joined", after.name);
  if (before && !after) news.tell("left_party", before.name);
}

function proposalLapsed() {
  const { party } = lobby.value;
  if (!party) return;
  lobby.set({ party: { ...party, proposal: null } });
  if (isMe(party.proposal)) news.tell("unanswered", partner()?.name ?? "");
}

onFrame((frame) => {
  const { wanted, ticket } = lobby.value;
  switch (frame.type) {
    case "welcome": {
      const name = partner()?.name;
      if (frame.party === null) lobby.set({ party: null });
      // The server drops the ticket of someone who stays offline for a few seconds.
      if (frame.queue === null) lobby.set({ ticket: null });
      if (name && frame.party === null) news.tell("ended", name);
      else if (name && ticket && !wanted && !frame.queue && !frame.table) news.tell("dropped", name);
      cancel();
      return frame.table === null && !lobby.value.ticket && ask();
    }
    case "queued":
      // Until a cancel is answered, this is of the search that it ends.
      if (lobby.value.cancelling) return;
      lobby.set({ outlook: null, found: null });
      return lobby.set({ ticket: frame, wanted: frame.alone ? { queue: frame.queue, mode: frame.mode } : null });
    case "queue_size":
      return ticket && lobby.set({ ticket: { ...ticket, waiting: frame.waiting } });
    case "queue_outlook":
      return lobby.set({ outlook: frame });
    case "table_found":
      return lobby.set({ found: frame });
    case "table_lost":
      lobby.set({ found: null });
      return searchNews.tell("table_lost");
    case "unqueued":
      lobby.set({ cancelling: false });
      // With no ticket, this answers a cancel that came before the present request.
      if (!ticket) return;
      lobby.set({ wanted: null, ticket: null });
      if (frame.cause && !isMe(frame.cause)) news.tell(frame.cause.missed ? "missed" : frame.cause.reason, frame.cause.name);
      else if (frame.cause?.reason === "offline") news.tell("dropped", "");
      else if (frame.cause?.reason === "declined") searchNews.tell("missed");
      return;
    case "party":
      return partyChanged(frame);
    case "error":
      if (frame.id === LEAVE) return lobby.set({ cancelling: false });
      if (frame.id !== JOIN || !wanted || ticket) return;
      if (frame.code === "unavailable" && frame.details.reason !== "database") return void setTimeout(ask, RETRY_MS);
      troubles.tell(new Refusal(frame));
      return lobby.set({ wanted: null });
  }
});

let held: string | null = null;

// Only a new seat ends a search: the one given up for it may be heard from a moment longer.
table.listen(({ snapshot }) => {
  const seat = snapshot && holdsMe(snapshot) ? snapshot.table : null;
  if (snapshot && seat !== null && seat !== held && isQueued() && !isBeingTakenBack(snapshot)) {
    lobby.set({ wanted: null, ticket: null });
    if (snapshot.drop_in && snapshot.moves.length > 0) searchNews.tell("under_way");
  }
  held = seat;
});

onLeft(() => {
  if (!lobby.value.cancelling) return;
  lobby.set({ cancelling: false });
  ask();
});

connection.listen(({ link }) => link === "idle" && lobby.set(empty()));
