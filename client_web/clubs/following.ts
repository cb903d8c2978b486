/** What the socket says of the club whose page is open. While it does, the page polls for none of that. */

import type { ClubChanged, ClubPart, ClubTable } from "../protocol";
import { Store, useStore } from "../app/store";
import { connection, onFrame, send } from "../net/connection";
import { useEffect } from "../view";

/** All the members hear of a change at once, so each waits a little before reading it. */
const SPREAD_MS_A_MEMBER = 10;

/** `tables` is null while the socket says nothing. Each part counts its changes. */
export const following = new Store<{ tables: readonly ClubTable[] | null } & Record<ClubPart, number>>({
  tables: null,
  club: 0,
  tournaments: 0,
});

function withChanges(tables: readonly ClubTable[], { tables: changed, gone }: ClubChanged) {
  const opened = changed.filter((each) => !tables.some(({ table }) => table === each.table));
  const kept = tables.filter(({ table }) => !gone.includes(table));
  return [...opened, ...kept.map((each) => changed.find(({ table }) => table === each.table) ?? each)];
}

/** @param club Null follows none. */
export function useFollowing(club: string | null, members: number) {
  const { link, moves } = useStore(connection);
  useEffect(() => {
    if (!club || link !== "open") return;
    const stop = onFrame((frame) => {
      if (frame.type !== "club_changed" || frame.club !== club) return;
      const known = frame.first ? [] : following.value.tables;
      following.set({ tables: known && frame.following ? withChanges(known, frame) : null });
      for (const part of frame.parts) {
        setTimeout(() => following.set({ [part]: following.value[part] + 1 }), Math.random() * members * SPREAD_MS_A_MEMBER);
      }
    });
    send({ type: "club.follow", club }, { quiet: true });
    return () => {
      stop();
      following.set({ tables: null });
      send({ type: "club.follow", club: null }, { quiet: true });
    };
  }, [club, link, moves]);
}
