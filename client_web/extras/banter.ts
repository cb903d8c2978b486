/**
 * What a bot says, and when. It is worked out on each page from what a spectator sees, so it cannot
 * tell of a bot's tiles, and everyone at the table hears the same. Pure.
 */

import type { Event, Snapshot } from "../protocol";

type InSight = Pick<Snapshot, "match" | "ply" | "seats" | "traits" | "moves">;
type Occasion = "hello" | "pass" | "won" | "praise" | "lost" | "match_won" | "match_lost";
/** `line` ends the key of its string. */
export type Banter = { seat: number; line: `${Occasion}.${number}` };

const LINES_AN_OCCASION = 3;

export const greeting = (table: InSight) => said("hello", botsAt(table), table);

/** At most one remark in a hand and one after it, and often none. */
export function banterFor(events: readonly Event[], table: InSight): Banter | null {
  const { sides } = table.traits;
  const bots = botsAt(table);
  const onSide = (side: number | null) => bots.filter((seat) => sides[seat] === side);
  const matchEnd = events.find((event) => event.type === "match_ended");
  if (matchEnd) return said("match_won", onSide(matchEnd.winner), table) ?? said("match_lost", bots, table);
  if (luck(table, "speaks") % 3 === 0) return null;

  const handEnd = events.find((event) => event.type === "hand_ended");
  if (handEnd) {
    const { winner } = handEnd;
    if (winner === null) return null;
    if (bots.includes(winner)) return said("won", [winner], table);
    return said("praise", onSide(sides[winner]), table) ?? said("lost", bots, table);
  }

  const { moves } = table;
  const firstPass = moves.findIndex(({ seat, move }) => move === "pass" && !bots.includes(seat));
  if (firstPass < 1 || firstPass !== moves.length - 1 || !events.some(({ type }) => type === "moved")) return null;
  const [before, pass] = moves.slice(-2);
  const forced = before.move.includes("-") && bots.includes(before.seat) && sides[before.seat] !== sides[pass.seat];
  return forced ? said("pass", [before.seat], table) : null;
}

const botsAt = ({ seats }: InSight) => seats.flatMap((seat, number) => (seat?.bot ? [number] : []));

function said(occasion: Occasion, bots: number[], table: InSight): Banter | null {
  if (!bots.length) return null;
  return { seat: bots[luck(table, "who") % bots.length], line: `${occasion}.${luck(table, occasion) % LINES_AN_OCCASION}` };
}

/** A number that looks random, and is the same on every page. */
function luck({ match, ply }: InSight, question: string) {
  return [...`${ply} ${question} ${match}`].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 1_000_003, 0);
}
