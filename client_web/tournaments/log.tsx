/** What the organisers have done, for anyone to read. */

import type { Tournament, TournamentAct } from "../protocol";
import { bring } from "../app/lazy";
import { hasString, t } from "../i18n/index";
import { useApi } from "../net/use-api";
import { Awaiting, Pager } from "../ui/page";
import { useState } from "../view";
import { dateInWords, lastDayInWords, listInWords, minutesInWords, namesInWords, sideInWords } from "./words";

bring({ strings: ["desk"] });

const MOST_NAMED = 4;
const ACTS_A_PAGE = 50;

function actInWords(
  tournament: Tournament,
  { kind, entrants, names, score, old_score: oldScore, amount, text, fields }: TournamentAct,
) {
  if (kind === "date_set" && amount !== null) return t(`tour.act.${fields[0]}`, { when: (fields[0] === "play_at" ? dateInWords : lastDayInWords)(amount) });
  const named = entrants.map((entrant) => sideInWords(tournament, [entrant]));
  if (kind === "substituted" && names.length < 2) return t("tour.act.partner_added", { names: namesInWords(names) });
  return t(`tour.act.${kind}`, {
    who: named.length > MOST_NAMED ? named.length : named.join("; "),
    first: named[0],
    second: named[1],
    names: namesInWords(names),
    leaving: namesInWords(names.slice(0, 1)),
    coming: namesInWords(names.slice(1)),
    score: score?.join("–"),
    old: oldScore?.join("–") ?? "–",
    points: amount,
    time: minutesInWords(amount ?? 0),
    text: text ?? "",
    fields: listInWords(fields.map((name) => (hasString(`desk.setting.${name}`) ? `“${t(`desk.setting.${name}`)}”` : name))),
  });
}

function placeInWords({ round, table }: TournamentAct) {
  if (round === null) return null;
  return table === null ? t("tour.round", { round }) : t("fixture.where", { round, table });
}

export function Log({ tournament }: { tournament: Tournament }) {
  const [page, setPage] = useState(1);
  const older = useApi("GET /api/tournaments/{tournament}/log", page > 1 ? { tournament: tournament.tournament, page } : null);
  const fetched = older.data;
  const acts = page > 1 ? fetched?.acts : tournament.log;
  const pages = fetched?.pages ?? Math.ceil((tournament.log[0]?.number ?? 0) / ACTS_A_PAGE);
  return <>
    <h2>{t("tour.log")}</h2>
    {!acts && <Awaiting answer={older} />}
    {acts?.length === 0 && <p class="muted">{t("tour.log.none")}</p>}
    <ol class="entries tour-log">
      {acts?.map((act) => {
        const place = placeInWords(act);
        const by = act.by === null ? t("tour.log.automatic") : namesInWords([act.by]);
        return <li class="entry" key={act.number}>
          <span class="entry-text">
            <span>{place && <b>{place}: </b>}{actInWords(tournament, act)}</span>
            <small class="muted"><bdi>{by}</bdi> · {dateInWords(act.at)}</small>
          </span>
        </li>;
      })}
    </ol>
    <Pager page={page} pages={pages} onChange={setPage} />
  </>;
}
