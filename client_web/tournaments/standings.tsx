/** The standings with their tie-breaks, and the podium. */

import type { Standing, Tournament } from "../protocol";
import type { Picked } from "./screen";
import { languageTag, locale, t } from "../i18n/index";
import { urlOf } from "../net/api";
import { Icon } from "../ui/icon";
import { Empty } from "../ui/page";
import { BracketView } from "./bracket";
import { Fold } from "./fields";
import { hasResults, myEntrant } from "./lookup";
import { useSearch } from "./search";
import { namesInWords, signed } from "./words";

const COLUMNS = ["wins", "difference", "points"];

/** The rows of each group in turn, ranked within it. Empty if there are no groups. */
export function groupRows({ standings, settings }: Tournament): Standing[] {
  if (settings.groups < 2) return [];
  return standings
    .filter(({ group }) => group !== null)
    .map((row) => ({ ...row, rank: row.group_rank ?? row.rank, decided_by: row.group_decided_by }))
    .sort((a, b) => Number(a.group) - Number(b.group) || a.rank - b.rank);
}

function csvPath({ tournament }: Tournament) {
  // Where decimals take a comma, spreadsheets expect semicolons. That goes by region, not language.
  const region = navigator.language || languageTag();
  const separator = (1.5).toLocaleString(region).includes(",") ? "semicolon" : undefined;
  return urlOf("GET /api/tournaments/{tournament}/standings.csv", { tournament, language: locale.value.language, separator });
}

export function Standings({ tournament, onPick }: { tournament: Tournament; onPick(picked: Picked): void }) {
  const { standings, bracket } = tournament;
  if (!tournament.rounds.length) return <Empty text={t("tour.standings.none")} />;
  const groups = groupRows(tournament);
  return <>
    {bracket && <BracketView tournament={tournament} bracket={bracket} />}
    {(!groups.length || tournament.status === "finished") && <SearchableTable tournament={tournament} rows={standings} onPick={onPick} />}
    {groups.length > 0 && <SearchableTable tournament={tournament} rows={groups} grouped onPick={onPick} />}
    <Explanation tournament={tournament} />
    <a class="button" href={csvPath(tournament)} download><Icon name="download" />{t("tour.standings.csv")}</a>
  </>;
}

interface SearchableTableProps {
  tournament: Tournament;
  rows: readonly Standing[];
  grouped?: boolean;
  onPick(picked: Picked): void;
}

function SearchableTable({ rows, ...rest }: SearchableTableProps) {
  const { shown, field, pager } = useSearch(rows, ({ names }) => names.join(" "));
  return <>{field}<StandingsTable {...rest} rows={shown} explained />{pager}</>;
}

interface StandingsTableProps {
  tournament: Tournament;
  rows: readonly Standing[];
  grouped?: boolean;
  explained?: boolean;
  onPick?(picked: Picked): void;
}

/** `explained` says under a name which tie-break put it there, and gives its penalties. */
export function StandingsTable({ tournament, rows, grouped = false, explained = false, onPick }: StandingsTableProps) {
  const mine = myEntrant(tournament)?.entrant;
  const begun = hasResults(tournament);
  function notes({ entrant, decided_by: criterion, withdrawn }: Standing) {
    const penalties = tournament.penalties.filter((penalty) => penalty.entrant === entrant);
    // Nearly every row is placed by difference, which its column shows.
    const plain = ["wins", "bracket", "group_rank", ...(entrant === mine ? [] : ["difference"])];
    const tieBreak = begun && criterion && !plain.includes(criterion);
    return [
      tieBreak && t(`tour.behind.${criterion}`),
      withdrawn && t("tour.entrant.withdrawn"),
      ...penalties.map(({ points, reason }) => t("tour.penalty", { points, reason })),
    ].filter(Boolean);
  }
  function nameCell(row: Standing) {
    const content = <><bdi>{namesInWords(row.names)}</bdi>{explained && notes(row).map((note) => <small class="muted">{note}</small>)}</>;
    return onPick ? <button onClick={() => onPick({ entrant: row.entrant })}>{content}</button> : content;
  }
  return <table class="tour-standings">
    <thead>
      <tr>
        <th scope="col"><span aria-hidden="true">#</span><span class="sr-only">{t("tour.column.rank")}</span></th>
        <th scope="col">{t("tour.column.names")}</th>
        {COLUMNS.map((name) => <th scope="col"><abbr title={t(`tour.column.${name}`)}>{t(`tour.column.${name}.short`)}</abbr></th>)}
      </tr>
    </thead>
    <tbody>
      {rows.map(
        (row, index) => <>
          {grouped &&
            row.group !== rows[index - 1]?.group &&
            <tr class="tour-group"><th colSpan={5}>{t("tour.group", { group: row.group })}</th></tr>}
          <tr key={row.entrant} class={row.entrant === mine ? "own" : ""}>
            <td>{row.rank}</td>
            <th scope="row">{nameCell(row)}</th>
            <td><b>{row.wins}</b></td>
            <td>{signed(row.difference)}</td>
            <td>{row.points}</td>
          </tr>
        </>,
      )}
    </tbody>
  </table>;
}

function Explanation({ tournament: { settings, bracket } }: { tournament: Tournament }) {
  const { format, cap, lisa_counts_two: lisaCountsTwo, rules } = settings;
  const robin = format === "round_robin";
  const order = robin && settings.head_to_head_first ? ["wins", "head_to_head", "difference", "points"] : [...COLUMNS, "head_to_head"];
  const goal = Number(rules.goal);
  const figures = { goal, half: Math.floor(goal / 2) };
  return <Fold title={t("tour.order")}>
    <ol class="tour-order">
      {[...(bracket ? ["bracket"] : []), ...order, "lot"].map((criterion) => <li>{t(`tour.order.${criterion}`)}</li>)}
    </ol>
    <p class="muted">{t("tour.order.walkover", figures)}</p>
    {format !== "knockout" && <p class="muted">{t(robin ? "tour.order.idle" : "tour.order.bye")}</p>}
    {cap && <p class="muted">{t("tour.order.cap", figures)}</p>}
    {lisaCountsTwo && <p class="muted">{t("tour.order.lisa")}</p>}
  </Fold>;
}

export function Podium({ tournament }: { tournament: Tournament }) {
  if (!hasResults(tournament)) return null;
  return <ol class="tour-podium" aria-label={t("tour.podium")}>
    {tournament.standings.slice(0, 3).map(
      ({ rank, names }) => <li>
        {rank === 1 && <Icon name="trophy" />}
        <bdi>{namesInWords(names)}</bdi>
        <b aria-hidden="true">{rank}</b>
      </li>,
    )}
  </ol>;
}
