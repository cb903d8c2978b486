/** `/tournaments/:tournament`: one page for entrants, onlookers and, with the desk added, organisers. */

import type { Tournament } from "../protocol";
import type { Refusal } from "../net/refusal";
import { bring, lazy } from "../app/lazy";
import { t } from "../i18n/index";
import { ReportEntry } from "../moderation/report-entry";
import { Choice } from "../ui/choice";
import { Dialog } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { useKept } from "../ui/kept";
import { Notice } from "../ui/notice";
import { Awaiting, Page } from "../ui/page";
import { Share } from "../ui/share";
import { useState } from "../view";
import { About } from "./about";
import { RoundClock, TimeLeft } from "./clock";
import { CalendarLinks } from "./dates";
import { EntrantMatches, Entrants } from "./entrants";
import { EntryForm } from "./entry";
import { currentRound, myEntrant } from "./lookup";
import { MyPlace } from "./my-place";
import { useSharedRole } from "./role";
import { Rounds } from "./rounds";
import { pagePath, useTournament } from "./source";
import { Podium, Standings } from "./standings";
import { dateInWords, eachInWords, kindInWords, progressInWords, sideInWords } from "./words";

/** With `table` null, the round itself. */
export type Picked = { round: number; table: number | null } | { entrant: string };

bring({ styles: ["tournaments/styles/tournament.css", "tournaments/styles/results.css"] });

const Desk = lazy(() => import("./desk/desk"), "Desk");

const MOST_NAMED = 3;

const TABS = { tables: Rounds, standings: Standings, entrants: Entrants, about: About };

/** What stands for a tournament's screen until the tournament has arrived. */
export function NoTournament({ answer }: { answer: { failure: Refusal | null; reload(): void } }) {
  if (answer.failure?.code === "not_found") {
    return <Notice title={t("tour.missing")} text={t("tour.missing.text")}>
      <a class="button primary" href="/tournaments">{t("tour.title")}</a>
    </Notice>;
  }
  return <Page title={t("tour.title")}><Awaiting answer={answer} /></Page>;
}

export function TournamentScreen({ tournament: id }: { tournament: string }) {
  const answer = useTournament(id);
  return answer.data ? <TournamentPage tournament={answer.data} /> : <NoTournament answer={answer} />;
}

function TournamentPage({ tournament }: { tournament: Tournament }) {
  const { status, settings, rounds, announcements } = tournament;
  const usual: keyof typeof TABS = status === "finished" ? "standings" : rounds.length ? "tables" : "entrants";
  // A new round, or the end, turns the page to what has become of interest.
  const [tab, setTab] = useKept<keyof typeof TABS>(`tournament.tab.${tournament.tournament}.${usual}.${rounds.length}`, usual);
  const [picked, setPicked] = useState<Picked | null>(null);
  const close = () => setPicked(null);
  const role = useSharedRole(tournament);
  const mine = myEntrant(tournament);
  const known = role !== undefined;
  const Tab = TABS[tab];
  const tabInWords = (name: string) => t(name === "tables" && settings.by_date ? "tour.tab.fixtures" : `tour.tab.${name}`);
  return <Page title={settings.name} class="wide tour">
    <div class="stack columns tour-columns">
      <div class="stack">
        <Progress tournament={tournament} />
        {announcements.length > 0 &&
          status !== "finished" &&
          <p class="paper tour-announcement" role="status"><Icon name="chat" /><bdi>{announcements[0].text}</bdi></p>}
        {mine && <MyPlace tournament={tournament} entrant={mine} />}
        {role && <Desk tournament={tournament} picked={picked} onClose={close} />}
        {!mine && known && tournament.entry_open && <EntryForm tournament={tournament} />}
        {!rounds.length &&
          mine?.complete !== false &&
          <Share path={pagePath(tournament)} message={settings.name} urgent={Boolean(role) && settings.venue === "online"} />}
      </div>
      <div class="stack tour-tabs">
        <Choice
          label={t("tour.tabs")}
          value={tab}
          onChange={setTab}
          options={(Object.keys(TABS) as (keyof typeof TABS)[]).map((value) => ({ value, label: tabInWords(value) }))}
        />
        <Tab tournament={tournament} onPick={setPicked} />
        {known &&
          role !== "organiser" &&
          <div class="entries"><ReportEntry subject={{ kind: "tournament", id: tournament.tournament, name: settings.name }} /></div>}
      </div>
    </div>
    {!role &&
      picked &&
      "entrant" in picked &&
      <Dialog title={sideInWords(tournament, [picked.entrant])} onClose={close}>
        <EntrantMatches tournament={tournament} entrant={picked.entrant} />
      </Dialog>}
  </Page>;
}

function Progress({ tournament }: { tournament: Tournament }) {
  const { settings, status, paused_at: pausedAt, without_partner: alone } = tournament;
  const round = currentRound(tournament);
  const live = status !== "finished";
  return <section class="felt tour-progress">
    <div class="tour-progress-head">
      <h2>{progressInWords(tournament)}</h2>
      {live && round?.status === "playing" && <RoundClock until={round.ends_at} pausedAt={pausedAt} />}
    </div>
    <p>{kindInWords(settings, tournament.field)}</p>
    {live &&
      tournament.entry_open &&
      alone.length > 0 &&
      <p><Icon name="warning" /> {alone.length > MOST_NAMED ? t("tour.without_partner.count", { count: alone.length }) : t("tour.without_partner", { names: eachInWords(tournament, alone) })}</p>}
    {live && pausedAt !== null && <p role="status"><b><Icon name="pause" /> {t("fixture.paused")}</b></p>}
    {live &&
      round?.status === "paired" &&
      <p><b>{round.starts_at === null ? t("tour.round.waits") : <>{t("tour.round.starts_in")} <TimeLeft until={round.starts_at} pausedAt={pausedAt} /></>}</b></p>}
    {live &&
    !round &&
    (settings.starts_at === null
      ? <p>{t("tour.starts.by_hand")}</p>
      : <><p><b>{t("tour.starts", { when: dateInWords(settings.starts_at) })}</b></p>
          <CalendarLinks tournament={tournament} /></>)}
    {live && round && settings.by_date && !myEntrant(tournament) && <CalendarLinks tournament={tournament} />}
    {!round && settings.description && <p class="tour-description"><bdi>{settings.description}</bdi></p>}
    {!live && <Podium tournament={tournament} />}
  </section>;
}
