/** What the desk says when a change has made the server pair a round again. */

import type { Tournament } from "../../protocol";
import { t } from "../../i18n/index";
import { useKept } from "../../ui/kept";
import { placeIn } from "../lookup";
import { eachInWords, sidesInWords } from "../words";

const MOST_LISTED = 6;

/** It stays until it is dismissed, or a round starts or is taken back. */
export function Remade({ tournament }: { tournament: Tournament }) {
  const { log, rounds } = tournament;
  const [dismissed, dismiss] = useKept(`tournament.remade.${tournament.tournament}`, 0);
  const movedOn = log.find(({ kind }) => ["round_started", "round_taken_back", "finished"].includes(kind))?.number ?? 0;
  const acts = log.filter(({ kind, number }) => kind === "pairing_remade" && number > Math.max(dismissed, movedOn));
  if (!acts.length || tournament.status === "finished") return null;
  function changesIn(number: number) {
    const round = rounds[number - 1];
    const entrants = [...new Set(acts.flatMap((act) => (act.round === number ? act.entrants : [])))];
    const tables = round?.tables.filter(({ sides }) => sides.flat().some((entrant) => entrants.includes(entrant))) ?? [];
    const unseated = entrants.filter((entrant) => !round || !placeIn(round, entrant));
    return <div>
      <b>{t("tour.changed.round", { round: number })}</b>
      {tables.slice(0, MOST_LISTED).map((table) => <p>{t("tour.table", { table: table.number })}: {sidesInWords(tournament, table)}</p>)}
      {tables.length > MOST_LISTED && <p>{t("desk.remade.more", { count: tables.length - MOST_LISTED })}</p>}
      {unseated.length > 0 && <p>{t("desk.remade.unseated", { names: eachInWords(tournament, unseated) })}</p>}
    </div>;
  }
  return <div class="paper stack tour-notice" role="status">
    {[...new Set(acts.map(({ round }) => Number(round)))].map(changesIn)}
    <button class="button quiet" onClick={() => dismiss(acts[0].number)}>{t("desk.remade.seen")}</button>
  </div>;
}
