/** A knock-out or a double elimination, a column for each of its rounds. */

import type { Bracket, BracketTie, Tournament } from "../protocol";
import { t } from "../i18n/index";
import { useLayoutEffect, useRef } from "../view";
import { myEntrant, tableAt, termsOf } from "./lookup";
import { placesInWords, sideInWords } from "./words";

/** `apart` is a column that the one before does not lead to. */
type Column = { title: string; ties: readonly BracketTie[]; apart?: boolean };
export type BracketSide = { title: string | null; columns: Column[] };

/** A knock-out has one side. A double elimination has the winners', the losers' and its finals. */
export function sidesOf({ stages, losers, finals, third_place: third }: Bracket): BracketSide[] {
  if (!finals.length) {
    const columns = stages.map((ties) => ({ title: placesInWords(ties.length * 2), ties }));
    return [{ title: null, columns: third ? [...columns, { title: t("tour.part.third_place"), ties: [third], apart: true }] : columns }];
  }
  const numbered = (rounds: Bracket["stages"], part: string) => ({
    title: t(`tour.part.${part}`),
    columns: rounds.map((ties, index) => ({ title: t("tour.bracket.column", { number: index + 1 }), ties })),
  });
  const last = { title: null, columns: finals.map((tie, index) => ({ title: t(index ? "tour.part.second_final" : "tour.part.final"), ties: [tie] })) };
  return [numbered(stages, "winners"), numbered(losers, "losers"), last].filter(({ columns }) => columns.length);
}

/** The first with a tie still to decide, or else the last that the others lead to. */
export function columnInPlay({ columns }: BracketSide) {
  const undecided = columns.findIndex(({ ties }) => ties.some(({ decided }) => !decided));
  return undecided >= 0 ? undecided : columns.filter(({ apart }) => !apart).length - 1;
}

export function BracketView({ tournament, side }: { tournament: Tournament; side: BracketSide }) {
  const { title, columns } = side;
  const box = useRef<HTMLDivElement>(null);
  const inPlay = columnInPlay(side);
  // A phone has room for one column and the edges of its neighbours.
  useLayoutEffect(() => {
    const column = box.current?.children[inPlay];
    if (box.current && column instanceof HTMLElement) box.current.scrollLeft = column.offsetLeft - (box.current.clientWidth - column.offsetWidth) / 2;
  }, [inPlay]);
  function joint(index: number) {
    const next = columns[index + 1];
    return !next || next.apart ? "" : next.ties.length < columns[index].ties.length ? "merging" : "leading";
  }
  return <>
    {title && <h3 class="tour-bracket-title">{title}</h3>}
    <div class="tour-bracket" ref={box} role="region" tabIndex={0} aria-label={title ?? t("tour.bracket")}>
      {columns.map(
        (column, index) => <section class={`${joint(index)} ${index > 0 && !column.apart ? "led" : ""}`}>
          <h3>{column.title}</h3>
          <ol>{column.ties.map((tie) => <li class={tie.vacant.every(Boolean) ? "vacant" : ""}><Tie tournament={tournament} tie={tie} /></li>)}</ol>
        </section>,
      )}
    </div>
  </>;
}

function Tie({ tournament, tie: { entrants, vacant, wins, winner, tables } }: { tournament: Tournament; tie: BracketTie }) {
  const mine = myEntrant(tournament)?.entrant;
  const first = tables.length ? tableAt(tournament, ...tables[0]) : undefined;
  function figure(entrant: string, place: number) {
    if (!first) return undefined;
    if (termsOf(tournament, first.round).best_of > 1) return wins[place];
    const { score, live_score: live, sides } = first.table;
    return (score ?? live)?.[sides[0].includes(entrant) ? 0 : 1];
  }
  return <div class={`tour-tie tour-sides ${mine && entrants.includes(mine) ? "own" : ""}`}>
    {entrants.map((entrant, place) =>
      entrant === null
        ? <p class="muted">{t(vacant[place] ? "tour.bye" : "tour.undecided")}</p>
        : <p class={entrant === winner ? "won" : ""}><bdi>{sideInWords(tournament, [entrant])}</bdi><b>{figure(entrant, place)}</b></p>,
    )}
  </div>;
}
