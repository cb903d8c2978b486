/** `/leaders`: the best ratings of each game. */

import type { Leader } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { ModeTabs, useMode } from "../home/mode";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Avatar } from "../ui/avatar";
import { useKept } from "../ui/kept";
import { Awaiting, Empty, Page, Pager } from "../ui/page";

bring({ styles: ["players/players.css"], strings: ["account"] });

export function LeadersScreen() {
  const mode = useMode();
  return <Page title={t("leaders.title")}>
    <ModeTabs />
    <Board key={mode} mode={mode} />
  </Page>;
}

function Board({ mode }: { mode: string }) {
  const [page, setPage] = useKept(`leaders.${mode}`, 1);
  const { me } = useStore(connection);
  const answer = useApi("GET /api/leaderboards/{mode}", { mode, page });
  const board = answer.data;
  if (!board) return <Awaiting answer={answer} />;
  if (!board.leaders.length) {
    return <Empty text={t("leaders.none")}>
      <a class="button primary" href="/ranked">{t("queue.clasificatoria")}</a>
    </Empty>;
  }
  const row = ({ shared_rank: rank, player, name, rating, provisional, games }: Leader) => <li>
    <a class={`entry ${player === me?.player ? "leader-me" : ""}`} href={`/p/${player}`}>
      <span class={`leader-rank leader-${rank}`}>{rank}</span>
      <Avatar name={name} />
      <span class="entry-text">
        <bdi class="clipped">{name}</bdi>
        <small class="muted">{t("profile.played", { count: games })}{provisional && ` · ${t("rating.provisional")}`}</small>
      </span>
      <b class="display leader-rating">{rating}</b>
    </a>
  </li>;
  return <>
    <ol class="entries">{board.leaders.map(row)}</ol>
    <Pager page={page} pages={board.pages} onChange={setPage} />
  </>;
}
