/** One table or fixture, with its score as it stands. */

import type { RoundTable, Tournament } from "../protocol";
import type { IconName } from "../ui/icon";
import type { AtTable } from "./lookup";
import type { Picked } from "./screen";
import { serverNow } from "../app/clock";
import { t, tFor } from "../i18n/index";
import { report } from "../lobby/entering";
import { Icon } from "../ui/icon";
import { RoundClock, TimeLeft } from "./clock";
import { myEntrant, namesAt, seriesAt } from "./lookup";
import { setResult } from "./results";
import { useRole } from "./role";
import { datesInWords, eachInWords, namesInWords, partInWords, scoreInWords, sideInWords, tableInWords } from "./words";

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

/** How a match was decided, if its score does not say. */
export function outcomeInWords(tournament: Tournament, { absent, excused, foul, lisa, score, sides }: RoundTable) {
  const stayedAway = absent.flatMap((side) => sides[side]).filter((entrant) => !excused.includes(entrant));
  if (excused.length) return t("tour.table.absent", { names: eachInWords(tournament, stayedAway) });
  if (absent.length) return t(absent.length > 1 ? "tour.table.nobody" : "tour.table.walkover");
  if (foul !== null) return t("tour.table.foul");
  return score && lisa ? tFor(tournament.settings.rules.mode, "tour.table.lisa") : null;
}

export const isOverdue = ({ status, play_by: by }: RoundTable) => status === "waiting" && by !== null && by < serverNow();

function stateOf({ tournament, round, table }: AtTable) {
  const { status, missing, lisa, report: reported, grace_until: grace, ends_at: endsAt } = table;
  const pausedAt = tournament.paused_at;
  if (table.score) return outcomeInWords(tournament, table);
  if (status === "finished") return t("tour.table.void");
  if (status === "reported") {
    const words = reported ? t("tour.table.reported_by", { names: sideInWords(tournament, table.sides[reported.side]) }) : t("tour.table.reported");
    return lisa ? `${words} · ${tFor(tournament.settings.rules.mode, "tour.table.lisa")}` : words;
  }
  if (missing.length) {
    const names = namesAt(tournament, table, (player) => player !== null && missing.includes(player));
    return <>{t("tour.waiting_for", { names: namesInWords(names) })} {grace !== null && <TimeLeft until={grace} pausedAt={pausedAt} />}</>;
  }
  const byHand = table.by_hand && tournament.settings.venue === "online";
  if (status === "waiting") return byHand ? t("tour.table.by_hand") : null;
  return <>{t(byHand ? "tour.table.by_hand" : "tour.table.playing")}{" "}
  {endsAt !== round.ends_at && <RoundClock until={endsAt} pausedAt={pausedAt} />}</>;
}

/** What sets a table apart from the rest of its round. */
export function notesOn(at: AtTable) {
  const { round, table } = at;
  const dates = !table.score && datesInWords(table);
  return [
    partInWords(at),
    round.game > 1 && t("tour.series", { score: scoreInWords(seriesAt(at)) }),
    dates !== datesInWords(round) && dates,
    isOverdue(table) && t("tour.table.overdue"),
  ].filter(Boolean);
}

export function TableCard({ onPick, ...at }: AtTable & { onPick(picked: Picked): void }) {
  const { tournament, round, table } = at;
  const mine = myEntrant(tournament)?.entrant;
  const own = mine !== undefined && table.sides.flat().includes(mine);
  const role = useRole();
  const name = tournament.settings.by_date ? tableInWords(at) : t("tour.table", { table: table.number });
  const confirmResult = () => setResult(at, { score: table.live_score, lisa: table.lisa }).catch(report);
  const link = (href: string, label: string, icon: IconName) =>
    <a class="button icon quiet" href={href} aria-label={`${label}: ${name}`} title={label}><Icon name={icon} /></a>;
  const manage = t("tour.table.manage", { table: name });
  const notes = notesOn(at);
  return <li class={`tour-table ${(role && table.status === "reported") || own ? "marked" : ""}`}>
    <b class="tour-table-number"><small>{t("tour.table.word")}</small> {table.number}</b>
    <div class="tour-table-body">
      {notes.length > 0 && <small class="tour-part">{notes.join(" · ")}</small>}
      <Sides tournament={tournament} table={table} />
      <small class="muted">{stateOf(at)}</small>
      {role && table.doubt && <small class="tour-warning"><Icon name="warning" /> {tFor(tournament.settings.rules.mode, `tour.doubt.${table.doubt}`)}</small>}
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
