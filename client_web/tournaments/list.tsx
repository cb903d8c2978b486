/** `/tournaments`: the player's own, and those that are listed. */

import type { TournamentSummary } from "../protocol";
import { bring } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { useApi } from "../net/use-api";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { pagePath } from "./source";
import { dateInWords, kindInWords, namesInWords } from "./words";

bring({ styles: ["tournaments/styles/tournament.css"] });

const REFRESH_MS = 15_000;

export function TournamentsScreen() {
  const { me } = useStore(connection);
  const answer = useApi("GET /api/tournaments", {}, { everyMs: REFRESH_MS });
  const own = useApi("GET /api/me/tournaments", me && {}, { everyMs: REFRESH_MS, signed: true });
  const mine = own.data?.tournaments.map(({ summary }) => summary) ?? [];
  const others = answer.data?.tournaments.filter(
    ({ tournament }) => !mine.some((summary) => summary.tournament === tournament),
  );
  return <Page title={t("tour.title")} class="tour">
    {mine.length > 0 && <><h2>{t("tour.list.mine")}</h2><TournamentRows summaries={mine} /></>}
    {!others && <Awaiting answer={answer} />}
    {others && others.length > 0 && <><h2>{t("tour.list.listed")}</h2><TournamentRows summaries={others} /></>}
    {others?.length === 0 && !mine.length && <Empty text={t("tour.list.none")} />}
    <p class="muted centred">{t("tour.list.pitch")}</p>
    <div class="entries">
      <a class="entry" href="/clubs"><Icon name="shield" /><span class="entry-text">{t("tour.list.clubs")}</span><Icon name="next" /></a>
    </div>
    <div class="docked">
      <a class="button primary big" href="/tournaments/new"><Icon name="plus" />{t("tour.new")}</a>
    </div>
  </Page>;
}

function stateInWords({
  status,
  format,
  winners,
  round,
  planned_rounds: rounds,
  starts_at: startsAt,
  entry_open: open,
}: TournamentSummary) {
  if (status === "finished") return winners.length ? t("tour.won_by", { names: namesInWords(winners) }) : t("tour.status.finished");
  if (status === "running" && round > 0) return t(format === "knockout" || format === "double_elimination" ? "tour.round" : "tour.round_of", { round, rounds });
  if (startsAt !== null) return dateInWords(startsAt);
  return t(open ? "tour.status.open" : "tour.status.closed");
}

export function TournamentRows({ summaries }: { summaries: readonly TournamentSummary[] }) {
  return <div class="entries">
    {summaries.map((summary) => {
      const { tournament, name, venue, entrants, status } = summary;
      return <a class="entry" key={tournament} href={pagePath(summary)}>
        <Icon name={status === "finished" ? "trophy" : venue === "online" ? "tile" : "table"} />
        <span class="entry-text">
          <b class="clipped"><bdi>{name}</bdi></b>
          <small class="clipped">{stateInWords(summary)}</small>
          <small class="muted">{kindInWords(summary, entrants)}</small>
        </span>
        <Icon name="next" />
      </a>;
    })}
  </div>;
}
