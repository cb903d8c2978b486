/** The line for a seat at a private table: who waits, who sits next, and the tally of each pair. */

import type { Snapshot, WaiterInfo } from "../protocol";
import type { IconName } from "../ui/icon";
import { bring } from "../app/lazy";
import { t, tFor } from "../i18n/index";
import { report } from "../lobby/entering";
import { command, send } from "../net/connection";
import { isMe, isQueued } from "../net/lobby";
import { listsMe, table as followed } from "../net/table";
import { Avatar } from "../ui/avatar";
import { Call } from "../ui/call";
import { Dialog, confirm } from "../ui/dialog";
import { Switch } from "../ui/form";
import { Icon } from "../ui/icon";
import { useState } from "../view";
import { inviteTo, mayWait, seatsToTake } from "./offer";

bring({ styles: ["ui/page.css", "room/waitlist.css"], strings: ["waitlist"] });

export const joinWaitlist = (invite: string) => command({ type: "table.join_waitlist", invite });

export async function leaveWaitlist({ table }: Snapshot) {
  const question = { title: t("waitlist.leave.title"), text: t("waitlist.leave.text"), action: t("waitlist.leave"), danger: true };
  const sure = await confirm(question);
  // Their turn may have come while the question was open, and then there is nothing to leave.
  if (sure && listsMe(followed.value.snapshot)) send({ type: "table.leave_waitlist", table, id: "leave_waitlist" });
  return sure;
}

export function WinnerStaysSwitch({ snapshot: { table, winner_stays } }: { snapshot: Snapshot }) {
  return <div class="entry room-audience">
    <Icon name="trophy" />
    <Switch
      label={t("waitlist.rule")}
      hint={t("waitlist.rule.hint")}
      value={winner_stays}
      onChange={(on) => send({ type: "table.configure", table, winner_stays: on })}
    />
  </div>;
}

export function Waitlist({ snapshot }: { snapshot: Snapshot }) {
  const { waitlist, winner_stays } = snapshot;
  if (!waitlist.length) return null;
  return <section class="stack waitlist" aria-label={t("waitlist.title")}>
    <h2>{t("waitlist.title")}</h2>
    <p class="muted">{t(winner_stays ? "waitlist.on" : "waitlist.off")}</p>
    <ol class="entries">
      {waitlist.map((waiter, place) => <Waiter key={waiter.player} snapshot={snapshot} waiter={waiter} place={place + 1} />)}
    </ol>
  </section>;
}

function Waiter({ snapshot, waiter, place }: { snapshot: Snapshot; waiter: WaiterInfo; place: number }) {
  const { table, waitlist, you, host, status, traits } = snapshot;
  const { player, name } = waiter;
  const partnerOf = (one: WaiterInfo) =>
    waitlist.find((other) => other.player === one.partner && other.partner === one.player);
  const [me, partner] = [waitlist.find(isMe), partnerOf(waiter)];
  const [asked, asking] = [me?.partner === player, Boolean(me) && waiter.partner === me?.player];
  const note = [
    waiter.away && status !== "playing" && t("waitlist.away"),
    partner ? t("waitlist.with", { name: partner.name }) : asking ? t("waitlist.asking") : asked && t("waitlist.asked"),
  ].find(Boolean);

  const button = (label: string, look: string, onClick: () => unknown, icon?: IconName) =>
    <button class={`button ${look}`} aria-label={`${label}: ${name}`} onClick={onClick}>{icon ? <Icon name={icon} /> : label}</button>;
  const pairUp = (wanted: string | null) => () => send({ type: "table.pair_up", table, partner: wanted });
  function action() {
    if (you !== null && you === host) {
      return button(t("waitlist.remove"), "icon quiet", () => send({ type: "table.leave_waitlist", table, player }), "close");
    }
    if (me === waiter) return button(t("waitlist.leave"), "icon quiet", () => leaveWaitlist(snapshot), "leave");
    if (!me || new Set(traits.sides).size === traits.sides.length) return null;
    if (asked) return button(t("waitlist.unpair"), "quiet", pairUp(null));
    return !partner && button(t("waitlist.pair"), asking ? "primary" : "quiet", pairUp(player));
  }
  return <li class={`entry ${me === waiter ? "mine" : ""}`}>
    <b class="waitlist-place" aria-hidden="true">{place}</b>
    <Avatar name={name} player={player} />
    <span class="entry-text"><bdi class="clipped">{name}</bdi>{note && <small class="muted">{note}</small>}</span>
    {action()}
  </li>;
}

