/** Which seats of a table someone with its code may take, or ask the host for. */

import type { Invitation } from "../protocol";
import { keep, kept } from "../ui/kept";

type Seating = Pick<Invitation, "seats" | "status" | "reserved">;

type Coded = Pick<Invitation, "table" | "invite_changes">;

const inviteKey = (table: string) => `invite.${table}`;

const keptInvite = (table: string) => kept(inviteKey(table)) as { code: string; changes: number } | undefined;

/** Spectators are not told the code, so a page keeps the one that it came by. */
export const keepInvite = ({ table, invite_changes }: Coded, code: string) =>
  keep(inviteKey(table), { code, changes: invite_changes });

/** The code that this page came by, for as long as it works. */
export function inviteTo({ table, invite_changes }: Coded) {
  const invite = keptInvite(table);
  return invite?.changes === invite_changes ? invite.code : undefined;
}

/** A table changes its code when someone is removed from it. */
export const inviteHasLapsed = (table: Coded) => keptInvite(table.table) !== undefined && !inviteTo(table);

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
