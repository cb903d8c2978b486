/** The call to a tournament's table, and the organiser's announcements, above any screen. */

import type { Snapshot, TournamentAnnouncement, TournamentCall } from "../protocol";
import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { t } from "../i18n/index";
import { placeToGiveUp, report } from "../lobby/entering";
import { request } from "../net/connection";
import { holdsMe, table, useTable } from "../net/table";
import { sound } from "../table/sound";
import { Call } from "../ui/call";
import { useEffect } from "../view";

bring({ strings: ["fixture"] });

/** The server repeats a call every 5 seconds while it stands. */
const LAPSES_MS = 12_000;

/** By date, it opens that round's fixture for each of its four players. */
export const fixturePath = ({ tournament }: { tournament: string }, round: number) => `/tournaments/${tournament}?round=${round}`;

/** Takes the player's seat in that round, asking first if that costs them another. */
export async function takeMySeat(tournament: string, round: number) {
  const isTheTable = ({ fixture }: Snapshot) => fixture?.tournament === tournament && fixture.round === round;
  const held = table.value.snapshot;
  if (held && holdsMe(held) && isTheTable(held)) return navigate(`/t/${held.table}`);
  const place = await placeToGiveUp();
  if (!place) return;
  await request({ type: "tournament.sit", tournament, round, ...place }, "snapshot", isTheTable);
}

interface SummonsProps {
  path: string;
  call: TournamentCall | null;
  announcement: TournamentAnnouncement | null;
  dismiss(what: "call" | "announcement"): void;
}

export function Summons({ path, call, announcement, dismiss }: SummonsProps) {
  const { snapshot } = useTable();
  const seated = holdsMe(snapshot) && snapshot?.table === call?.table;
  // The tournament's own page shows its announcements.
  const read = announcement !== null && path.startsWith(`/tournaments/${announcement.tournament}`);
  useEffect(() => {
    if (!call) return;
    const timer = setTimeout(() => dismiss("call"), seated ? 0 : LAPSES_MS);
    return () => clearTimeout(timer);
  }, [call, seated]);
  useEffect(() => void (call && sound("turn")), [call?.table]);
  useEffect(() => void (read && dismiss("announcement")), [read, announcement]);
  return <>
    {call &&
      !seated &&
      <Call key={call.table} text={t("fixture.call", { name: call.name, table: call.number })} until={call.grace_until || null}>
        <button class="button primary" onClick={() => takeMySeat(call.tournament, call.round).catch(report)}>{t("fixture.call.answer")}</button>
      </Call>}
    {announcement &&
      !read &&
      <Call key={announcement.text} text={`${announcement.name}: ${announcement.text}`}>
        <button class="button quiet" onClick={() => dismiss("announcement")}>{t("close")}</button>
      </Call>}
  </>;
}
