/** `/tournaments/:tournament/print`: sheets for the wall and for each table. */

import type { PadLink, Tournament, TournamentRound } from "../protocol";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Choice } from "../ui/choice";
import { Select } from "../ui/form";
import { useKept } from "../ui/kept";
import { Awaiting, Page } from "../ui/page";
import { byPairs, currentRound, roundsWithTables } from "./lookup";
import { useRoleIn } from "./role";
import { byesInWords } from "./rounds";
import { NoTournament } from "./screen";
import { pagePath, useTournament } from "./source";
import { Podium, Sections } from "./standings";
import { notesOn } from "./table-card";
import { dateInWords, datesInWords, partInWords, progressInWords, roundInWords, sideInWords } from "./words";

type SheetProps = { tournament: Tournament; pads: readonly PadLink[]; round: TournamentRound | undefined };

bring({ styles: ["tournaments/styles/print.css"], strings: ["desk"] });

const HANDS_A_SHEET = 12;

const SHEETS = { pairings: Pairings, scores: ScoreSheets, codes: TableCodes, standings: StandingsSheet, poster: Poster };

export function PrintScreen({ tournament: id }: { tournament: string }) {
  const answer = useTournament(id);
  return answer.data ? <Sheets tournament={answer.data} /> : <NoTournament answer={answer} />;
}

const tableCount = (tournament: Tournament) =>
  Math.max(1, Math.floor(tournament.field / (byPairs(tournament) ? 2 : 4)), ...(currentRound(tournament)?.tables ?? []).map(({ number }) => number));

function Sheets({ tournament }: { tournament: Tournament }) {
  const role = useRoleIn(tournament) ?? null;
  const byDate = tournament.settings.by_date;
  // There is a link for each table that the field needs or, by date, for each open fixture.
  const again = byDate ? tournament.version : tournament.field;
  const links = useApi("GET /api/tournaments/{tournament}/pads", role && { tournament: tournament.tournament }, { signed: true, again });
  const pads = links.data?.pads ?? [];
  const paired = tournament.rounds.length > 0;
  const available = { pairings: paired, codes: role !== null && !byDate, scores: true, standings: paired, poster: true };
  const names = (Object.keys(available) as (keyof typeof SHEETS)[]).filter((name) => available[name]);
  const [wanted, setWanted] = useKept(`tournament.sheet.${tournament.tournament}`, null as keyof typeof SHEETS | null);
  const sheet = wanted && names.includes(wanted) ? wanted : names[0];
  const Sheet = SHEETS[sheet];
  const [chosen, setChosen] = useKept(`tournament.sheet.round.${tournament.tournament}`, "");
  const open = byDate ? roundsWithTables(tournament).filter(({ status }) => status !== "finished") : [];
  const round = open.find(({ number }) => `${number}` === chosen) ?? currentRound(tournament);
  return <Page title={t("tour.print")} class="wide tour printing">
    <div class="stack print-controls">
      <Choice label={t("tour.print")} look="pills" value={sheet} onChange={setWanted} options={names.map((value) => ({ value, label: t(`desk.sheet.${value}`) }))} />
      <p class="muted">{t(sheet === "pairings" && byDate ? "desk.sheet.fixtures.about" : `desk.sheet.${sheet}.about`)}</p>
      {sheet === "scores" &&
        open.length > 1 &&
        <Select
          label={t("desk.sheet.round")}
          value={`${round?.number}`}
          options={open.map((each) => ({ value: `${each.number}`, label: roundInWords(tournament, each) }))}
          onChange={setChosen}
        />}
      {"print" in window && <button class="button primary big" onClick={() => window.print()}>{t("desk.print")}</button>}
    </div>
    {sheet === "codes" && !links.data
      ? <Awaiting answer={links} />
      : <div class="print-paper"><Sheet tournament={tournament} pads={pads} round={round} /></div>}
  </Page>;
}

type HeadingProps = { tournament: Tournament; text: string };

const Heading = ({ tournament, text }: HeadingProps) => (
  <header>
    <h2>
      <bdi>{tournament.settings.name}</bdi>
    </h2>
    <p>{text}</p>
  </header>
);

function Pairings({ tournament, round }: SheetProps) {
  if (!round) return null;
  if (!tournament.settings.by_date) {
    return <><Heading tournament={tournament} text={roundInWords(tournament, round)} /><RoundSheet tournament={tournament} round={round} /></>;
  }
  return <>
    <Heading tournament={tournament} text={t("tour.tab.fixtures")} />
    {roundsWithTables(tournament).map(
      (each) => <section class="print-round">
        <h3>{[roundInWords(tournament, each), datesInWords(each)].filter(Boolean).join(" · ")}</h3>
        <RoundSheet tournament={tournament} round={each} />
      </section>,
    )}
  </>;
}

