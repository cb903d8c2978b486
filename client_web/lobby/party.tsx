/** `/party`: two friends who queue as partners. `/party/:code` is the link that one sends the other. */

import type { Member, Party } from "../protocol";
import { useGuestName } from "../account/name";
import { bring } from "../app/lazy";
import { navigate } from "../app/router";
import { useStore } from "../app/store";
import { InviteFriends } from "../friends/on-demand";
import { ModeTabs, useMode } from "../home/mode";
import { t } from "../i18n/index";
import { command, connection, send } from "../net/connection";
import { isMe, lobby, partner, useLobby } from "../net/lobby";
import { useInvitation } from "../net/use-api";
import { codeIn } from "../room/code";
import { Avatar } from "../ui/avatar";
import { confirm, withdrawQuestion } from "../ui/dialog";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { Awaiting, Page } from "../ui/page";
import { Code, Share } from "../ui/share";
import { useEffect } from "../view";
import { findMatch, joinParty } from "./entering";

bring({ styles: ["lobby/lobby.css"], strings: ["lobby"] });

export function PartyScreen() {
  const { party } = useLobby();
  const { me } = useStore(connection);
  const name = useGuestName();
  async function create() {
    await name.apply();
    if (!lobby.value.party) await command({ type: "party.create" });
  }
  return <Page title={t("queue.duo")}>
    <Pair members={party?.members ?? (me ? [me] : [])} />
    {party
      ? <Formed party={party} />
      : <><p class="centred">{t("party.about")}</p>
          <Form action={t("party.create")} onSubmit={create}>
            {name.field}
          </Form>
          <InviteFriends to="party" />
          <a class="button quiet" href="/code"><Icon name="key" />{t("party.have_code")}</a></>}
  </Page>;
}

function Formed({ party }: { party: Party }) {
  const mode = useMode();
  const { ticket } = useLobby();
  const friend = partner();
  async function leave() {
    const question = { title: t("party.leave.title"), action: t("party.leave"), danger: true };
    if (friend && !(await confirm({ ...question, text: t("party.leave.text", { name: friend.name }) }))) return;
    if (lobby.value.party?.code === party.code) send({ type: "party.leave" });
  }
  const leaving = <button class="button quiet" onClick={leave}>{t("party.leave")}</button>;
  if (!friend) {
    return <>
      <p class="centred" role="status">{t("party.send")}</p>
      <p class="centred party-code">{party.code && <Code code={party.code} />}</p>
      <Share path={`/party/${party.code}`} message={t("share.party")} />
      <InviteFriends to="party" />
      {leaving}
    </>;
  }
  const proposed = isMe(party.proposal) && party.proposal?.queue === "duo" && party.proposal.mode === mode;
  return <>
    <ModeTabs />
    <button
      class="button primary big"
      aria-disabled={proposed}
      onClick={() => proposed || findMatch("duo", mode, "together")}
    >
      {t("party.play")}
    </button>
    {!ticket && <p class="muted centred">{t("party.agree", { name: friend.name })}</p>}
    <a class="button" href="/ranked"><Icon name="trophy" />{t("queue.clasificatoria")}</a>
    {leaving}
  </>;
}

function Pair({ members, vacancy = t("seat.partner") }: { members: readonly Member[]; vacancy?: string }) {
  const side = (member: Member | undefined, absent: string) => <div>
    {member ? <Avatar name={member.name} player={member.player} /> : <span class="party-vacant"><Icon name="user" /></span>}
    <bdi class="clipped">{member?.name ?? absent}</bdi>
  </div>;
  return <div class="felt party-pair">
    {side(members[0], t("you"))}<span class="sign" aria-hidden="true">+</span>{side(members[1], vacancy)}
  </div>;
}

export function PartyInvitation({ code: typed }: { code: string }) {
  const code = codeIn(typed) || "0";
  const answer = useInvitation("GET /api/parties/{code}", { code });
  const members = answer.data?.members;
  const { party } = useLobby();
  const name = useGuestName();
  const mine = party?.code === code;
  useEffect(() => void (mine && navigate("/party", { replace: true })), [mine]);
  const full = (members?.length ?? 0) > 1;
  const closed = answer.gone || full;
  useEffect(() => void (closed && withdrawQuestion()), [closed]);

  async function join() {
    await name.apply();
    await joinParty(code).catch((failure) => {
      answer.reload();
      throw failure;
    });
  }
  if (answer.gone) return <Ended title={t("invite.gone")} text={t("party.gone")} />;
  if (!members || mine) return <Page title={t("queue.duo")}><Awaiting answer={answer} /></Page>;
  if (full) {
    const names = { name: members[0].name, other: members[1].name };
    return <Ended title={t("party.full")} text={t("party.full.text", names)} />;
  }
  return <Page title={t("queue.duo")}>
    <Pair members={members} vacancy={t("you")} />
    <p class="centred">{t("party.invited", { name: members[0].name })}</p>
    <Form action={t("party.join")} onSubmit={join}>{name.field}</Form>
  </Page>;
}

function Ended({ title, text }: { title: string; text: string }) {
  return <Notice title={title} text={text}>
    <a class="button primary" href="/party">{t("party.own")}</a>
  </Notice>;
}
