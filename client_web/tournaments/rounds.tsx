/** A round's tables, with their scores as they stand. */

import type { RoundTable, TableResult, Tournament, TournamentRound } from "../protocol";
import type { IconName } from "../ui/icon";
import type { Picked } from "./screen";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Empty } from "../ui/page";
import { RoundClock, TimeLeft } from "./clock";
import { myEntrant, myRole, namesAt } from "./lookup";
import { useSearch } from "./search";
import { change } from "./source";
import { namesInWords, roundInWords, sideInWords } from "./words";

export type AtTable = { tournament: Tournament; round: TournamentRound; table: RoundTable };

export const numbersOf = ({ round, table }: AtTable) => ({ round: round.number, number: table.number });

export const setResult = (at: AtTable, body: TableResult) =>
  change(at.tournament, "PUT /rounds/{round}/tables/{number}", { ...numbersOf(at), body });

export const byesInWords = (tournament: Tournament, { byes }: TournamentRound) =>
  t("tour.byes", { names: byes.map((entrant) => sideInWords(tournament, [entrant])).join("; ") });

export function Rounds({ tournament, onPick }: { tournament: Tournament; onPick(picked: Picked): void }) {
  const { rounds } = tournament;
  const [number, setNumber] = useKept(`tournament.round.${tournament.tournament}.${rounds.length}`, rounds.length);
  const round = rounds[number - 1];
  const { shown, field, pager } = useSearch(round?.tables ?? [], ({ sides }) => sideInWords(tournament, sides.flat()));
  if (!round) return <Empty text={t("tour.tables.none")} />;
  const step = (to: number, label: string, icon: IconName) =>
    <button class="button icon" data-repeats aria-label={label} disabled={!rounds[to - 1]} onClick={() => setNumber(to)}>
      <Icon name={icon} />
    </button>;
  return <>
    {rounds.length > 1 &&
      <div class="pager tour-rounds">
        {step(number - 1, t("tour.round.previous"), "back")}
        <h2>{roundInWords(tournament, round)}</h2>
        {step(number + 1, t("tour.round.next"), "next")}
      </div>}
    {field}
    <ul class="tour-tables">
      {shown.map((table) => <TableCard key={`${number}.${table.number}`} {...{ tournament, round, table, onPick }} />)}
    </ul>
    {pager}
    {round.byes.length > 0 && <p class="muted tour-byes">{byesInWords(tournament, round)}</p>}
  </>;
}

/** The two sides of a table, each with its score. */
export function Sides({ tournament, table }: { tournament: Tournament; table: RoundTable }) {
  const score = table.score ?? table.live_score;
  return <div class={`tour-sides ${table.score ? "" : "unsettled"}`}>
    {table.sides.map(
      (entrants, side) => <p class={table.winner === side ? "won" : ""}>
        <bdi>{sideInWords(tournament, entrants)}</bdi>
        {table.winner === side && <span role="img" aria-label={t("tour.table.winner")}><Icon name="check" /></span>}
        <b>{score?.[side]}</b>
      </p>,
    )}
  </div>;
}

function TableState({ tournament, round, table }: AtTable) {
  const { status, absent, missing, lisa, grace_until: grace, ends_at: endsAt } = table;
  const pausedAt = tournament.paused_at;
  if (absent.length) return t(absent.length > 1 ? "tour.table.nobody" : "tour.table.walkover");
  if (table.score) return lisa ? t("tour.table.lisa") : null;
  if (status === "finished") return t("tour.table.void");
  if (status === "reported") return `${t("tour.table.reported")}${lisa ? ` · ${t("tour.table.lisa")}` : ""}`;
  if (missing.length && grace !== null) {
    const names = namesAt(tournament, table, (player) => player !== null && missing.includes(player));
    return <>{t("tour.waiting_for", { names: namesInWords(names) })} <TimeLeft until={grace} pausedAt={pausedAt} /></>;
  }
  const byHand = table.by_hand && tournament.settings.venue === "online";
  if (round.status === "paired") return byHand ? t("tour.table.by_hand") : null;
  return <>{t(byHand ? "tour.table.by_hand" : "tour.table.playing")}{" "}
  {endsAt !== round.ends_at && <RoundClock until={endsAt} pausedAt={pausedAt} />}</>;
}

function TableCard({ onPick, ...at }: AtTable & { onPick(picked: Picked): void }) {
  const { tournament, round, table } = at;
  const mine = myEntrant(tournament)?.entrant;
  const own = mine !== undefined && table.sides.flat().includes(mine);
  const role = myRole(tournament);
  const name = t("tour.table", { table: table.number });
  const confirmResult = () =>
    setResult(at, { score: table.live_score, lisa: table.lisa }).catch(report);
  const link = (href: string, label: string, icon: IconName) =>
    <a class="button icon quiet" href={href} aria-label={`${label}: ${name}`} title={label}><Icon name={icon} /></a>;
  const manage = t("tour.table.manage", { table: table.number });
  return <li class={`tour-table ${(role && table.status === "reported") || own ? "marked" : ""}`}>
    <b class="tour-table-number"><small>{t("tour.table.word")}</small> {table.number}</b>
    <div class="tour-table-body">
      <Sides tournament={tournament} table={table} />
      <small class="muted"><TableState {...at} /></small>
      {role &&
        table.status === "reported" &&
        <button class="button primary" aria-label={`${t("tour.table.confirm")}: ${name}`} onClick={confirmResult}>{t("tour.table.confirm")}</button>}
    </div>
    <div class="tour-table-tools">
      {table.match ? link(`/m/${table.match}`, t("tour.table.replay"), "play") : table.table && !own && link(`/t/${table.table}`, t("tour.table.watch"), "eye")}
      {role &&
        <button class="button icon" aria-label={manage} title={manage} onClick={() => onPick({ round: round.number, table: table.number })}>
          <Icon name="edit" />
        </button>}
    </div>
  </li>;
}
