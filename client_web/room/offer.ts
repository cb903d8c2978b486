/** Which seats of a table someone with its code may take, or ask the host for. */

import type { Invitation } from "../protocol";
import { keep, kept, useKept } from "../ui/kept";

type Seating = Pick<Invitation, "seats" | "status" | "reserved">;

const inviteKey = (table: string) => `invite.${table}`;

/**
 * Spectators are not told the code, so a page keeps the one that it came by.
 * @param invite Undefined forgets it.
 */
export const keepInvite = (table: string, invite: string | undefined) => keep(inviteKey(table), invite);

export const inviteTo = (table: string) => kept(inviteKey(table)) as string | undefined;

export const useInviteTo = (table: string) => useKept(inviteKey(table), undefined as string | undefined);

/** @param named The seat that the link names, which may be the kept one. */
export function seatsToTake({ seats, status, reserved }: Seating, named: number | null = null) {
  if (status !== "waiting") return [];
  return [...seats.keys()].filter((seat) => !seats[seat] && (seat !== reserved || seat === named));
}

/** A kept seat, a bot's, or that of someone who is away. */
export function seatsToAskFor({ seats, status }: Seating) {
  return [...seats.keys()].filter((seat) => !seats[seat]?.player || (status === "playing" && seats[seat]?.away));
}

/** Waiting in line is also watching, so a table closed to spectators has a line only if the winner stays. */
export const mayWait = ({
  spectators_allowed,
  winner_stays,
}: Pick<Invitation, "spectators_allowed" | "winner_stays">) => spectators_allowed || winner_stays;
