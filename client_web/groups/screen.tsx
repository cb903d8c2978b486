/** `/groups/:group`, a group's tally and rules; `/g/:group`, its link, which also seats the player. */

import type { Group, GroupMatch } from "../protocol";
import { useGuestName } from "../account/name";
import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { languageTag, t } from "../i18n/index";
import { placeToGiveUp, report } from "../lobby/entering";
import { api, signedApi } from "../net/api";
import { command, connection, identify } from "../net/connection";
import { isMe, placeHeld } from "../net/lobby";
import { Refusal } from "../net/refusal";
import { holdsMe, table } from "../net/table";
import { useApi } from "../net/use-api";
import { countedLisas, lisaName } from "../rivals/lisas";
import { streakInWords } from "../rivals/rivalry";
import { HouseRules } from "../rules/summary";
import { Action } from "../ui/action";
import { confirm } from "../ui/dialog";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { Awaiting, Page } from "../ui/page";
import { Share } from "../ui/share";
import { useEffect, useState } from "../view";
import { groupName } from "./at-table";

bring({ styles: ["groups/groups.css"], strings: ["groups"] });

const EVERY_MS = 15_000;

export function useGroup(group: string) {
  useStore(connection);
  return useApi("GET /api/groups/{group}", { group }, { signed: recall("token") !== null, everyMs: EVERY_MS });
}

export const isKeeper = ({ keeper }: Group) => keeper !== null && isMe({ player: keeper });

async function hasSeatForMe(invite: string) {
  const { seats, reserved } = await api("GET /api/invites/{invite}", { invite });
  return seats.some((seat, number) => (seat ? seat.player !== null && isMe({ player: seat.player }) : number !== reserved));
}

/** With no seat free, the table's own invitation offers a bot's seat, the line or watching. */
async function sit(group: string) {
  const { table: live } = await signedApi("GET /api/groups/{group}", { group });
  const held = table.value.snapshot;
  if (live && held?.table === live.table && held.you !== null) return navigate(`/t/${live.table}`, { replace: true });
  // Before the player is asked to give up a place for it.
  if (live?.invite && !(await hasSeatForMe(live.invite))) return navigate(`/j/${live.invite}`);
  const place = await placeToGiveUp();
  if (!place) return;
  try {
    await command({ type: "group.sit", group, ...place });
    navigate(`/t/${table.value.snapshot?.table}`, { replace: true });
  } catch (failure) {
    const full = failure instanceof Refusal && failure.code === "table_full";
    const invite = full && (await signedApi("GET /api/groups/{group}", { group })).table?.invite;
    if (!invite) throw failure;
    navigate(`/j/${invite}`);
  }
}

/** A newcomer is asked their name first, and nobody is taken from another table or a queue unasked. */
export function GroupLink({ group }: { group: string }) {
  const [seating, setSeating] = useState(recall("token") !== null);
  useEffect(() => {
    async function sitIfFree() {
      await identify();
      const busy = holdsMe(table.value.snapshot) || placeHeld().instead_of;
      // The link is then no step of the way back, where it would seat them again.
      if (location.pathname === `/g/${group}`) navigate(`/groups/${group}`, { replace: true });
      if (!busy) await sit(group);
    }
    // The group's screen says what is wrong with the link.
    if (seating) sitIfFree().catch((failure) => ["not_found", "not_allowed"].includes(failure.code) || report(failure)).finally(() => setSeating(false));
  }, [group]);
  return seating ? <div class="loading" aria-busy="true" /> : <GroupScreen group={group} />;
}

export function GroupScreen({ group: link }: { group: string }) {
  const answer = useGroup(link);
  const group = answer.data;
  const name = useGuestName();
  if (answer.failure?.code === "not_found") return <Notice title={t("group.gone")} text={t("error.not_found.group")} />;
  if (!group) return <Page title={t("group.title")}><Awaiting answer={answer} /></Page>;
  const { table: live } = group;
  const member = group.members.find(isMe);
  const settings = <a class="button icon" href={`/groups/${link}/settings`} aria-label={t("group.settings")}><Icon name="settings" /></a>;

  async function leave(player: string) {
    if (!(await confirm({ title: t("group.leave"), text: t("group.leave.text"), action: t("group.leave"), danger: true }))) return;
    await signedApi("DELETE /api/groups/{group}/members/{player}", { group: link, player });
    navigate("/groups", { replace: true });
  }
  return <Page title={t("group.title")} class="wide" tools={isKeeper(group) && settings}>
    <div class="stack columns">
      <div class="stack">
        <div class="felt group-card">
          {group.name && <h2><bdi>{groupName(group)}</bdi></h2>}
          <p role="status">{live ? t(`group.live.${live.status}`, { count: live.people }) : t("group.live.none")}</p>
        </div>
        <Form action={t(live ? "group.sit" : "group.open")} beside={!member && name.field} onSubmit={() => name.apply().then(() => sit(link))} />
        <Standings group={group} />
        <Share path={`/g/${link}`} message={t("group.message")} urgent={false} />
      </div>
      <div class="stack">
        {group.latest.length > 0 && <>
          <h2>{t("group.latest")}</h2>
          <div class="entries">{group.latest.map((match) => <a class="entry" href={`/m/${match.match}`}><Latest group={group} match={match} /></a>)}</div>
        </>}
        <HouseRules table={group} pace={group.clock && !group.turn_ms ? t("group.usual_clock") : undefined} />
        {member && <div class="entries"><Action icon="leave" label={t("group.leave")} perilous onClick={() => leave(member.player).catch(report)} /></div>}
      </div>
    </div>
  </Page>;
}

/** The game whose word the group has for a lisa. It may have some from a game that it played before. */
const wordsOf = ({ rules, traits }: Group) => (traits.has_lisa ? rules.mode : null);

function Standings({ group }: { group: Group }) {
  const { members } = group;
  const most = members[0]?.tally.wins;
  const level = members.every(({ tally }) => tally.wins === most);
  return <table class="paper group-tally">
    <caption class="sr-only">{t("group.tally")}</caption>
    <thead>
      <tr><th scope="col">{t("group.tally")}</th><th scope="col">{t("group.wins")}</th><th scope="col">{t("group.losses")}</th></tr>
    </thead>
    <tbody>
      {members.map(({ player, name, tally }) => {
        const notes = [tally.lisas > 0 && countedLisas(wordsOf(group), tally.lisas), streakInWords(tally)].filter(Boolean);
        return <tr key={player} class={!level && tally.wins === most ? "leading" : ""}>
          <th scope="row"><bdi>{name}</bdi>{notes.length > 0 && <small>{notes.join(" · ")}</small>}</th>
          <td>{tally.wins}</td>
          <td>{tally.losses}</td>
        </tr>;
      })}
    </tbody>
  </table>;
}

export function Latest({ group, match: { winners, score, lisa, at } }: { group: Group; match: GroupMatch }) {
  return <>
    <span class="entry-text">
      <bdi class="clipped">{winners.map(({ name }) => name).join(" · ") || t("rivals.others")}</bdi>
      <small class="muted">{new Date(at).toLocaleDateString(languageTag(), { day: "numeric", month: "short" })}{lisa && ` · ${lisaName(wordsOf(group))}`}</small>
    </span>
    <b class="display">{score.slice(0, 2).join("–")}</b>
  </>;
}
