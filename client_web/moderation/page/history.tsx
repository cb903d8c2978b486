/** `/moderation/players/:player`: all that a moderator may know of one player. */

import type { Company, PlayerFile } from "../../protocol";
import type { Children } from "../../view";
import { t } from "../../i18n/index";
import { Matches } from "../../players/profile";
import { Avatar } from "../../ui/avatar";
import { Icon } from "../../ui/icon";
import { Awaiting, Empty, Pager } from "../../ui/page";
import { dayInWords, endInWords, momentInWords } from "../words";
import { FlagCard } from "./flags";
import { Door, Frame } from "./frame";
import { Actions } from "./log";
import { NameRow, nameInWords } from "./names";
import { ReportBody, groundsIn } from "./reports";
import { usePages, useRoute, work } from "./source";

type HistoryScreenProps = { player: string };

export const HistoryScreen = ({ player }: HistoryScreenProps) => (
  <Door>
    <History player={player} />
  </Door>
);

function History({ player }: { player: string }) {
  const answer = useRoute("GET /api/moderation/players/{player}", { player });
  const file = answer.data;
  const missing = answer.failure?.code === "not_found" ? <Empty text={t("mod.player.gone")} /> : <Awaiting answer={answer} />;
  return <Frame title={t("mod.history")} failure={answer.failure}>
    {file ? <Sections file={file} player={player} /> : missing}
  </Frame>;
}

/** `none` stands for the children. */
function Section({ title, none, children }: { title: string; none?: string | false; children: Children }) {
  return <section class="stack mod-section" aria-label={title}>
    <h2>{title}</h2>
    {none ? <p class="muted">{none}</p> : children}
  </section>;
}

function Sections({ file, player }: { file: PlayerFile; player: string }) {
  const { profile, reports, actions } = file;
  return <div class="stack columns">
    <div class="stack">
      <Summary file={file} />
      <Section title={t("mod.history.actions")} none={!actions.length && t("mod.history.actions.none")}>
        <Actions actions={actions} />
      </Section>
      <Section title={t("mod.tab.reports")} none={!reports.length && t("mod.history.reports.none")}>
        <div class="entries">{reports.map((report) => <ReportBody key={report.report} report={report} withSubject />)}</div>
      </Section>
      <PlayerFlags player={player} />
    </div>
    <div class="stack">
      {profile.account && <PlayerCompany player={player} />}
      <Section title={t("profile.matches")}><Matches player={player} mine={false} /></Section>
    </div>
  </div>;
}

type SummaryProps = { file: PlayerFile };

function Summary({ file: { profile, moderator, in_force: inForce, reports, reports_made: made } }: SummaryProps) {
  const { player, account, since } = profile;
  const name = nameInWords(profile);
  const act = () =>
    work.set({ target: { about: "player", id: player, name, ...groundsIn(reports.filter((one) => one.player)) } });
  return <>
    <a class="felt player-card" href={`/p/${player}`}>
      <Avatar name={profile.name} />
      <span class="entry-text">
        <bdi class="display mod-name">{name}</bdi>
        <small>{t(moderator ? "mod.moderator" : account ? "mod.account" : "mod.guest")} · {t("mod.since", { when: dayInWords(since) })}</small>
        <small>{t("mod.history.made", { count: made })}</small>
      </span>
      <Icon name="next" />
    </a>
    {inForce.map(
      ({ action, kind, until, club, tournament }) => <p class="mod-warning" key={action}>
        <Icon name="warning" />
        <span><b>{t(`mod.action.${kind}`)}</b>{(club || tournament) && ` (${t(club ? "mod.about.club" : "mod.about.tournament")})`} · {endInWords(until)}</span>
      </p>,
    )}
    {moderator
      ? <p class="muted">{t("error.not_allowed.moderator")}</p>
      : <button class="button primary" aria-haspopup="dialog" onClick={act}>{t("mod.act")}</button>}
  </>;
}

function PlayerFlags({ player }: { player: string }) {
  const { answer, data, pager } = usePages("GET /api/moderation/players/{player}/flags", { player });
  const flags = data?.flags;
  return <Section title={t("mod.tab.flags")} none={flags?.length === 0 && t("mod.history.flags.none")}>
    {flags ? flags.map((flag) => <FlagCard key={flag.flag} flag={flag} />) : <Awaiting answer={answer} />}
    <Pager {...pager} />
  </Section>;
}

function PlayerCompany({ player }: { player: string }) {
  const answer = useRoute("GET /api/moderation/players/{player}/company", { player }, 0);
  const company = answer.data;
  if (!company) return <Awaiting answer={answer} />;
  const { days, matches, opponents, same_address: neighbours, crowded } = company;
  const opponent = (one: Company["opponents"][number]) => {
    const points = `${one.points < 0 ? "−" : "+"}${Math.abs(one.points)}`;
    const note = [
      t("mod.opponents.won", { won: one.won, matches: one.matches }),
      one.unrated > 0 && t("mod.opponents.unrated", { count: one.unrated }),
      one.same_address && t("mod.opponents.same_address"),
    ];
    return <NameRow key={one.player} of={one} note={note.filter(Boolean).join(" · ")}>
      <b class={one.points < 0 ? "player-down" : "player-up"}>{points}</b>
    </NameRow>;
  };
  const neighbour = (one: Company["same_address"][number]) =>
    <NameRow key={one.player} of={one} note={`${t("mod.addresses.count", { count: one.addresses })} · ${momentInWords(one.last_at)}`} />;
  return <>
    <Section title={t("mod.opponents")} none={!opponents.length && t("mod.opponents.none", { days })}>
      <p class="muted">{t("mod.opponents.about", { count: matches, days })}</p>
      <div class="entries">{opponents.map(opponent)}</div>
    </Section>
    <Section title={t("mod.addresses")} none={!neighbours.length && !crowded && t("mod.addresses.none", { days })}>
      <p class="muted">{t(crowded ? "mod.addresses.crowded" : "mod.addresses.about")}</p>
      <div class="entries">{neighbours.map(neighbour)}</div>
    </Section>
  </>;
}
