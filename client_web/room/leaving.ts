/** Leaving a table, after saying what that costs. */

import type { Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { exitFrom } from "../app/steering";
import { t } from "../i18n/index";
import { leaveTable, listsMe, table } from "../net/table";
import { confirm } from "../ui/dialog";
import { leaveWaitlist } from "./waitlist";

bring({ strings: ["lobby", "fixture"] });

function cost({ status, queue, seats, you, host, fixture }: Snapshot) {
  if (fixture?.grace_until === 0 && status === "waiting") return t("fixture.leave.by_date");
  if (fixture) return t(`fixture.leave.${status}`);
  if (status === "playing") return t(queue === "clasificatoria" ? "room.leave.ranked" : "room.leave.playing");
  if (status === "finished") return t("room.leave.finished");
  const alone = seats.filter((person) => person?.player).length === 1;
  return t(alone ? "room.leave.alone" : you === host ? "room.leave.host" : "room.leave.text");
}

export async function leave(snapshot: Snapshot): Promise<void> {
  // A tournament's table has no rematch, so a seat at a finished one is worth nothing.
  const spent = snapshot.fixture && snapshot.status === "finished";
  if (listsMe(snapshot)) {
    if (!(await leaveWaitlist(snapshot))) return;
    const now = table.value.snapshot;
    // Their turn came while the question was open.
    if (now && now.you !== null) return leave(now);
  } else if (!spent && snapshot.you !== null && !snapshot.while_searching && !snapshot.duplicate) {
    const action = t(snapshot.status === "waiting" ? "free.action" : "room.leave");
    if (!(await confirm({ title: t("free.title"), text: cost(snapshot), action, danger: true }))) return;
    const now = table.value.snapshot;
    if (now?.table !== snapshot.table) return;
    // A match that began while the question was open costs more than the player agreed to.
    if (now.status === "playing" && snapshot.status !== "playing") return leave(now);
  }
  const here = location.pathname === `/t/${snapshot.table}`;
  leaveTable();
  if (here) navigate(snapshot.while_searching ? "/queue" : exitFrom(snapshot), { replace: true });
}
