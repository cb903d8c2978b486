/** Whether the player runs the tournament on screen. */

import type { Tournament, TournamentRole } from "../protocol";
import { useStore } from "../app/store";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { createContext, useContext } from "../view";

/** Undefined until it is known. Only the server knows who the admins of a tournament's club are. */
export function useRoleIn({ tournament, club, organiser, helpers }: Tournament): TournamentRole | null | undefined {
  const { me, link } = useStore(connection);
  const helping = helpers.some(({ player }) => player === me?.player);
  const asked = useApi("GET /api/tournaments/{tournament}/me", me && club ? { tournament } : null, { signed: true, again: `${helping} ${link}` });
  if (!me) return link === "connecting" ? undefined : null;
  if (club) return asked.failure && !asked.data ? null : asked.data?.role;
  return organiser.player === me.player ? "organiser" : helping ? "helper" : null;
}

/** What `useRoleIn` found, for the parts of a tournament's page. */
export const Role = createContext<TournamentRole | null>(null);

export const useRole = () => useContext(Role);
