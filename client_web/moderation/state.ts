/** The player's own sanctions, and the report that they are writing. Part of the first screen. */

import type { Sanction } from "../protocol";
import type { Refusal } from "../net/refusal";
import { address } from "../app/router";
import { recall } from "../app/storage";
import { Store } from "../app/store";
import { connection, onFrame, troubles } from "../net/connection";
import { keep, kept } from "../ui/kept";

/** What a report is about. `table` is where the player saw it, and `said` the line of chat. */
export type Subject = { kind: "player" | "club" | "tournament"; id: string; name: string; table?: string; said?: string | null };

/** The screens that a banned player may still open. Every other one shows the ban. */
const OPEN_TO_THE_BANNED = /^\/(about|settings|learn|pad)(\/|$)/;

/** `bannedToken` is this browser's token, once the server has turned it away as banned. */
export const standing = new Store({
  sanctions: [] as readonly Sanction[],
  bannedToken: null as unknown,
});

export const showsBan = (path: string) => standing.value.bannedToken !== null && !OPEN_TO_THE_BANNED.test(path);

export const isBan = ({ code, details }: Refusal) => code === "banned" || details.reason === "banned";

onFrame((frame) => {
  if (frame.type === "sanctions") standing.set({ sanctions: frame.sanctions });
  // What still stands is sent again after a welcome.
  if (frame.type === "welcome") standing.set({ sanctions: [], bannedToken: null });
});

troubles.listen((refusal) => isBan(refusal) && standing.set({ bannedToken: recall("token") }));

connection.listen(({ link }) => {
  if (link !== "idle") return;
  const { bannedToken } = standing.value;
  standing.set({ sanctions: [], bannedToken: bannedToken === recall("token") ? bannedToken : null });
});

/** The open report outlasts a reload, but not a move to another screen. */
export const reporting = new Store({
  subject: null as Subject | null,
  sent: false,
  path: "",
  ...(kept("reporting") as object),
});

export const openReport = (subject: Subject) => reporting.set({ subject, sent: false, path: location.pathname });

export const closeReport = () => reporting.set({ subject: null });

reporting.listen((value) => keep("reporting", value.subject ? value : undefined));
address.listen(closeReport);
if (reporting.value.path !== location.pathname) closeReport();
