/**
 * The ways into a queue or a table, with the questions that come first. Each request names the
 * place that the player holds, and the server frees it only on granting the new one.
 */

import type { Snapshot } from "../protocol";
import type { Bot, Place, Queue } from "../net/lobby";
import { navigate } from "../app/router";
import { recall } from "../app/storage";
import { t } from "../i18n/index";
import { command, connection, identify, request } from "../net/connection";
import { askForSeat } from "../net/latecomer";
import { dropProposal, isMe, isQueued, lobby, partner, placeHeld, searchOptions, wantQueue } from "../net/lobby";
import { Refusal, explain } from "../net/refusal";
import { holdsMe, table } from "../net/table";
import { choose, confirm } from "../ui/dialog";
import { toast } from "../ui/toast";

export const report = (failure: unknown) => toast(explain(failure));

/** A page that has just loaded does not know yet where its player sits, or with whom. */
async function knowStanding() {
  if (!connection.value.me && recall("token") !== null) await identify();
}

/** Leaving such a match closes the ranked queue, so the server refuses one for the other. */
export const inRankedMatch = () => holdsMe(table.value.snapshot) && table.value.snapshot?.queue === "clasificatoria";

/** @returns Null when the player would rather keep their seat. */
export async function placeToGiveUp(): Promise<Place | null> {
  await knowStanding();
  const place = placeHeld();
  // Shared deals go on later from the same move, so leaving them costs nothing.
  if (!holdsMe(table.value.snapshot) || table.value.snapshot?.duplicate) return place;
  const text = t(inRankedMatch() ? "free.ranked" : "free.text");
  return (await confirm({ title: t("free.title"), text, action: t("free.action"), danger: true })) ? place : null;
}

let searching = false;

/**
 * Queues the player, or asks their partner to queue with them. Refusals are shown.
 * @param company Left out, a player who has a partner is asked.
 */
export async function findMatch(queue: Queue, mode: string, company?: "alone" | "together") {
  if (searching) return;
  searching = true;
  await search(queue, mode, company).catch(report);
  searching = false;
}

async function search(queue: Queue, mode: string, company?: "alone" | "together") {
  await knowStanding();
  const same = lobby.value.ticket ?? lobby.value.wanted;
  const asAsked = !company || (company === "alone") === (lobby.value.wanted !== null);
  if (same?.queue === queue && same.mode === mode && asAsked) return navigate("/queue");
  const friend = partner();
  if (friend && !company) {
    const { name } = friend;
    const answer = await choose({
      title: t("company.title", { name }),
      text: t("company.text", { name }),
      action: t("company.together"),
      otherwise: t("company.alone"),
    });
    if (!answer) return;
    company = answer === "action" ? "together" : "alone";
  }
  const place = await placeToGiveUp();
  if (!place) return;
  if (company !== "together" || !partner()) return searchAlone(queue, mode, place);
  try {
    await command({ type: "party.propose", queue, mode, ...searchOptions(), ...place });
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.details.player === friend?.player)) throw failure;
    const question = { title: t("company.cannot"), text: explain(failure), action: t("company.alone") };
    if (await confirm(question)) await searchAlone(queue, mode, place);
  }
}

async function searchAlone(queue: Queue, mode: string, place: Place, withBots: boolean = false) {
  if (queue === "duo") queue = "rapida";
  if (isMe(lobby.value.party?.proposal)) await dropProposal();
  if (place.instead_of || (table.value.snapshot?.you ?? null) !== null) {
    return command({ type: "queue.join", queue, mode, alone: true, with_bots: withBots, ...searchOptions(), ...place });
  }
  wantQueue(queue, mode, withBots);
  navigate("/queue", { replace: location.pathname.startsWith("/t/") });
}

/**
 * Joins a party, in exchange for the player's own party or search. It needs the lobby's strings.
 * @returns False if the player would rather keep their partner.
 */
export async function joinParty(code: string): Promise<boolean> {
  const [friend, present] = [partner(), lobby.value.party?.code];
  if (friend) {
    const text = t("party.switch", { name: friend.name });
    if (!(await confirm({ title: t("party.leave.title"), text, action: t("party.leave"), danger: true }))) return false;
  }
  await command({ type: "party.join", code, instead_of: friend ? present : isQueued() ? "queue" : null });
  return true;
}

/** A quick match that waits for nobody. A party that is searching goes in together. */
export async function playNowWithBots(mode: string) {
  try {
    const { ticket } = lobby.value;
    const place = await placeToGiveUp();
    if (!place) return;
    if (!ticket || ticket.alone || ticket.queue === "clasificatoria") return await searchAlone("rapida", mode, place, true);
    await command({ type: "queue.join", queue: ticket.queue, mode, with_bots: true, ...searchOptions(), ...place });
  } catch (failure) {
    // The search may have found its table first.
    if (!(failure instanceof Refusal && failure.details.reason === "seated")) report(failure);
  }
}

/** Plays with bots while the search goes on, or returns to that match. */
export async function practise() {
  const isPractice = (snapshot: Snapshot) => snapshot.while_searching;
  const opened = await request({ type: "queue.practise" }, "snapshot", isPractice);
  if (isQueued()) navigate(`/t/${opened.table}`, { replace: true });
}

/** Agrees to the partner's proposal, which queues both. */
export async function acceptProposal() {
  const place = await placeToGiveUp();
  if (place) await command({ type: "party.answer", accept: true, ...searchOptions(), ...place });
}

/** Opens a private table. */
export function openTable(
  setup: { rules: Record<string, unknown>; turn_ms?: number | null; clock?: boolean; public?: boolean },
  place: Place,
) {
  const old = table.value.snapshot?.table;
  const isNew = (snapshot: Snapshot) => snapshot.table !== old && snapshot.status === "waiting";
  return request({ type: "table.create", ...setup, ...place }, "snapshot", isNew);
}

/** A private table with no clock, bots in every other seat, already dealt. */
export async function playBots(rules: Record<string, unknown>, bot: Bot, onCreated?: (table: string) => void) {
  try {
    const place = await placeToGiveUp();
    if (!place || lobby.value.seatingBots) return;
    lobby.set({ seatingBots: true });
    await command({ type: "table.create", rules, clock: false, bot, ...place });
    if (table.value.snapshot) onCreated?.(table.value.snapshot.table);
  } catch (failure) {
    report(failure);
  }
  lobby.set({ seatingBots: false });
}

/**
 * Takes a free seat, or asks the host for it if it has just been kept for someone.
 * @param seat Null takes any.
 */
export async function takeSeat(invite: string, seat: number | null, place: Place) {
  try {
    await command({ type: "table.join", invite, seat, ...place });
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.details.reason === "reserved")) throw failure;
    await askForSeat(invite, Number(failure.details.seat), place);
  }
}
