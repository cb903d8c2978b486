/** `/p/:player`: someone's record, rating, matches and partners. */

import type { PastMatch, Profile } from "../protocol";
import { useStore } from "../app/store";
import { RelationActions } from "../friends/relation";
import { QUEUED_MODES, chosenMode } from "../home/mode";
import { languageTag, t } from "../i18n/index";
import { ReportEntry } from "../moderation/report-entry";
import { connection } from "../net/connection";
import { isHidden } from "../net/hidden-names";
import { useApi } from "../net/use-api";
import { lisaName } from "../rivals/lisas";
import { labelledName } from "../room/ring";
import { Avatar } from "../ui/avatar";
import { Choice } from "../ui/choice";
import { useKept } from "../ui/kept";
import { Awaiting, Empty, Page, Pager } from "../ui/page";
import { Accuracy } from "./accuracy";
import { Rating, RatingChart, dayOf } from "./rating";
import { Figures, HeadToHead, PrivateTotals, RivalList } from "./rivals";

export function ProfileScreen({ player }: { player: string }) {
  const answer = useApi("GET /api/players/{player}", { player });
  const profile = answer.data;
  const { me } = useStore(connection);
  const mine = me?.player === player;
  const [list, setList] = useKept(`profile.${player}.list`, "matches");
  if (!profile) return <Page title={t("profile.title")}><Awaiting answer={answer} /></Page>;

  const since = new Date(profile.since).toLocaleDateString(languageTag(), { month: "long", year: "numeric" });
  const List = list === "partners" ? PartnerList : list === "rivals" && mine ? RivalList : Matches;
  const lists = ["matches", "partners"].map((value) => ({ value, label: t(`profile.${value}`) }));
  return <Page title={t("profile.title")} class="wide">
    <div class="stack columns">
      <div class="stack">
        <div class="felt player-card">
          <Avatar bot={profile.program} name={profile.name} player={player} />
          <div class="entry-text">
            <h2 class="clipped"><bdi>{profile.name}</bdi></h2>
            <small>{profile.program && `${t("seat.program")} · `}{profile.account ? t("profile.since", { since }) : t("profile.guest")}</small>
          </div>
        </div>
        {mine ? <PrivateTotals /> : me && <HeadToHead player={player} />}
        {!mine &&
          !isHidden(profile) &&
          <div class="entries">
            <RelationActions who={profile} />
            <ReportEntry subject={{ kind: "player", id: player, name: profile.name }} />
          </div>}
        <Standing player={player} profile={profile} mine={mine} />
      </div>
      <div class="stack">
        <Choice
          label={t("profile.lists")}
          value={list}
          onChange={setList}
          options={mine ? [...lists, { value: "rivals", label: t("rivals.tab") }] : lists}
        />
        <List player={player} mine={mine} />
      </div>
    </div>
  </Page>;
}

function Standing({ player, profile, mine }: { player: string; profile: Profile; mine: boolean }) {
  const played = (mode: string) => profile.modes[mode].played;
  const [mode, setMode] = useKept(`profile.${player}.mode`, [chosenMode(), ...QUEUED_MODES].find(played) ?? chosenMode());
  const totals = profile.modes[mode];
  const history = useApi("GET /api/players/{player}/ratings/{mode}", totals.rating === null ? null : { player, mode }).data;
  return <>
    <Choice
      label={t("home.game")}
      value={mode}
      onChange={setMode}
      options={QUEUED_MODES.map((value) => ({ value, label: t(`mode.${value}`) }))}
    />
    <div class="panel stack player-public">
      <h3>{t("rivals.public")}</h3>
      <Rating totals={totals} />
      {history && history.points.length > 1 && <RatingChart points={history.points} />}
      <Figures totals={totals} names={["played", "wins", "losses", "streak", "best_streak", "with_bots"]} mode={mode} />
      {totals.lisas > 0 && <small class="muted centred">{t("totals.note", { lisa: lisaName(mode).toLowerCase() })}</small>}
    </div>
    <Accuracy player={player} mode={mode} mine={mine} />
  </>;
}

export function Matches({ player, mine }: { player: string; mine: boolean }) {
  const [page, setPage] = useKept(`profile.${player}.matches`, 1);
  const answer = useApi("GET /api/players/{player}/matches", { player, page }, { signed: mine });
  const history = answer.data;
  if (!history) return <Awaiting answer={answer} />;
  if (!history.matches.length) return <Empty text={t("profile.matches.none")} />;
  return <>
    <div class="entries">{history.matches.map((match) => <Match match={match} />)}</div>
    <Pager page={page} pages={history.pages} onChange={setPage} />
  </>;
}

function Match({ match }: { match: PastMatch }) {
  const side = match.seats[match.seat]?.side;
  const rivals = match.seats.filter((seat) => seat.side !== side).map(labelledName);
  const score = [...match.score.filter((_, index) => index === side), ...match.score.filter((_, index) => index !== side)];
  const outcome = match.left || match.removed ? "left" : match.won ? "won" : "lost";
  const change = match.rating_change;
  const where = match.queue ? t(`queue.${match.queue}`) : t("room.title");
  const Tag = match.abandoned ? "div" : "a";
  return <Tag class="entry" href={match.abandoned ? undefined : `/m/${match.match}`}>
    <span class={`player-outcome ${outcome}`}>
      <small>{match.removed ? t("outcome.removed") : t(`outcome.${outcome}`)}</small>{score.slice(0, 2).join("–")}{score.length > 2 && "…"}
    </span>
    <span class="entry-text">
      <span class="clipped">{rivals.length ? t("profile.against", { names: rivals.join(", ") }) : t("outcome.abandoned")}</span>
      <small class="muted">{[t(`mode.${match.mode}`), where, dayOf(match.at)].join(" · ")}</small>
    </span>
    {match.lisa && !match.removed && <span class="chip">{lisaName(match.mode)}</span>}
    {change !== null && <b class={`player-change ${change < 0 ? "player-down" : "player-up"}`}>{change < 0 ? "−" : "+"}{Math.abs(change)}{match.refunded > 0 && <small class="player-note player-up">{t("profile.refunded")}</small>}</b>}
    {change === null && match.queue === "clasificatoria" && <small class="player-note muted">{t("profile.unrated")}</small>}
  </Tag>;
}

function PartnerList({ player }: { player: string }) {
  const [page, setPage] = useKept(`profile.${player}.partners`, 1);
  const answer = useApi("GET /api/players/{player}/partners", { player, page });
  const found = answer.data;
  if (!found) return <Awaiting answer={answer} />;
  if (!found.partners.length) return <Empty text={t("profile.partners.none")} />;
  return <>
    <div class="entries">
      {found.partners.map((partner) => {
        const { player, name, mode, played, wins, losses } = partner;
        const Tag = isHidden(partner) ? "div" : "a";
        return <Tag class="entry" href={Tag === "a" ? `/p/${player}` : undefined}>
          <Avatar name={name} player={player} />
          <span class="entry-text">
            <bdi class="clipped">{name}</bdi>
            <small class="muted">{t(`mode.${mode}`)} · {t("profile.played", { count: played })}</small>
          </span>
          <b>{t("profile.record", { wins, losses })}</b>
        </Tag>;
      })}
    </div>
    <Pager page={page} pages={found.pages} onChange={setPage} />
  </>;
}
