/** `/tournaments/:tournament/projector`: pairings, clock and standings for a wall. Long lists turn their own pages. */

import type { Bracket, Tournament, TournamentRound } from "../protocol";
import type { Ranking } from "./stages";
import { bring } from "../app/lazy";
import { title } from "../app/title";
import { t } from "../i18n/index";
import { useWakeLock } from "../table/awake";
import { Icon } from "../ui/icon";
import { useEffect, useLayoutEffect, useRef, useState } from "../view";
import { BracketView, columnInPlay, sidesOf } from "./bracket";
import { RoundClock, TimeLeft } from "./clock";
import { activeEntrants, currentRound } from "./lookup";
import { byesInWords } from "./rounds";
import { NoTournament } from "./screen";
import { pagePath, useTournament } from "./source";
import { overall, sectionsOf } from "./stages";
import { Podium, StandingsTable } from "./standings";
import { Sides, notesOn } from "./table-card";
import { dateInWords, datesInWords, entrantsInWords, namesInWords, progressInWords, roundInWords } from "./words";

bring({ styles: ["tournaments/styles/projector.css"], strings: ["desk"] });

const TURN_MS = 10_000;
/** Heights in em, as projector.css has them: of a list when there is no announcement, and of its parts. */
const HEIGHT = { list: 26, table: 3.6, row: 1.7, tie: 2.9 };
const BYES_A_ROW = 3;
const COLUMNS_A_PAGE = 3;

/** `room` is the height that a list may take, in em. */
type ListProps = { tournament: Tournament; turn: number; room: number };

export function ProjectorScreen({ tournament: id }: { tournament: string }) {
  const answer = useTournament(id);
  useWakeLock(true);
  if (!answer.data) return <NoTournament answer={answer} />;
  return <Wall tournament={answer.data} stale={answer.failure !== null} />;
}

/** The page that is shown at a turn, and its number in words if there are several. */
function pageAt<T>(pages: readonly T[], turn: number) {
  const index = turn % Math.max(1, pages.length);
  return { page: pages[index] as T | undefined, number: pages.length > 1 && <small>{t("page.of", { page: index + 1, pages: pages.length })}</small> };
}

/** Cuts a list into pages that fit. */
function paged<T>(items: readonly T[], room: number, heightOf: (item: T) => number) {
  const pages: T[][] = [];
  let left = 0;
  for (const item of items) {
    if (heightOf(item) > left) {
      pages.push([]);
      left = room;
    }
    left -= heightOf(item);
    pages[pages.length - 1].push(item);
  }
  return pages;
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

  // An announcement is shown whole, and the lists make room for it.
  const banner = useRef<HTMLParagraphElement>(null);
  const [room, setRoom] = useState(HEIGHT.list);
  useLayoutEffect(() => {
    const shown = banner.current;
    setRoom(HEIGHT.list - (shown ? Math.ceil(shown.offsetHeight / parseFloat(getComputedStyle(shown).fontSize)) : 0));
  }, [tournament, turn]);

  const round = currentRound(tournament);
  const finished = tournament.status === "finished";
  function clock() {
    if (finished || !round) return null;
    if (round.status === "playing") return <RoundClock until={round.ends_at} pausedAt={pausedAt} />;
    return round.status === "paired" && round.starts_at !== null && <TimeLeft until={round.starts_at} pausedAt={pausedAt} />;
  }
  const note = stale ? t("link.lost") : pausedAt !== null && !finished ? t("fixture.paused") : null;
  const hold = t("tour.projector.hold");
  const Side = round ? Places : Field;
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
    {finished ? <section class="felt wall-centre"><Podium tournament={tournament} /></section> : round ? <Tables {...{ tournament, round, turn, room }} /> : <Invitation tournament={tournament} />}
    <Side {...{ tournament, turn, room }} />
    {announcements.length > 0 && !finished && <p class="paper tour-announcement" ref={banner}><Icon name="chat" /><bdi>{announcements[0].text}</bdi></p>}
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

function Tables({ tournament, round, turn, room }: ListProps & { round: TournamentRound }) {
  const rows = [
    ...round.tables.map(
      (table) => <li class="tour-table" key={table.number}>
        <b class="tour-table-number">{table.number}</b>
        <Sides tournament={tournament} table={table} />
        {notesOn({ tournament, round, table }).slice(0, 1).map((note) => <small class="tour-part">{note}</small>)}
      </li>,
    ),
    ...paged(round.byes, BYES_A_ROW, () => 1).map((byes) => <li class="wall-byes">{byesInWords(tournament, byes)}</li>),
  ];
  const { page, number } = pageAt(paged(rows, room, () => HEIGHT.table), turn);
  const dated = [roundInWords(tournament, round), datesInWords(round)].filter(Boolean).join(" · ");
  return <section>
    <h2>{tournament.settings.by_date ? dated : t("tour.tab.tables")} {number}</h2>
    <ul class="tour-tables">{page}</ul>
  </section>;
}

function rankingPages({ tournament, room }: ListProps, ranking: Ranking) {
  // The table's head takes a row, and so does each group's heading. A group that fits on a page stays whole.
  const lines = Math.floor(room / HEIGHT.row) - 1;
  const { rows, grouped } = ranking;
  const groups = grouped ? [...new Set(rows.map(({ group }) => group))].map((group) => rows.filter((row) => row.group === group)) : [rows];
  const heading = grouped ? 1 : 0;
  const blocks = groups.flatMap((group) => paged(group, lines - heading, () => 1));
  return paged(blocks, lines, (block) => block.length + heading).map(
    (page) => <StandingsTable tournament={tournament} ranking={{ ...ranking, rows: page.flat() }} brief />,
  );
}

/** Of each side, the columns from the one in play. None while those are too tall for the wall. */
function bracketPages({ tournament, room }: ListProps, bracket: Bracket) {
  const sides = sidesOf(bracket).map((side) => {
    const from = Math.max(0, Math.min(columnInPlay(side), side.columns.length - COLUMNS_A_PAGE));
    return { ...side, columns: side.columns.slice(from, from + COLUMNS_A_PAGE) };
  });
  const height = (Math.max(...sides.map(({ columns }) => columns[0]?.ties.length ?? 0)) + 1) * HEIGHT.tie;
  if (height > room + 1) return null;
  return sides.map((side) => <div class={2 * height <= room ? "wall-roomy" : ""}><BracketView tournament={tournament} side={side} /></div>);
}

/** How the stage in play stands and, at the end, the whole tournament. */
function Places(props: ListProps) {
  const { tournament, turn } = props;
  const finished = tournament.status === "finished";
  const [section] = sectionsOf(tournament);
  const ofStage = "bracket" in section ? bracketPages(props, section.bracket) : rankingPages(props, section.ranking);
  const untitled = "bracket" in section ? t("tour.bracket") : t("desk.sheet.standings");
  const whole = finished || !ofStage;
  const { page, number } = pageAt(whole ? rankingPages(props, overall(tournament)) : ofStage, turn);
  return <section>
    <h2>{whole ? t("desk.sheet.standings") : (section.title ?? untitled)} {number}</h2>
    {page}
  </section>;
}

function Field({ tournament, turn, room }: ListProps) {
  const { page, number } = pageAt(paged(activeEntrants(tournament), room, () => HEIGHT.row), turn);
  return <section>
    <h2>{entrantsInWords(tournament.settings.format, tournament.field)} {number}</h2>
    <ul class="entries">{page?.map(({ names }) => <li class="clipped"><bdi>{namesInWords(names)}</bdi></li>)}</ul>
  </section>;
}