function RoundSheet({ tournament, round }: { tournament: Tournament; round: TournamentRound }) {
  return <>
    <table class="print-pairings">
      <thead>
        <tr>
          <th scope="col">{t("tour.table.word")}</th>
          {[0, 1].map(() => <><th scope="col">{t("tour.column.names")}</th><th scope="col">{t("tour.column.points.short")}</th></>)}
        </tr>
      </thead>
      <tbody>
        {round.tables.map((table) => {
          const notes = notesOn({ tournament, round, table }).join(" · ");
          return <>
            {notes && <tr class="print-note"><th colSpan={5}>{t("tour.table", { table: table.number })}: {notes}</th></tr>}
            <tr>
              <th scope="row">{table.number}</th>
              {table.sides.map((entrants, side) => <><td><bdi>{sideInWords(tournament, entrants)}</bdi></td><td>{table.score?.[side]}</td></>)}
            </tr>
          </>;
        })}
      </tbody>
    </table>
    {round.byes.length > 0 && <p>{byesInWords(tournament, round.byes)}</p>}
  </>;
}

type PadCodeProps = { pad: string };

const PadCode = ({ pad }: PadCodeProps) => <img src={`/qr/pad/${pad}`} alt={t("desk.pad")} width="160" height="160" />;

/** With names while a round awaits results, and otherwise blank. */
function ScoreSheets({ tournament, pads, round: current }: SheetProps) {
  const round = current?.status === "finished" ? undefined : current;
  const tables = round
    ? round.tables.map((table) => ({ ...table, part: partInWords({ tournament, round, table }) }))
    : Array.from({ length: tableCount(tournament) }, (_, index) => ({ number: index + 1, sides: [[], []], part: null }));
  const row = (label: string | number) => <tr><th scope="row">{label}</th><td /><td /></tr>;
  return <div class="print-cards">
    {tables.map(({ number, sides, part }) => {
      const pad = pads.find((link) => link.number === number && (link.round === null || link.round === round?.number))?.pad;
      const where = t("fixture.where", { round: round?.number ?? "____", table: number });
      return <section class="print-score">
        <div class="tour-line">
          <Heading tournament={tournament} text={part ? `${where} · ${part}` : where} />
          {pad && <PadCode pad={pad} />}
        </div>
        <table>
          <thead>
            <tr><th scope="col">{t("desk.sheet.hand")}</th>{sides.map((entrants) => <td><bdi>{sideInWords(tournament, entrants)}</bdi></td>)}</tr>
          </thead>
          <tbody>{Array.from({ length: HANDS_A_SHEET }, (_, hand) => row(hand + 1))}</tbody>
          <tfoot>{row(t("desk.sheet.total"))}{row(t("desk.sheet.signed"))}</tfoot>
        </table>
      </section>;
    })}
  </div>;
}

function TableCodes({ tournament, pads }: SheetProps) {
  return <div class="print-cards">
    {pads.slice(0, tableCount(tournament)).map(
      ({ number, pad }) => <section class="print-code">
        <p><bdi>{tournament.settings.name}</bdi></p>
        <h2>{t("tour.table", { table: number })}</h2>
        <PadCode pad={pad} />
        <p>{t("desk.sheet.scan")}</p>
        <small>{location.origin}/pad/{pad}</small>
      </section>,
    )}
  </div>;
}

function StandingsSheet({ tournament }: SheetProps) {
  return <>
    <Heading tournament={tournament} text={progressInWords(tournament)} />
    {tournament.status === "finished" && <Podium tournament={tournament} />}
    <Sections tournament={tournament} />
  </>;
}

function Poster({ tournament }: SheetProps) {
  const { name, description, starts_at: startsAt } = tournament.settings;
  const path = pagePath(tournament);
  return <section class="print-poster">
    <h2><bdi>{name}</bdi></h2>
    {startsAt !== null && <p><b>{dateInWords(startsAt)}</b></p>}
    {description && <p class="tour-description"><bdi>{description}</bdi></p>}
    <img src={`/qr${path}`} alt={t("share.qr")} width="400" height="400" />
    <p><b>{t(tournament.entry_open ? "tour.scan.enter" : "tour.scan.follow")}</b></p>
    <small>{location.origin}{path}</small>
  </section>;
}
