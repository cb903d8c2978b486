/** What goes with a seat to every screen. It is fetched once the page follows a table. */

import type { Snapshot } from "../protocol";
import { t } from "../i18n/index";
import { useLobby } from "../net/lobby";
import { useTable } from "../net/table";
import { Turn } from "../table/turn";
import { Call } from "../ui/call";
import { leave } from "./leaving";
import "./news";
import { SeatRequestCall } from "./seat-request";

export { WaitlistCall } from "./waitlist";

export function Seated({ snapshot, path }: { snapshot: Snapshot; path: string }) {
  const { pending } = useTable();
  const elsewhere = path !== `/t/${snapshot.table}`;
  return <>
    <Turn snapshot={snapshot} pending={pending?.move ?? null} />
    {(elsewhere || snapshot.status === "waiting") && <SeatRequestCall snapshot={snapshot} />}
    {elsewhere && snapshot.status === "finished" && <RematchCall snapshot={snapshot} path={path} />}
  </>;
}

/** A seat kept at a finished table holds up the others' rematch, so its owner is reminded of it. */
function RematchCall({ snapshot, path }: { snapshot: Snapshot; path: string }) {
  const { ticket } = useLobby();
  const others = snapshot.seats.filter((person, seat) => person?.player && seat !== snapshot.you);
  const asking = others.find((person) => person?.rematch);
  if (ticket || snapshot.fixture || !others.length || (!asking && path !== "/")) return null;
  return <Call text={asking ? t("news.rematch", { name: asking.name }) : t("news.still_seated")}>
    <button class="button quiet" onClick={() => leave(snapshot)}>{t("news.give_up")}</button>
    <a class="button primary" href={`/t/${snapshot.table}`}>{t("resume.table")}</a>
  </Call>;
}
