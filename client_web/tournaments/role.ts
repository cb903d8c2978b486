/** Whether the player runs the tournament on screen. */

import type { Tournament, TournamentRole } from "../protocol";
import { Store, useStore } from "../app/store";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { useLayoutEffect } from "../view";

/** Undefined until it is known. Only the server knows who the admins of a tournament's club are. */
export function useRoleIn({ tournament, club, organiser, helpers }: Tournament): TournamentRole | null | undefined {
  const { me, link } = useStore(connection);
  const helping = helpers.some(({ player }) => player === me?.player);
  const asked = useApi("GET /api/tournaments/{tournament}/me", me && club ? { tournament } : null, { signed: true, again: `${helping} ${link}` });
  if (!me) return link === "connecting" ? undefined : null;
  if (club) return asked.failure && !asked.data ? null : asked.data?.role;
  return organiser.player === me.player ? "organiser" : helping ? "helper" : null;
}

// A context would add its code to the first screen's bundle.
const onPage = new Store({ role: null as TournamentRole | null });

/** For a tournament's page, whose parts then have it from `useRole`. */
export function useSharedRole(tournament: Tournament) {
  const role = useRoleIn(tournament);
  useLayoutEffect(() => onPage.set({ role: role ?? null }), [role]);
  return role;
}

export const useRole = () => useStore(onPage).role;
