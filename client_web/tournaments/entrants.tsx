/** Who has entered, and one entrant's matches. */

import type { Tournament, TournamentEntrant } from "../protocol";
import type { Picked } from "./screen";
import { t } from "../i18n/index";
import { Icon } from "../ui/icon";
import { Empty } from "../ui/page";
import { myEntrant, placeIn } from "./lookup";
import { useRole } from "./role";
import { useSearch } from "./search";
import { outcomeInWords } from "./table-card";
import { datesInWords, namesInWords, partInWords, sideInWords, tableInWords } from "./words";

function stateInWords(
  { check_in_from: checkInFrom, status }: Tournament,
  { withdrawn, disqualified, substitute, complete, seeking, checked_in: checkedIn, group }: TournamentEntrant,
) {
  if (withdrawn) return t(disqualified ? "tour.entrant.disqualified" : "tour.entrant.withdrawn");
  if (substitute) return t("tour.entrant.substitute");
  if (!complete) return t(seeking ? "tour.entrant.seeking" : "tour.entrant.awaiting");
  if (!checkedIn) return t("tour.entrant.not_checked_in");
  if (group !== null) return t("tour.group", { group });
  return checkInFrom !== null && status === "open" ? t("tour.entrant.checked_in") : null;
}

export function Entrants({ tournament, onPick }: { tournament: Tournament; onPick(picked: Picked): void }) {
  const { entrants, rounds } = tournament;
  const { shown, field, pager } = useSearch(entrants, ({ names }) => names.join(" "));
  const mine = myEntrant(tournament);
  const opens = useRole() !== null || rounds.length > 0;
  if (!entrants.length) return <Empty text={t("tour.entrants.none")} />;
  return <>
    {field}
    <div class="entries tour-entrants">
      {shown.map((one) => {
        const state = stateInWords(tournament, one);
        const pick = opens ? () => onPick({ entrant: one.entrant }) : undefined;
        const Tag = opens ? "button" : "div";
        return <Tag class={`entry ${one === mine ? "own" : ""}`} key={one.entrant} onClick={pick}>
          <span class="tour-seed muted">{entrants.indexOf(one) + 1}</span>
          <span class="entry-text"><bdi>{namesInWords(one.names)}</bdi>{state && <small class="muted">{state}</small>}</span>
          {opens && <Icon name="next" />}
        </Tag>;
      })}
    </div>
    {pager}
  </>;
}

export function EntrantMatches({ tournament, entrant }: { tournament: Tournament; entrant: string }) {
  const rows = tournament.rounds.flatMap((round) => {
    const place = placeIn(round, entrant);
    if (!place && !round.byes.includes(entrant)) return [];
    if (!place) return <li class="entry"><span class="entry-text"><small class="muted">{t("tour.round", { round: round.number })}</small>{t("tour.bye")}</span></li>;
    const { table, side } = place;
    const score = table.score ?? table.live_score;
    const partners = table.sides[side].filter((other) => other !== entrant);
    const at = { tournament, round, table };
    const notes = [tableInWords(at), partInWords(at), table.score ? outcomeInWords(tournament, table) : datesInWords(table)];
    return <li class="entry">
      <span class="entry-text">
        <small class="muted">{notes.filter(Boolean).join(" · ")}</small>
        {partners.length > 0 && <span>{t("tour.with", { names: sideInWords(tournament, partners) })}</span>}
        <span>{t("tour.against", { names: sideInWords(tournament, table.sides[1 - side]) })}</span>
      </span>
      {score && <b class={`tour-score ${table.winner === side ? "won" : ""}`}>{score[side]}–{score[1 - side]}</b>}
      {table.match && <a class="button icon quiet" href={`/m/${table.match}`} aria-label={t("tour.table.replay")}><Icon name="play" /></a>}
    </li>;
  });
  return rows.length ? <ul class="entries tour-matches">{rows}</ul> : <p class="muted">{t("tour.entrant.no_matches")}</p>;
}
