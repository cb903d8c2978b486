/** Who is here: the lobby's counts, and the line that tells them on the first screen. */

import type { Lobby } from "../protocol";
import { whole } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { useEffect, useRef, useState } from "../view";

const REFRESH_MS = 5000;

/** @returns The latest that arrived. With a token it leaves out blocked people's tables. */
export function useLife(): Lobby | null {
  const { me } = useStore(connection);
  const { data } = useApi("GET /api/lobby", {}, { everyMs: REFRESH_MS, signed: me !== null });
  const known = useRef<Lobby | null>(null);
  known.current = (data as Lobby | null) ?? known.current;
  return known.current;
}

/** What people are doing in one game, leaving out what nobody does. */
export const activityInWords = ({ playing, searching }: { playing: number; searching: number }) =>
  [playing && t("life.playing", { count: playing }), searching && t("life.searching", { count: searching })]
    .filter(Boolean)
    .join(" · ");

export function Pulse({ life, mode }: { life: Lobby | null; mode: string }) {
  const { me } = useStore(connection);
  if (!life || life.online <= (me ? 1 : 0)) return <p class="home-pulse">{life && t("life.empty")}</p>;
  const doing = activityInWords(life.modes[mode]);
  return <p class="home-pulse lit"><b>{t("life.online", { count: life.online })}</b>{doing && ` · ${doing}`}</p>;
}

/** A note for the newest open table. The code that draws it is fetched only once there is one. */
export function useOpenTable(life: Lobby | null) {
  const [loaded, setLoaded] = useState<typeof import("../lobby/open-tables") | null>(null);
  const { me } = useStore(connection);
  const table = life?.tables.find(({ host }) => host.player !== me?.player);
  useEffect(() => {
    // The first screen works without it.
    if (table && !loaded) whole(import("../lobby/open-tables")).then(setLoaded, () => {});
  }, [life]);
  return loaded && table && <loaded.OpenTableNote key={table.table} open={table} />;
}
