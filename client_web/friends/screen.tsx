/** `/friends`: the place for people. Ways to meet, requests, friends, recent players, and finding more. */

import type { Contact, Contacts, Friend, FriendList } from "../protocol";
import type { IconName } from "../ui/icon";
import type { Children } from "../view";
import type { Relation, Someone } from "./lists";
import { useStore } from "../app/store";
import { Signs } from "../home/ways";
import { languageTag, t } from "../i18n/index";
import { report } from "../lobby/entering";
import { connection } from "../net/connection";
import { partner, useLobby } from "../net/lobby";
import { useTable } from "../net/table";
import { PushOffer } from "../push/on-demand";
import { Action } from "../ui/action";
import { Dialog } from "../ui/dialog";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { Awaiting, Empty, Page } from "../ui/page";
import { useEffect, useState } from "../view";
import { OwnLink, Search } from "./finding";
import { InviteButton, atPrivateTable, invite } from "./invite";
import { asPlayer, drop, relationOf, useBlocked, useFriendList, useRecent } from "./lists";
import { RelationEntries } from "./relation";
import { AddButton, Row, RowButton } from "./row";

export function FriendsScreen() {
  const answers = [useFriendList(true), useBlocked(), useRecent()] as const;
  const [{ data: list }, { data: blocked }, { data: recent }] = answers;
  return <Page title={t("places.people")} class="wide" place>
    <Signs ways={["friends", "groups", "duo", "code"]} />
    {list && blocked && recent
      ? <Lists list={list} blocked={blocked} recent={recent} />
      : <Awaiting answer={answers.find(({ data }) => !data) ?? answers[0]} />}
  </Page>;
}

function Lists({ list, blocked, recent }: { list: FriendList; blocked: Contacts; recent: Contacts }) {
  const { me } = useStore(connection);
  const [open, setOpen] = useState<Someone | null>(null);
  const relation = ({ player }: Someone) => relationOf(list, blocked, player);
  const row = (who: Contact, note?: string, more?: Children) =>
    <Row key={who.player} who={who} note={note} onOpen={() => setOpen(who)}>
      {more}<AddButton who={who} relation={relation(who)} />
    </Row>;
  const dropping = (who: Contact, label: string) =>
    <RowButton who={who} label={label} icon="close" look="icon quiet" onClick={() => drop(who)} />;
  const day = ({ since }: Contact) =>
    new Date(since ?? 0).toLocaleDateString(languageTag(), { day: "numeric", month: "short" });
  const met = recent.players.filter((who) => ["none", "sent"].includes(relation(who)));

  return <div class="stack columns">
    <div class="stack">
      <Group title={t("friends.requests")} rows={list.received.map((who) => row(who, undefined, dropping(who, t("friends.refuse"))))} />
      {list.friends.length
        ? <Group
            title={t("friends.yours", { online: list.friends.filter(({ online }) => online).length, count: list.friends.length })}
            rows={list.friends.map((who) => <FriendRow key={who.player} who={who} onOpen={() => setOpen(who)} />)}
          />
        : !list.received.length && !met.length && <Empty text={t("friends.none")} />}
      {list.friends.length + list.sent.length > 0 && <PushOffer occasion="invitation" />}
      <Group title={t("friends.recent")} rows={met.map((who) => row(who, day(who)))} />
    </div>
    <div class="stack">
      <Search row={row} />
      <OwnLink />
      {me && <AppearOffline stored={list.appear_offline} />}
      <Group
        title={t("friends.waiting")}
        rows={list.sent.map(
          (who) => <Row key={who.player} who={who} note={day(who)} onOpen={() => setOpen(who)}>{dropping(who, t("friends.withdraw"))}</Row>,
        )}
      />
      <Group title={t("friends.blocked")} rows={blocked.players.map((who) => row(who))} />
    </div>
    {open && <Menu who={open} relation={relation(open)} onClose={() => setOpen(null)} />}
  </div>;
}

function AppearOffline({ stored }: { stored: boolean }) {
  const [shown, setShown] = useState(stored);
  useEffect(() => setShown(stored), [stored]);
  function flip(on: boolean) {
    setShown(on);
    asPlayer("PUT /api/me/visibility", { body: { appear_offline: on } }).catch((failure) => (setShown(!on), report(failure)));
  }
  return <div class="panel">
    <Switch label={t("friends.hidden")} hint={t("friends.hidden.hint")} value={shown} onChange={flip} />
  </div>;
}

function Group({ title, rows }: { title: string; rows: Children[] }) {
  if (!rows.length) return null;
  return <section class="stack contacts-group" aria-label={title}>
    <h2>{title}</h2>
    <div class="entries">{rows}</div>
  </section>;
}

function FriendRow({ who, onOpen }: { who: Friend; onOpen(): void }) {
  const { snapshot } = useTable();
  useLobby();
  const seated = snapshot?.seats.some((one) => one?.player === who.player);
  const to = atPrivateTable() && !seated ? "table" : "party";
  const beside = (seated && snapshot?.status !== "finished") || (to === "party" && partner()?.player === who.player);
  const watch = <a class="button contact-button" href={`/t/${who.table}`} aria-label={`${t("friends.watch")}: ${who.name}`}>
    <Icon name="eye" />{t("friends.watch")}
  </a>;
  return <Row who={who} activity={who.activity} note={t(`friends.activity.${who.activity}`)} onOpen={onOpen}>
    {!beside && (who.table ? watch : <InviteButton who={who} to={to} label={t(`friends.invite.${to}.short`)} />)}
  </Row>;
}

function Menu({ who, relation, onClose }: { who: Someone; relation: Relation; onClose(): void }) {
  const inviting = (icon: IconName, to: "party" | "table") =>
    <Action icon={icon} label={t(`friends.invite.${to}`)} onClick={() => (onClose(), invite(who, to))} />;
  return <Dialog title={who.name} onClose={onClose}>
    <div class="entries">
      {relation === "friend" && [partner()?.player !== who.player && inviting("pair", "party"), inviting("table", "table")]}
      <a class="entry" href={`/p/${who.player}`}><Icon name="user" />{t("friends.profile")}</a>
      <RelationEntries who={who} relation={relation} onChosen={onClose} />
    </div>
  </Dialog>;
}
