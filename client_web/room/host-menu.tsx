/** A table's people once its match has begun and, at a private one, its invitation and host's powers. */

import type { Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { InviteFriends } from "../friends/on-demand";
import { t } from "../i18n/index";
import { send } from "../net/connection";
import { listsMe, useTable } from "../net/table";
import { HouseRules } from "../rules/summary";
import { Action } from "../ui/action";
import { Avatar } from "../ui/avatar";
import { Dialog, confirm } from "../ui/dialog";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { Code, Share } from "../ui/share";
import { useState } from "../view";
import { inviteTo, mayWait, seatsToAskFor } from "./offer";
import { nameOf } from "./ring";
import { SeatMenu, hasMenu } from "./seat-menu";
import { PairTallies, Waitlist, WinnerStaysSwitch } from "./waitlist";

bring({ styles: ["ui/page.css", "room/room.css"] });

export function HostButton() {
  const { snapshot } = useTable();
  const [open, setOpen] = useState<"menu" | number | null>(null);
  if (!snapshot) return null;
  if (snapshot.you === null) return <AskToPlay snapshot={snapshot} />;
  const hosted = snapshot.host !== null;
  if (!hosted && !snapshot.seats.some((_, seat) => hasMenu(snapshot, seat))) return null;
  const hosting = snapshot.you === snapshot.host;
  const title = t(hosting ? "host.title" : hosted ? "room.title" : "room.people");
  const close = () => setOpen(null);
  return <>
    <button class="button icon" aria-label={title} onClick={() => setOpen("menu")}>
      <Icon name={hosting ? "crown" : "pair"} />
    </button>
    {open === "menu" &&
      <Dialog title={title} onClose={close}>
        <div class="stack">
          {hosting && <Powers snapshot={snapshot} onDone={close} />}
          <People snapshot={snapshot} onSeat={setOpen} />
          <Waitlist snapshot={snapshot} />
          <PairTallies snapshot={snapshot} />
          {snapshot.invite &&
            <>
              <p class="room-invite">{t("host.late")}<Code code={snapshot.invite} /></p>
              <Share path={`/j/${snapshot.invite}`} message={t("share.table")} />
              <InviteFriends to="table" />
            </>}
          {hosted && <HouseRules table={snapshot} />}
        </div>
      </Dialog>}
    {typeof open === "number" && <SeatMenu snapshot={snapshot} seat={open} onClose={close} />}
  </>;
}

function Powers({ snapshot, onDone }: { snapshot: Snapshot; onDone(): void }) {
  const { table, paused, status } = snapshot;
  const pause = () => (send({ type: "table.pause", table, paused: !paused }), onDone());
  const reopen = () => (send({ type: "table.reopen", table }), onDone());
  return <div class="entries">
    {status === "playing"
      ? <Action icon={paused ? "play" : "pause"} label={t(paused ? "host.resume" : "host.pause")} onClick={pause} />
      : <Action icon="edit" label={t("host.reopen")} onClick={reopen} />}
    <WinnerStaysSwitch snapshot={snapshot} />
    <Audience snapshot={snapshot} />
  </div>;
}

export function Audience({ snapshot: { table, spectators_allowed, waitlist } }: { snapshot: Snapshot }) {
  const { spectators, watchers } = useTable().presence;
  const onlyWatching = watchers.filter(({ player }) => !waitlist.some((waiter) => waiter.player === player));
  return <><div class="entry room-audience">
    <Icon name="eye" />
    <Switch
      label={t("host.spectators")}
      hint={spectators ? t("live.watching", { count: spectators }) : undefined}
      value={spectators_allowed}
      onChange={(on) => send({ type: "table.configure", table, spectators: on })}
    />
  </div>
  {onlyWatching.map(
    ({ player, name }) => <div class="entry" key={player}>
      <Avatar name={name} player={player} />
      <bdi class="entry-text"><span class="clipped">{name}</span><small class="muted">{t("host.watcher")}</small></bdi>
      <button
        class="button icon quiet"
        aria-label={t("host.watcher.remove", { name })}
        onClick={() => removeSpectator(table, player, name)}
      >
        <Icon name="leave" />
      </button>
    </div>,
  )}</>;
}

async function removeSpectator(table: string, player: string, name: string) {
  const question = { title: t("seat.kick.title", { name }), text: t("host.watcher.text"), action: t("seat.kick"), danger: true };
  if (await confirm(question)) send({ type: "table.remove_spectator", table, player });
}

/** For a spectator who came by an invitation: the way back to it, to ask for a seat or join the line. */
function AskToPlay({ snapshot }: { snapshot: Snapshot }) {
  const invite = inviteTo(snapshot);
  const asking = seatsToAskFor(snapshot).length > 0;
  if (!invite || listsMe(snapshot) || !(asking || mayWait(snapshot))) return null;
  const label = t(asking ? "invite.ask_any" : "waitlist.join");
  return <a class="button icon" href={`/j/${invite}`} aria-label={label} title={label}>
    <Icon name="plus" />
  </a>;
}

function People({ snapshot, onSeat }: { snapshot: Snapshot; onSeat(seat: number): void }) {
  const others = snapshot.seats.flatMap((person, seat) => (person && hasMenu(snapshot, seat) ? [{ person, seat }] : []));
  if (!others.length) return null;
  return <div class="entries">
    {others.map(
      ({ person, seat }) => <button class="entry" onClick={() => onSeat(seat)}>
        <Avatar name={person.name} player={person.player} />
        <bdi class="entry-text"><span class="clipped">{nameOf(person)}</span></bdi>
        <Icon name="next" />
      </button>,
    )}
  </div>;
}
