/** Hears a tournament call or address the player. What draws that is fetched only then. */

import type { TournamentAnnouncement, TournamentCall } from "../protocol";
import { whole } from "../app/lazy";
import { Store, useStore } from "../app/store";
import { onFrame } from "../net/connection";

const heard = new Store({
  call: null as TournamentCall | null,
  announcement: null as TournamentAnnouncement | null,
  Summons: null as typeof import("./summons").Summons | null,
});

onFrame((frame) => {
  if (frame.type === "tournament_call") heard.set({ call: frame });
  else if (frame.type === "tournament_announcement") heard.set({ announcement: frame });
  else return;
  whole(import("./summons")).then(({ Summons }) => heard.set({ Summons }), console.error);
});

export function TournamentCalls({ path }: { path: string }) {
  const { Summons, call, announcement } = useStore(heard);
  const dismiss = (what: "call" | "announcement") => heard.set({ [what]: null });
  return Summons ? <Summons {...{ path, call, announcement, dismiss }} /> : null;
}
