/** A club's open tables, and the way to open another. */

import type { Club, ClubTable, Snapshot } from "../protocol";
import { t } from "../i18n/index";
import { placeToGiveUp, report } from "../lobby/entering";
import { request } from "../net/connection";
import { holdsMe, table as myTable, useTable } from "../net/table";
import { labelledName } from "../room/ring";
import { Icon } from "../ui/icon";
import { useTables } from "./source";

export function ClubTables({ club }: { club: Club }) {
  const tables = useTables(club.club);
  async function open() {
    const place = await placeToGiveUp();
    if (!place) return;
    const old = myTable.value.snapshot?.table;
    const isNew = (snapshot: Snapshot) => snapshot.table !== old && snapshot.status === "waiting";
    await request({ type: "club.create_table", club: club.club, ...place }, "snapshot", isNew);
  }
  const seatsAreFree = tables?.some(({ status, seats }) => status === "waiting" && seats.includes(null));
  return <>
    <h2>{t("club.tables")}</h2>
    {tables?.length === 0 && <p class="muted">{t("club.tables.none")}</p>}
    {tables && tables.length > 0 && <div class="entries">{tables.map((table) => <Row key={table.table} table={table} />)}</div>}
    <button class={`button ${seatsAreFree ? "" : "primary"}`} onClick={() => open().catch(report)}>
      <Icon name="plus" />{t("club.tables.open")}
    </button>
  </>;
}

function Row({ table }: { table: ClubTable }) {
  const { snapshot } = useTable();
  const { status, seats, sides, score } = table;
  const free = seats.filter((seat) => !seat).length;
  const mine = snapshot?.table === table.table && snapshot.you !== null;
  const joinable = table.invite !== null && status !== "finished" && seats.some((seat) => !seat || seat.bot);
  // Someone who is seated can watch no other table.
  const watchable = table.spectators_allowed && !holdsMe(snapshot);
  const way = mine ? "return" : joinable ? "sit" : watchable && "watch";
  const href = way === "sit" ? `/j/${table.invite}` : `/t/${table.table}`;
  const names = (side: number) =>
    seats.flatMap((seat, number) => (seat && sides[number] === side ? [labelledName(seat)] : [])).join(" / ");
  const Tag = way ? "a" : "div";
  return <Tag class="entry" href={way ? href : undefined}>
    <span class="entry-text">
      {status === "waiting"
        ? <b class="clipped"><bdi>{seats.flatMap((seat) => (seat ? [labelledName(seat)] : [])).join(", ")}</bdi></b>
        : score.map((points, side) => <span class="club-side"><bdi class="clipped">{names(side)}</bdi> <b>{points}</b></span>)}
      <small class="muted">
        {t(`mode.${table.mode}`)} · {status === "waiting" && free ? t("club.table.free", { count: free }) : t(`club.table.${status}`)}
      </small>
    </span>
    {way && <span class="club-way">{t(`club.table.${way}`)}</span>}
  </Tag>;
}