export function PairTallies({ snapshot: { pairs, rules } }: { snapshot: Snapshot }) {
  if (!pairs.length) return null;
  const lisas = pairs.some((pair) => pair.lisas);
  return <table class="pair-tallies">
    <thead>
      <tr>
        <th scope="col">{t("waitlist.tally")}</th>
        <th scope="col">{t("waitlist.tally.wins")}</th>
        <th scope="col">{t("waitlist.tally.losses")}</th>
        {lisas && <th scope="col">{tFor(rules.mode, "table.lisas")}</th>}
      </tr>
    </thead>
    <tbody>
      {pairs.map(
        (pair) => <tr class={pair.players.some((one) => one.player && isMe({ player: one.player })) ? "mine" : ""}>
          <th scope="row">{pair.players.map(({ player, name }, at) => <>{at > 0 && " · "}<bdi>{player ? name : t("waitlist.bot")}</bdi></>)}</th>
          <td>{pair.wins}</td>
          <td>{pair.losses}</td>
          {lisas && <td>{pair.lisas}</td>}
        </tr>,
      )}
    </tbody>
  </table>;
}

/** The seated people whose asking starts the next match: those who stay or, if none does, all. */
export function mustAsk({ seats, next_seats }: Snapshot) {
  const people = seats.filter((seat) => seat?.player);
  const staying = people.filter((seat) => next_seats.includes(seat?.player ?? null));
  return staying.length ? staying : people;
}

/** Under a match's result: who gets up and who sits down. */
export function UpNext({ snapshot: { seats, waitlist, next_seats } }: { snapshot: Snapshot }) {
  if (!next_seats.length) return null;
  const rising = seats.flatMap((seat) => (seat?.player && !next_seats.includes(seat.player) ? [seat] : []));
  const sitting = waitlist.filter(({ player }) => next_seats.includes(player));
  const line = (label: string, people: { name: string }[]) =>
    people.length > 0 && <p><span>{label}</span> <b>{people.map(({ name }, at) => <>{at > 0 && " · "}<bdi>{name}</bdi></>)}</b></p>;
  return <div class="up-next" role="status">
    {line(t("waitlist.sitting", { count: sitting.length }), sitting)}{line(t("waitlist.rising"), rising)}
  </div>;
}

/** For a spectator who came by the table's link, once it has no free seat. */
export function JoinButton({ snapshot, look = "" }: { snapshot: Snapshot; look?: string }) {
  const invite = inviteTo(snapshot);
  if (snapshot.you !== null || isQueued()) return null;
  if (!invite || snapshot.waitlist.some(isMe) || seatsToTake(snapshot).length || !mayWait(snapshot)) return null;
  return <button class={`button ${look}`} onClick={() => joinWaitlist(invite).catch(report)}>{t("waitlist.join")}</button>;
}

/** The player's place in the line, above every screen. */
export function WaitlistCall({ snapshot, path }: { snapshot: Snapshot; path: string }) {
  const [open, setOpen] = useState(false);
  const { table, waitlist, next_seats } = snapshot;
  const place = waitlist.findIndex(isMe);
  const next = next_seats.includes(waitlist[place].player);
  const suitor = waitlist.find(({ partner, player }) => partner === waitlist[place].player && player !== waitlist[place].partner);
  const text = next ? t("waitlist.next") : suitor ? t("waitlist.suitor", { name: suitor.name }) : t("waitlist.place", { place: place + 1 });
  const here = path === `/t/${table}`;
  return <>
    <Call text={text}>
      {here
        ? <button class="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>{t("waitlist.see")}</button>
        : <a class="button primary" href={`/t/${table}`}>{t("waitlist.back")}</a>}
    </Call>
    {open &&
      here &&
      <Dialog title={t("waitlist.table")} onClose={() => setOpen(false)}>
        <div class="stack"><Waitlist snapshot={snapshot} /><PairTallies snapshot={snapshot} /></div>
      </Dialog>}
  </>;
}
