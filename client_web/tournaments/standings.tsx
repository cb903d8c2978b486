/** The standings with their tie-breaks, and the podium. */

import type { Standing, Tournament, TournamentSettings } from "../protocol";
import type { Picked } from "./screen";
import type { Ranking } from "./stages";
import { languageTag, locale, t, tFor } from "../i18n/index";
import { urlOf } from "../net/api";
import { Icon } from "../ui/icon";
import { Empty } from "../ui/page";
import { BracketView, sidesOf } from "./bracket";
import { Fold } from "./fields";
import { byStanding, hasResults, myEntrant } from "./lookup";
import { useSearch } from "./search";
import { sectionsOf } from "./stages";
import { namesInWords, sideInWords, signed } from "./words";

type TableProps = { tournament: Tournament; ranking: Ranking; onPick?(picked: Picked): void };

const CELLS = {
  played: (row: Standing) => row.played,
  wins: (row: Standing) => <b>{row.wins}</b>,
  difference: (row: Standing) => signed(row.difference),
  points: (row: Standing) => row.points,
  ratio: ({ points, against }: Standing) =>
    against > 0 ? (points / against).toLocaleString(languageTag(), { minimumFractionDigits: 2, maximumFractionDigits: 2 }) : points > 0 ? "∞" : "–",
  opponents_wins: (row: Standing) => row.opponents_wins,
};

/** Wins, then the figures that break ties, in their order. By date, some have played more than others. */
function columnsOf({ by_date: byDate, tie_breaks: tieBreaks }: TournamentSettings): (keyof typeof CELLS)[] {
  const figures = tieBreaks.filter((name) => name !== "head_to_head");
  return [...(byDate ? ["played" as const] : []), "wins", ...(figures.length ? figures : ["difference" as const])];
}

function csvSeparator() {
  // Where decimals take a comma, spreadsheets expect semicolons. That goes by region, not language,
  // and a browser that names only Latin America is most often in a country of the decimal comma.
  const region = navigator.language || languageTag();
  return region === "es-419" || (1.5).toLocaleString(region).includes(",") ? "semicolon" : undefined;
}

export function Standings({ tournament, onPick }: { tournament: Tournament; onPick(picked: Picked): void }) {
  if (!tournament.rounds.length) return <Empty text={t("tour.standings.none")} />;
  const file = { tournament: tournament.tournament, language: locale.value.language };
  return <>
    <Sections tournament={tournament} onPick={onPick} />
    <Explanation tournament={tournament} />
    <div class="tour-answers">
      <a class="button" href={urlOf("GET /api/tournaments/{tournament}/standings.xlsx", file)} download><Icon name="download" />{t("tour.standings.xlsx")}</a>
      <a class="button quiet" href={urlOf("GET /api/tournaments/{tournament}/standings.csv", { ...file, separator: csvSeparator() })} download>{t("tour.standings.csv")}</a>
    </div>
  </>;
}

/** Every stage's table or bracket. Without `onPick` it is for paper, and long tables come whole. */
export function Sections({ tournament, onPick }: Omit<TableProps, "ranking">) {
  const Table = onPick ? SearchableTable : StandingsTable;
  return <>
    {sectionsOf(tournament).map(
      (section) => <section class="stack tour-stage" key={section.title}>
        {section.title && <h2>{section.title}</h2>}
        {"bracket" in section
          ? sidesOf(section.bracket).map((side) => <BracketView tournament={tournament} side={side} />)
          : <Table tournament={tournament} ranking={section.ranking} onPick={onPick} />}
      </section>,
    )}
  </>;
}

function SearchableTable({ ranking, ...rest }: TableProps) {
  const { shown, field, pager } = useSearch(ranking.rows, ({ names }) => names.join(" "));
  return <>{field}<StandingsTable {...rest} ranking={{ ...ranking, rows: shown }} />{pager}</>;
}

