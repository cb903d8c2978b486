/** A knock-out, a column for each stage. */

import type { Bracket, BracketTie, Tournament } from "../protocol";
import { t } from "../i18n/index";
import { myEntrant } from "./lookup";
import { sideInWords, stageInWords } from "./words";

type BracketViewProps = { tournament: Tournament; bracket: Bracket };

export function BracketView({ tournament, bracket: { stages, third_place: third } }: BracketViewProps) {
  return <div class="tour-bracket" role="region" tabIndex={0} aria-label={t("tour.bracket")}>
    {stages.map(
      (ties, stage) => <section>
        <h3>{stageInWords(ties.length * 2)}</h3>
        <ol>{ties.map((tie) => <li><Tie tournament={tournament} tie={tie} first={stage === 0} /></li>)}</ol>
      </section>,
    )}
    {third &&
      <section class="tour-third">
        <h3>{t("tour.third_place")}</h3>
        <ol><li><Tie tournament={tournament} tie={third} first={false} /></li></ol>
      </section>}
  </div>;
}

type TieProps = { tournament: Tournament; tie: BracketTie; first: boolean };

function Tie({ tournament, tie: { entrants, wins, winner, tables }, first }: TieProps) {
  const mine = myEntrant(tournament)?.entrant;
  function figure(entrant: string, place: number) {
    if (!tables.length) return undefined;
    if (tournament.settings.best_of > 1) return wins[place];
    const [round, number] = tables[0];
    const table = tournament.rounds[round - 1]?.tables.find((other) => other.number === number);
    return (table?.score ?? table?.live_score)?.[table?.sides[0].includes(entrant) ? 0 : 1];
  }
  return <div class={`tour-tie tour-sides ${mine && entrants.includes(mine) ? "own" : ""}`}>
    {entrants.map((entrant, place) =>
      entrant === null
        ? <p class="muted">{t(first || winner ? "tour.bye" : "tour.undecided")}</p>
        : <p class={entrant === winner ? "won" : ""}><bdi>{sideInWords(tournament, [entrant])}</bdi><b>{figure(entrant, place)}</b></p>,
    )}
  </div>;
}
