/** An entrant's own panel: their partner, checking in, and when, where and whom they play next. */

import type { Tournament, TournamentEntrant } from "../protocol";
import { address } from "../app/router";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { report } from "../lobby/entering";
import { useApi } from "../net/use-api";
import { PushOffer } from "../push/on-demand";
import { useWakeLock } from "../table/awake";
import { useCountdown } from "../ui/countdown";
import { confirm } from "../ui/dialog";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { Share } from "../ui/share";
import { enter, seekers } from "./entry";
import { byPairs, currentRound, hasBeenPaired, placeIn, tiesOf } from "./lookup";
import { MyFixtures, openFixtures } from "./my-fixtures";
import { change, pagePath } from "./source";
import { takeMySeat } from "./summons";
import { dateInWords, namesInWords, partInWords, roundInWords, sideInWords, signed } from "./words";

type Props = { tournament: Tournament; entrant: TournamentEntrant };

const changeEntry = ({ tournament, entrant }: Props, changes: object) =>
  change(tournament, "PATCH /entrants/{entrant}", { entrant: entrant.entrant, body: changes }).catch(report);

export function MyPlace(props: Props) {
  const { tournament, entrant } = props;
  const standing = tournament.standings.find((row) => row.entrant === entrant.entrant);
  const finished = tournament.status === "finished";
  function now() {
    if (entrant.disqualified) return <p>{t("tour.me.disqualified")}</p>;
    if (finished) return null;
    if (entrant.withdrawn) {
      return <><p>{t("tour.me.withdrawn")}</p>
        <button class="button" onClick={() => changeEntry(props, { withdrawn: false })}>{t("tour.me.return")}</button></>;
    }
    if (entrant.substitute) return <p>{t("tour.me.substitute")}</p>;
    return <>
      {!entrant.complete && <FindPartner {...props} />}
      {entrant.checked_in ? entrant.complete && <NextMatch {...props} /> : <CheckIn {...props} />}
      <PushOffer occasion="call" />
    </>;
  }
  return <section class="panel stack tour-me" aria-label={t("tour.me")}>
    <div class="tour-line">
      <div class="entry-text">
        <h2><bdi>{namesInWords(entrant.names)}</bdi></h2>
        {standing &&
          standing.played + standing.byes > 0 &&
          <small class="muted">
            {t("tour.me.rank", { rank: standing.rank, of: tournament.standings.length })} · {t("tour.wins", { count: standing.wins })} · {signed(standing.difference)}
          </small>}
      </div>
      {!finished && !entrant.withdrawn && <Leave {...props} />}
    </div>
    {now()}
  </section>;
}

function Leave({ tournament, entrant }: Props) {
  const played = hasBeenPaired(tournament, entrant.entrant);
  const action = t(played ? "tour.me.withdraw" : "tour.me.leave");
  async function leave() {
    const text = t(played ? "tour.me.withdraw.text" : "tour.me.leave.text");
    if (await confirm({ title: action, text, action, danger: true })) await change(tournament, "DELETE /entrants/{entrant}", { entrant: entrant.entrant });
  }
  return <button class="button icon quiet" aria-label={action} title={action} onClick={() => leave().catch(report)}>
    <Icon name="leave" />
  </button>;
}

function FindPartner(props: Props) {
  const { tournament, entrant } = props;
  const me = useApi("GET /api/tournaments/{tournament}/me", { tournament: tournament.tournament }, { signed: true }).data;
  const invited = useStore(address).query.get("partner");
  const join = (partner: string, label: string) =>
    <button class="button" onClick={() => enter(tournament, { partner }).catch(report)}>{label}</button>;
  return <>
    <p>{t("tour.me.needs_partner")}</p>
    {me?.partner_code &&
      <Share path={`${pagePath(tournament)}?partner=${me.partner_code}`} message={t("tour.me.invite", { name: tournament.settings.name })} />}
    {me && invited && invited !== me.partner_code && join(invited, t("tour.enter.invited"))}
    <Switch
      label={t("tour.me.seeking")}
      hint={t("tour.me.seeking.hint")}
      value={entrant.seeking}
      onChange={(seeking) => changeEntry(props, { seeking })}
    />
    {seekers(tournament).map((other) => join(other.entrant, t("tour.enter.party", { name: namesInWords(other.names) })))}
  </>;
}

function CheckIn(props: Props) {
  const from = props.tournament.check_in_from;
  if (useCountdown(from) > 0 && from !== null) return <p>{t("tour.me.check_in_later", { when: dateInWords(from) })}</p>;
  return <><p>{t("tour.me.check_in.text")}</p>
    <button class="button primary big" onClick={() => changeEntry(props, { checked_in: true })}>{t("tour.me.check_in")}</button></>;
}

function knockedOut({ stages }: Tournament, entrant: string) {
  return stages.some(({ status, qualifiers, bracket }) => {
    if (status === "finished") return !qualifiers.includes(entrant);
    const own = bracket ? tiesOf(bracket).filter(({ entrants }) => entrants.includes(entrant)) : [];
    return own.every(({ decided }) => decided) && own.some(({ winner }) => winner !== entrant);
  });
}

function NextMatch({ tournament, entrant: { entrant } }: Props) {
  const byDate = tournament.settings.by_date;
  const fixtures = openFixtures(tournament, entrant);
  const round = fixtures[0]?.round ?? currentRound(tournament);
  const online = tournament.settings.venue === "online";
  // A phone that sleeps between rounds loses its connection, and its owner their seat.
  useWakeLock(online && !byDate);
  const stay = online && !byDate && <p class="muted">{t("tour.me.stay")}</p>;
  if (!round) return <><p role="status"><Icon name="check" /> {t("tour.me.entered")}</p>{stay}</>;
  if (!fixtures.length && knockedOut(tournament, entrant)) return <p role="status">{t("tour.me.out")}</p>;
  if (byDate) {
    return <>
      {!fixtures.length && <p role="status">{t("tour.me.no_fixture")}</p>}
      <MyFixtures tournament={tournament} entrant={entrant} />
    </>;
  }
  const place = placeIn(round, entrant);
  if (!place || place.table.score) {
    const count = round.tables.filter(({ score }) => !score).length;
    const score = place?.table.score;
    const outcome = place && score && t(place.table.winner === place.side ? "tour.me.won" : "tour.me.lost", { us: score[place.side], them: score[1 - place.side] });
    return <><p role="status">
        <b>{outcome || t(round.byes.includes(entrant) ? "tour.me.bye" : "tour.me.not_in_round")}</b>
        {" "}{count ? t("tour.me.others_play", { count }) : t("tour.me.next_soon")}
      </p>
      {round.number < tournament.planned_rounds && stay}</>;
  }
  const { table, side } = place;
  const partners = table.sides[side].filter((other) => other !== entrant);
  return <>
    <div class="tour-next" role="status">
      <b class="tour-table-number"><small>{t("tour.table.word")}</small> {table.number}</b>
      <p class="entry-text">
        <small class="muted">{partInWords({ tournament, round, table }) ?? roundInWords(tournament, round)}</small>
        {!byPairs(tournament) && <b>{t("tour.with", { names: sideInWords(tournament, partners) })}</b>}
        <b>{t("tour.against", { names: sideInWords(tournament, table.sides[1 - side]) })}</b>
      </p>
    </div>
    {table.by_hand
      ? online && <p class="muted">{t("tour.me.by_hand")}</p>
      : round.status === "paired"
        ? stay
        : <button class="button primary big" onClick={() => takeMySeat(tournament.tournament, round.number).catch(report)}>{t("fixture.sit")}</button>}
  </>;
}
