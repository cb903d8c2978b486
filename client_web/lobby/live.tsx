/** `/live`: who is here, the open tables, and the queue matches now in play. */

import type { LiveTable, Lobby } from "../protocol";
import { bring } from "../app/lazy";
import { activityInWords, useLife } from "../home/life";
import { chosenMode } from "../home/mode";
import { t } from "../i18n/index";
import { holdsMe, useTable } from "../net/table";
import { useApi } from "../net/use-api";
import { labelledName } from "../room/ring";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { findMatch } from "./entering";
import { OpenTables } from "./open-tables";

bring({ styles: ["lobby/lobby.css"], strings: ["lobby"] });

const REFRESH_MS = 5000;

export function LiveScreen() {
  const answer = useApi("GET /api/tables", {}, { everyMs: REFRESH_MS });
  const tables = answer.data;
  const life = useLife();
  const open = life?.tables ?? [];
  return <Page title={t("home.live")} class={Math.max(tables?.length ?? 0, open.length) > 1 ? "wide" : ""}>
    {life && life.playing + life.searching > 0 && <Games life={life} />}
    {open.length > 0 &&
      <>
        <h2>{t("open.title")}</h2>
        <OpenTables tables={open} />
        <h2>{t("live.matches")}</h2>
      </>}
    {!tables && <Awaiting answer={answer} />}
    {tables?.length === 0 &&
      <Empty text={t("live.none")}>
        <button class="button primary" onClick={() => findMatch("rapida", chosenMode())}>{t("queue.rapida")}</button>
      </Empty>}
    <div class="live-list">{tables?.map((table) => <Match key={table.table} table={table} />)}</div>
  </Page>;
}

function Games({ life: { online, modes } }: { life: Lobby }) {
  const played = Object.entries(modes).filter(([, { playing, searching }]) => playing || searching);
  return <section class="panel stack">
    <h2>{t("life.online", { count: online })}</h2>
    <dl class="live-games">
      {played.map(([mode, activity]) => <><dt>{t(`mode.${mode}`)}</dt><dd>{activityInWords(activity)}</dd></>)}
    </dl>
  </section>;
}

function Match({ table }: { table: LiveTable }) {
  const pair = (side: number) => <span class="live-side">
    {table.seats.map(
      (person, seat) =>
        person &&
        seat % 2 === side &&
        <span><Avatar name={person.name} player={person.player} bot={person.bot} /><bdi class="clipped">{labelledName(person)}</bdi></span>,
    )}
    <b class="sign">{table.score[side]}</b>
  </span>;
  const { snapshot } = useTable();
  // Someone who is seated can watch no other table.
  const open = !holdsMe(snapshot) || snapshot?.table === table.table;
  const Tag = open ? "a" : "div";
  return <Tag class="felt live-match" href={open ? `/t/${table.table}` : undefined}>
    <span class="live-head">
      {t(`mode.${table.mode}`)} · {t(`queue.${table.queue}`)}
      <span class="chip" role="img" aria-label={t("live.watching", { count: table.spectators })}>
        <Icon name="eye" />{table.spectators}
      </span>
    </span>
    {pair(0)}{pair(1)}
  </Tag>;
}
