/** The player's request for a seat that only a table's host can give. */

import type { SeatRefused } from "../protocol";
import type { Place } from "./lobby";
import { serverNow } from "../app/clock";
import { recall, remember } from "../app/storage";
import { Channel, Store } from "../app/store";
import { api } from "./api";
import { connection, onFrame, request, send } from "./connection";
import { lobby, placeHeld } from "./lobby";
import { table } from "./table";

type Asked = Place & { table: string; invite: string; seat: number; until: number };

export const latecomer = new Store({
  asked: null as Asked | null,
  /** Another seat of that table, when the one asked for went to someone else. */
  offered: null as { invite: string; seat: number } | null,
});

const refusals = new Channel<[SeatRefused["reason"]]>();

/** Hears why a request ended without a seat, unless the player withdrew it or is offered another. */
export const onSeatRefused = refusals.listen;

let lapseTimer = 0;

function setAsked(asked: Asked | null) {
  clearTimeout(lapseTimer);
  if (asked) lapseTimer = setTimeout(() => end("lapsed"), asked.until - serverNow());
  remember("asked", asked);
  latecomer.set({ asked, offered: null });
}

function end(reason: SeatRefused["reason"]) {
  setAsked(null);
  if (reason !== "withdrawn") refusals.tell(reason);
}

/** Replaces any earlier request, once the server has taken this one. */
export async function askForSeat(invite: string, seat: number, place: Place) {
  const { table: id, until } = await request({ type: "table.request_seat", invite, seat, ...place }, "seat_requested");
  if (latecomer.value.asked?.table !== id) withdraw();
  setAsked({ table: id, invite, seat, until: until ?? serverNow(), ...place });
}

export function withdraw() {
  const { asked } = latecomer.value;
  if (asked) send({ type: "table.withdraw", table: asked.table, id: "withdraw" });
  setAsked(null);
}

/** An answer given while the page was away is not sent again, so the table is asked. */
async function checkStillAsking(asked: Asked, player: string) {
  const invitation = await api("GET /api/invites/{invite}", { invite: asked.invite }).catch(() => null);
  if (latecomer.value.asked !== asked || connection.value.link !== "open") return;
  if (!invitation?.asking.includes(player)) end("lapsed");
}

onFrame((frame) => {
  const { asked } = latecomer.value;
  if (frame.type === "welcome") {
    const earlier = asked ?? (recall("asked") as Asked | null);
    const stands = earlier && earlier.table !== frame.table && earlier.until > frame.now;
    setAsked(stands ? earlier : null);
    if (stands) void checkStillAsking(earlier, frame.player);
  }
  if (frame.type !== "seat_refused" || frame.table !== asked?.table) return;
  if (frame.other_seat === null) return end(frame.reason);
  setAsked(null);
  latecomer.set({ offered: { invite: asked.invite, seat: frame.other_seat } });
});

let placeBefore: string | undefined;

/** Taking the seat settles the request, and taking any other place withdraws it. */
function settle() {
  const { asked, offered } = latecomer.value;
  const { snapshot } = table.value;
  const { instead_of: place } = placeHeld();
  const left = place ? undefined : placeBefore;
  placeBefore = place;
  if (asked && snapshot?.table === asked.table && snapshot.you !== null) setAsked(null);
  else if (asked && place && place !== asked.instead_of) withdraw();
  // The player agreed to give up that place, but not to give it up again after going back to it.
  else if (asked && left && left === asked.instead_of) setAsked({ ...asked, instead_of: undefined });
  else if (offered && snapshot?.invite === offered.invite) setAsked(null);
}

table.listen(settle);
lobby.listen(settle);
connection.listen(({ link }) => {
  if (link === "idle" && (latecomer.value.asked || latecomer.value.offered)) setAsked(null);
});
