/** A club's tournaments, coming and past, and the two ways to put on another. */

import type { Club, TournamentFormat, TournamentSummary, Venue } from "../protocol";
import type { Act } from "./source";
import { navigate } from "../app/router";
import { languageTag, t } from "../i18n/index";
import { TournamentRows } from "../tournaments/list";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { Field, Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { isAdmin, useFollowed } from "./source";

const REFRESH_MS = 15_000;
const PAST_SHOWN = 3;
const FORMATS = ["swiss", "individual", "round_robin", "knockout"] as const;
const VENUES = ["online", "in_person"] as const;

const timeOf = (summary: TournamentSummary) => summary.starts_at ?? summary.created_at;

/**
 * The same weekday and hour on this device's calendar, so that a change of the clocks moves
 * nothing: a week after `at`, or as many weeks as it takes to pass `now`.
 */
function weekAfter(at: number, now: number) {
  const date = new Date(at);
  do date.setDate(date.getDate() + 7);
  while (date.getTime() <= now);
  return date.getTime();
}

/** As a `datetime-local` field holds it. */
const localTime = (at: number) => new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export function ClubTournaments({ club, act }: { club: Club; act: Act }) {
  const answer = useFollowed("GET /api/clubs/{club}/tournaments", { club: club.club }, REFRESH_MS, "tournaments");
  const [planning, setPlanning] = useState<{ like?: TournamentSummary } | null>(null);
  const [allPast, setAllPast] = useState(false);
  const all = [...(answer.data?.tournaments ?? [])].sort((a, b) => timeOf(b) - timeOf(a));
  const coming = all.filter(({ status }) => status !== "finished").reverse();
  const past = all.filter(({ status }) => status === "finished");
  // The latest that has begun and has no successor yet.
  const repeatable = all.find(({ status, name }) => status !== "open" && !all.some((other) => other.name === name && other.status === "open"));
  return <>
    <h2>{t("club.tournaments")}</h2>
    {answer.data && !coming.length && <p class="muted">{t("club.tournaments.none")}</p>}
    {coming.length > 0 && <TournamentRows summaries={coming} />}
    {isAdmin(club) &&
      <>
        {repeatable &&
          <button class="button" onClick={() => setPlanning({ like: repeatable })}><Icon name="clock" />{t("club.again")}</button>}
        <button class="button" onClick={() => setPlanning({})}><Icon name="trophy" />{t("club.tournaments.new")}</button>
      </>}
    {past.length > 0 && <TournamentRows summaries={allPast ? past : past.slice(0, PAST_SHOWN)} />}
    {past.length > PAST_SHOWN && !allPast && <button class="button quiet" onClick={() => setAllPast(true)}>{t("club.tournaments.older")}</button>}
    {planning && <Planning club={club} like={planning.like} act={act} onClose={() => setPlanning(null)} />}
  </>;
}

function Planning({ club, like, act, onClose }: { club: Club; like?: TournamentSummary; act: Act; onClose(): void }) {
  const [name, setName] = useState(like?.name ?? club.name);
  const [start, setStart] = useState(like ? localTime(weekAfter(timeOf(like), Date.now())) : "");
  const [format, setFormat] = useState<TournamentFormat>("swiss");
  const [venue, setVenue] = useState<Venue>("online");
  async function create() {
    const settings = like ? { copy_of: like.tournament } : { format, venue };
    const { tournament } = await act("POST /tournaments", { body: { ...settings, name, starts_at: start ? new Date(start).getTime() : null } });
    navigate(`/tournaments/${tournament}`);
  }
  const weekday = start && new Date(start).toLocaleDateString(languageTag(), { weekday: "long", day: "numeric", month: "long" });
  return <Dialog title={t(like ? "club.again" : "club.tournaments.new")} onClose={onClose}>
    <Form action={t("club.tournaments.create")} docked onSubmit={create}>
      <p class="muted">{t(like ? "club.again.text" : club.rules_suit_tournaments ? "club.tournaments.text" : "club.tournaments.other_game")}</p>
      <Field label={t("club.column.name")} required maxLength={80} autocomplete="off" value={name} onChange={setName} />
      <Field label={t("club.tournaments.start")} hint={weekday || t("club.tournaments.by_hand")} type="datetime-local" value={start} onChange={setStart} />
      {!like &&
        <>
          <Choice label={t("club.tournaments.venue")} value={venue} onChange={setVenue} options={VENUES.map((value) => ({ value, label: t(`tour.venue.${value}`) }))} />
          <Choice label={t("club.tournaments.format")} look="pills" value={format} onChange={setFormat} options={FORMATS.map((value) => ({ value, label: t(`tour.format.${value}`) }))} />
        </>}
    </Form>
  </Dialog>;
}