/** Unless it is `brief`, it says under a name which tie-break put it there, and gives its penalties. */
export function StandingsTable({ tournament, ranking: { rows, grouped, stage }, brief = false, onPick }: TableProps & { brief?: boolean }) {
  const mine = myEntrant(tournament)?.entrant;
  const begun = hasResults(tournament);
  const columns = columnsOf(tournament.settings);
  const goingOn = stage === null ? [] : tournament.stages[stage - 1].qualifiers;
  function notes({ entrant, decided_by: criterion, withdrawn, disqualified }: Standing) {
    const penalties = tournament.penalties.filter((penalty) => penalty.entrant === entrant && (stage ?? penalty.stage) === penalty.stage);
    // Nearly every row is placed by the first tie-break, which its column shows.
    const first = columns[columns.indexOf("wins") + 1];
    const plain = ["disqualified", "stage", "wins", "bracket", "group_rank", ...(entrant === mine ? [] : [first])];
    const tieBreak = begun && criterion && !plain.includes(criterion);
    return [
      tieBreak && t(`tour.behind.${criterion}`),
      withdrawn && t(disqualified ? "tour.entrant.disqualified" : "tour.entrant.withdrawn"),
      ...penalties.map(({ points, reason }) => t("tour.penalty", { points, reason })),
    ].filter(Boolean);
  }
  function nameCell(row: Standing) {
    const content = <>
      <bdi>{namesInWords(row.names)}</bdi>
      {goingOn.includes(row.entrant) && <> <span class="tour-goes-on">{t("tour.goes_on")}</span></>}
      {!brief && notes(row).map((note) => <small class="muted">{note}</small>)}
    </>;
    return onPick ? <button onClick={() => onPick({ entrant: row.entrant })}>{content}</button> : content;
  }
  return <table class={`tour-standings ${columns.length > 3 ? "crowded" : ""}`}>
    <thead>
      <tr>
        <th scope="col"><span aria-hidden="true">#</span><span class="sr-only">{t("tour.column.rank")}</span></th>
        <th scope="col">{t("tour.column.names")}</th>
        {columns.map((name) => <th scope="col"><abbr title={t(`tour.column.${name}`)}>{t(`tour.column.${name}.short`)}</abbr></th>)}
      </tr>
    </thead>
    <tbody>
      {rows.map(
        (row, index) => <>
          {grouped &&
            row.group !== rows[index - 1]?.group &&
            <tr class="tour-group"><th colSpan={2 + columns.length}>{t("tour.group", { group: row.group })}</th></tr>}
          <tr key={row.entrant} class={row.entrant === mine ? "own" : ""}>
            <td>{row.rank}</td>
            <th scope="row">{nameCell(row)}</th>
            {columns.map((name) => <td>{CELLS[name](row)}</td>)}
          </tr>
        </>,
      )}
    </tbody>
  </table>;
}

function Explanation({ tournament: { settings, bracket, stages } }: { tournament: Tournament }) {
  const { cap, lisa_counts_two: lisaCountsTwo, walkover_score: walkover } = settings;
  const order = new Set([
    ...(stages.length > 1 ? ["stage"] : []),
    ...(bracket ? ["bracket"] : []),
    "wins",
    ...(settings.head_to_head_first ? ["head_to_head"] : []),
    ...settings.tie_breaks,
    "lot",
  ]);
  const { goal } = stages[0];
  const note = (text: string) => <p class="muted">{text}</p>;
  return <Fold title={t("tour.order")}>
    <ol class="tour-order">{[...order].map((criterion) => <li>{t(`tour.order.${criterion}`)}</li>)}</ol>
    {note(walkover ? t("tour.order.walkover_score", { won: walkover[0], lost: walkover[1] }) : t("tour.order.walkover", { goal, half: Math.floor(goal / 2) }))}
    {settings.stages.some(byStanding) && note(t("tour.order.bye"))}
    {settings.stages.some(({ format }) => format === "round_robin") && note(t("tour.order.idle"))}
    {cap && note(t("tour.order.cap", { goal }))}
    {lisaCountsTwo && note(tFor(settings.rules.mode, "tour.order.lisa"))}
  </Fold>;
}

export function Podium({ tournament }: { tournament: Tournament }) {
  if (!tournament.podium.length) return <p>{t("tour.podium.none")}</p>;
  return <ol class="tour-podium" aria-label={t("tour.podium")}>
    {tournament.podium.map(
      (entrant, place) => <li>
        {place === 0 && <Icon name="trophy" />}
        <bdi>{sideInWords(tournament, [entrant])}</bdi>
        <b aria-hidden="true">{place + 1}</b>
      </li>,
    )}
  </ol>;
}
