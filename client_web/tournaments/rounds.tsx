/** The tables: a round at a time or, by date, every fixture under its round. */

import type { Tournament, TournamentRound } from "../protocol";
import type { IconName } from "../ui/icon";
import type { Picked } from "./screen";
import { t } from "../i18n/index";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Empty } from "../ui/page";
import { allTables, currentRound } from "./lookup";
import { useRole } from "./role";
import { useSearch } from "./search";
import { TableCard } from "./table-card";
import { datesInWords, eachInWords, roundInWords, sideInWords } from "./words";

type Props = { tournament: Tournament; onPick(picked: Picked): void };

export const byesInWords = (tournament: Tournament, byes: readonly string[]) => t("tour.byes", { names: eachInWords(tournament, byes) });

const Byes = ({ tournament, round: { byes } }: { tournament: Tournament; round: TournamentRound }) =>
  byes.length > 0 ? <p class="muted tour-byes">{byesInWords(tournament, byes)}</p> : null;

export function Rounds(props: Props) {
  const current = currentRound(props.tournament);
  if (!current) return <Empty text={t("tour.tables.none")} />;
  return props.tournament.settings.by_date ? <Fixtures {...props} /> : <OneRound {...props} current={current.number} />;
}

function OneRound({ tournament, current, onPick }: Props & { current: number }) {
  const { rounds } = tournament;
  const [number, setNumber] = useKept(`tournament.round.${tournament.tournament}.${rounds.length}`, current);
  const round = rounds[number - 1];
  const { shown, field, pager } = useSearch(round.tables, ({ sides }) => sideInWords(tournament, sides.flat()));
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
    <Byes tournament={tournament} round={round} />
  </>;
}

function Fixtures({ tournament, onPick }: Props) {
  const role = useRole();
  const [openOnly, setOpenOnly] = useKept(`tournament.open_only.${tournament.tournament}`, false);
  const all = allTables(tournament);
  const open = all.filter(({ table }) => table.status !== "finished");
  const mixed = open.length > 0 && open.length < all.length;
  const { shown, field, pager } = useSearch(openOnly && mixed ? open : all, ({ table }) => sideInWords(tournament, table.sides.flat()));
  return <>
    {field}
    {mixed && <Switch label={t("tour.fixtures.open")} value={openOnly} onChange={setOpenOnly} />}
    {[...new Set(shown.map(({ round }) => round))].map((round) => {
      const dates = t("tour.dates.round", { round: round.number });
      return <section class="tour-fixtures" key={round.number}>
        <div class="tour-line">
          <div class="entry-text">
            <h2>{roundInWords(tournament, round)}</h2>
            <small class="muted">{datesInWords(round)}</small>
          </div>
          {role &&
            round.status !== "finished" &&
            <button class="button icon quiet" aria-label={dates} title={dates} onClick={() => onPick({ round: round.number, table: null })}>
              <Icon name="clock" />
            </button>}
        </div>
        <ul class="tour-tables">
          {shown.filter((at) => at.round === round).map((at) => <TableCard key={at.table.number} {...at} onPick={onPick} />)}
        </ul>
        <Byes tournament={tournament} round={round} />
      </section>;
    })}
    {pager}
  </>;
}
