/** Takes the player to the screen for what has just happened to them, and says why if it must. */

import type { Snapshot } from "../protocol";
import { t } from "../i18n/index";
import { isBan, showsBan } from "../moderation/state";
import { connection, onFrame, troubles } from "../net/connection";
import { isBeingTakenBack, isQueued, placeHeld } from "../net/lobby";
import { explain } from "../net/refusal";
import { holdsMe, leaveTable, listsMe, onLeft, table, watchTheLine } from "../net/table";
import { keep, kept } from "../ui/kept";
import { toast } from "../ui/toast";
import { address, navigate } from "./router";

/** Screens that only lead to a table, so Back should not return to them. */
const STEPS = /^\/(queue|new|bots|j\/|t\/)/;
/** The news of a place that was taken in exchange for a seat follows within this. */
const EXCHANGE_MS = 1000;

/** The table's state when it was last looked at. */
let before = table.value.snapshot;
/** Where the player already sat, or queued, when this page first connected. */
let found = { table: null as string | null, queue: false, first: true };

/** The last table where the player practised while searching. */
let practice = "";

/** The last table that a search led to after the player had cancelled it. */
let unwanted = "";

/** Where the table that was last followed leads out to. */
let exit = "/";

/** The screen for someone who is no longer at a table. */
export function exitFrom({ fixture, duplicate: deals }: Snapshot) {
  if (deals) return deals.match ? `/hands/${deals.match}/${deals.seat}` : `/daily/${deals.mode}/${deals.day}`;
  return fixture ? `/tournaments/${fixture.tournament}` : "/";
}

troubles.listen((refusal) => {
  if (!(isBan(refusal) && showsBan(location.pathname))) toast(explain(refusal));
  // The ban's screen says it all. When the ban ends, their table or search will be long gone.
  else if (/^\/(queue|t\/)/.test(location.pathname)) navigate("/", { replace: true });
});

onFrame((frame) => {
  if (frame.type === "welcome") {
    found = { table: found.first ? frame.table : null, queue: frame.queue !== null, first: false };
    const anywhere = frame.table ?? frame.finished_table ?? frame.queue;
    if (kept("seated") === frame.player && !anywhere) toast(t("left.meanwhile"));
    if (!anywhere) keep("seated", undefined);
  }
  if (frame.type === "waitlisted" && frame.waiting_at !== null) stopIdleWatching();
  if (frame.type === "queued") {
    const path = location.pathname;
    if (!found.queue || path === "/") navigate("/queue", { replace: path.startsWith("/t/") });
    found.queue = false;
  }
});

onLeft(({ table: id, reason }) => {
  if (id === practice) return leavePractice();
  if (id === unwanted && location.pathname !== `/t/${id}`) return;
  if (reason !== "left") toast(t(`left.${reason}`));
  else setTimeout(() => table.value.snapshot || placeHeld().instead_of || toast(t("left.left")), EXCHANGE_MS);
  if (location.pathname === `/t/${id}`) navigate(exit, { replace: true });
});

table.listen(({ snapshot }) => {
  const earlier = before;
  before = snapshot;
  if (snapshot) exit = exitFrom(snapshot);
  if (snapshot?.while_searching) practice = snapshot.table;
  if (snapshot && holdsMe(snapshot) && isBeingTakenBack(snapshot)) return void (unwanted = snapshot.table);
  const { link, me } = connection.value;
  if (link === "open") keep("seated", snapshot && snapshot.you !== null ? me?.player : undefined);
  if (!snapshot || !holdsMe(snapshot)) return stopIdleWatching();
  const sat = earlier?.table === snapshot.table && earlier.you !== null;
  // Only a new seat or a rematch calls the player over; a reopened table can wait for them.
  if (sat && !(earlier.status === "finished" && snapshot.status === "playing")) return;
  const path = location.pathname;
  // Someone seated may open the rules or a profile in another tab, and stay there.
  const visiting = !sat && snapshot.table === found.table && !/^\/($|queue|t\/)/.test(path);
  if (!visiting) navigate(`/t/${snapshot.table}`, { replace: STEPS.test(path) });
});

/** It closes when the search ends, and the search's own news says why. */
function leavePractice() {
  if (location.pathname === `/t/${practice}`) navigate(isQueued() ? "/queue" : "/", { replace: true });
}

/** On another screen a spectator stops watching, and a line comes before a finished table. A seat is never given up this way. */
function stopIdleWatching() {
  const { snapshot } = table.value;
  if (!snapshot || listsMe(snapshot) || location.pathname === `/t/${snapshot.table}`) return;
  if (snapshot.you === null) leaveTable();
  else if (!holdsMe(snapshot) && !snapshot.while_searching) watchTheLine();
}

address.listen(({ path }) => {
  // The table last asked for may have closed, which leaves the page following none.
  if (!table.value.snapshot && !path.startsWith("/t/")) watchTheLine();
  else stopIdleWatching();
});
