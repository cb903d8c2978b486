/** `/tournaments/:tournament/projector`: pairings, clock and standings for a wall. Long lists turn their own pages. */

import type { Tournament } from "../protocol";
import { bring } from "../app/lazy";
import { title } from "../app/title";
import { t } from "../i18n/index";
import { useWakeLock } from "../table/awake";
import { Icon } from "../ui/icon";
import { useEffect, useState } from "../view";
import { RoundClock, TimeLeft } from "./clock";
import { activeEntrants, latestRound } from "./lookup";
import { Sides, byesInWords } from "./rounds";
import { NoTournament } from "./screen";
import { pagePath, useTournament } from "./source";
import { Podium, StandingsTable, groupRows } from "./standings";
import { dateInWords, entrantsInWords, namesInWords, progressInWords } from "./words";

bring({ styles: ["tournaments/styles/projector.css"], strings: ["desk"] });

const TURN_MS = 10_000;
const TABLES_A_PAGE = 7;
const ROWS_A_PAGE = 14;
/** Each group's heading takes a row too. */
const GROUPED_ROWS_A_PAGE = 9;

export function ProjectorScreen({ tournament: id }: { tournament: string }) {
  const answer = useTournament(id);
  useWakeLock(true);
  if (!answer.data) return <NoTournament answer={answer} />;
  return <Wall tournament={answer.data} stale={answer.failure !== null} />;
}

/** The page of a list that is shown at a turn, and its number in words if there are several. */
function pageAt<T>(items: readonly T[], size: number, turn: number) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const page = turn % pages;
  const number = pages > 1 && <small>{t("page.of", { page: page + 1, pages })}</small>;
  return { items: items.slice(page * size, (page + 1) * size), number };
}

function Wall({ tournament, stale }: { tournament: Tournament; stale: boolean }) {
  const { settings, announcements, paused_at: pausedAt } = tournament;
  const [turn, setTurn] = useState(0);
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (held) return;
    const timer = setInterval(() => setTurn((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [held]);
  useEffect(() => {
    title.set({ screen: settings.name });
    return () => title.set({ screen: "" });
  }, [settings.name]);

  const round = latestRound(tournament);
  const finished = tournament.status === "finished";
  function clock() {
    if (finished || !round) return null;
    if (round.status === "playing") return <RoundClock until={round.ends_at} pausedAt={pausedAt} />;
    return round.status === "paired" && round.starts_at !== null && <TimeLeft until={round.starts_at} pausedAt={pausedAt} />;
  }
  const note = stale ? t("link.lost") : pausedAt !== null && !finished ? t("fixture.paused") : null;
  const hold = t("tour.projector.hold");
  const Side = round ? Ranking : Field;
  return <main class="wall">
    <header>
      <div class="entry-text">
        <h1 class="sign clipped"><bdi>{settings.name}</bdi></h1>
        <p class="display">{progressInWords(tournament)}{note && <> · <span class="wall-note" role="status">{note}</span></>}</p>
      </div>
      {clock()}
      {round && !finished && <img src={`/qr${pagePath(tournament)}`} alt={t("tour.scan.follow")} width="120" height="120" />}
      <nav>
        <a class="button icon quiet" href={pagePath(tournament)} aria-label={t("fixture.see")}><Icon name="close" /></a>
        <button class="button icon quiet" aria-label={hold} title={hold} aria-pressed={held} onClick={() => setHeld(!held)}>
          <Icon name={held ? "play" : "pause"} />
        </button>
      </nav>
    </header>
    {finished ? <section class="felt wall-centre"><Podium tournament={tournament} /></section> : round ? <Tables tournament={tournament} turn={turn} /> : <Invitation tournament={tournament} />}
    <Side tournament={tournament} turn={turn} />
    {announcements.length > 0 && !finished && <p class="paper tour-announcement"><Icon name="chat" /><bdi>{announcements[0].text}</bdi></p>}
  </main>;
}

function Invitation({ tournament }: { tournament: Tournament }) {
  const path = pagePath(tournament);
  const startsAt = tournament.settings.starts_at;
  return <section class="felt wall-centre">
    <img src={`/qr${path}`} alt={t("share.qr")} width="400" height="400" />
    <h2>{t(tournament.entry_open ? "tour.scan.enter" : "tour.scan.follow")}</h2>
    {startsAt !== null && <p>{t("tour.starts", { when: dateInWords(startsAt) })}</p>}
    <small>{location.host}{path}</small>
  </section>;
}

function Tables({ tournament, turn }: { tournament: Tournament; turn: number }) {
  const round = latestRound(tournament);
  if (!round) return null;
  const { items, number } = pageAt(round.tables, TABLES_A_PAGE, turn);
  return <section>
    <h2>{t("tour.tab.tables")} {number}</h2>
    <ul class="tour-tables">
      {items.map(
        (table) => <li class="tour-table" key={table.number}>
          <b class="tour-table-number">{table.number}</b>
          <Sides tournament={tournament} table={table} />
        </li>,
      )}
    </ul>
    {round.byes.length > 0 && <p class="clipped">{byesInWords(tournament, round)}</p>}
  </section>;
}

function Ranking({ tournament, turn }: { tournament: Tournament; turn: number }) {
  const groups = tournament.bracket || tournament.status === "finished" ? [] : groupRows(tournament);
  const grouped = groups.length > 0;
  const { items, number } = grouped ? pageAt(groups, GROUPED_ROWS_A_PAGE, turn) : pageAt(tournament.standings, ROWS_A_PAGE, turn);
  return <section>
    <h2>{t("desk.sheet.standings")} {number}</h2>
    <StandingsTable tournament={tournament} rows={items} grouped={grouped} />
  </section>;
}

function Field({ tournament, turn }: { tournament: Tournament; turn: number }) {
  const entrants = activeEntrants(tournament);
  const { items, number } = pageAt(entrants, ROWS_A_PAGE, turn);
  return <section>
    <h2>{entrantsInWords(tournament.settings.format, entrants.length)} {number}</h2>
    <ul class="entries">{items.map(({ names }) => <li class="clipped"><bdi>{namesInWords(names)}</bdi></li>)}</ul>
  </section>;
}
