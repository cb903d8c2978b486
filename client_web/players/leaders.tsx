/** `/leaders`: the best ratings of each game, among people or among programs. */

import type { BotRating, Leader } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { ModeTabs, useMode } from "../home/mode";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Avatar } from "../ui/avatar";
import { Choice } from "../ui/choice";
import { useKept } from "../ui/kept";
import { Awaiting, Empty, Page, Pager } from "../ui/page";

bring({ styles: ["players/players.css"], strings: ["account"] });

export function LeadersScreen() {
  const mode = useMode();
  const [programs, setPrograms] = useKept("leaders.programs", false);
  const whose = [{ value: false, label: t("leaders.people") }, { value: true, label: t("account.programs") }];
  return <Page title={t("leaders.title")}>
    <ModeTabs />
    <Choice label={t("leaders.whose")} look="pills" value={programs} onChange={setPrograms} options={whose} />
    <Board key={`${mode}.${programs}`} mode={mode} programs={programs} />
  </Page>;
}

const botRow = ({ bot, rating }: BotRating) => <li class="entry">
  <Avatar name={bot} bot />
  <span class="entry-text">{t(`bot.${bot}`)}<small class="muted">{t("leaders.bot")}</small></span>
  <b class="display leader-rating">{rating}</b>
</li>;

function Board({ mode, programs }: { mode: string; programs: boolean }) {
  const [page, setPage] = useKept(`leaders.${mode}${programs ? ".programs" : ""}`, 1);
  const { me } = useStore(connection);
  const answer = useApi(programs ? "GET /api/leaderboards/{mode}/programs" : "GET /api/leaderboards/{mode}", { mode, page });
  const board = answer.data;
  if (!board) return <Awaiting answer={answer} />;
  if (!board.leaders.length && !programs) {
    return <Empty text={t("leaders.none")}>
      <a class="button primary" href="/ranked">{t("queue.clasificatoria")}</a>
    </Empty>;
  }
  const row = ({ shared_rank: rank, player, name, rating, provisional, games }: Leader) => <li>
    <a class={`entry ${player === me?.player ? "leader-me" : ""}`} href={`/p/${player}`}>
      <span class={`leader-rank leader-${rank}`}>{rank}</span>
      <Avatar name={name} player={player} />
      <span class="entry-text">
        <bdi class="clipped">{name}</bdi>
        <small class="muted">{t("profile.played", { count: games })}{provisional && ` · ${t("rating.provisional")}`}</small>
      </span>
      <b class="display leader-rating">{rating}</b>
    </a>
  </li>;
  return <>
    {board.leaders.length ? <ol class="entries">{board.leaders.map(row)}</ol> : <p class="muted">{t("leaders.none.programs")}</p>}
    <Pager page={page} pages={board.pages} onChange={setPage} />
    {programs && <ul class="entries">{[...board.bots].reverse().map(botRow)}</ul>}
  </>;
}
