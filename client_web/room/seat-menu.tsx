/** What may be done about one seat: by anyone seated, and by the host. */

import type { Request, Snapshot } from "../protocol";
import type { IconName } from "../ui/icon";
import { prefer, usePreferences } from "../app/preferences";
import { InviteFriends } from "../friends/on-demand";
import { RelationActions } from "../friends/relation";
import { t } from "../i18n/index";
import { ReportEntry } from "../moderation/report-entry";
import { send } from "../net/connection";
import { isHidden } from "../net/hidden-names";
import { table as followed } from "../net/table";
import { Action } from "../ui/action";
import { Dialog, confirm } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { Share } from "../ui/share";
import { toast } from "../ui/toast";
import { useLayoutEffect, useState } from "../view";
import { nameOf } from "./ring";

export const BOTS = ["simple", "club", "maestro"] as const;

export function SeatMenu({ snapshot, seat, onClose }: { snapshot: Snapshot; seat: number; onClose(): void }) {
  const { table, you, seats, traits, invite } = snapshot;
  const { muted } = usePreferences();
  const [inviting, setInviting] = useState(false);
  const person = seats[seat];
  const hosting = you !== null && you === snapshot.host;
  const waiting = snapshot.status === "waiting";
  const partner = you !== null && traits.sides[seat] === traits.sides[you];
  const title = person ? nameOf(person) : t("seat.number", { number: seat + 1 });

  // The menu is about a person, so it closes if the seat changes hands.
  const occupant = person ? (person.player ?? "bot") : null;
  const [opened] = useState(occupant);
  useLayoutEffect(() => void (occupant !== opened && onClose()), [occupant]);

  const action = (icon: IconName, label: string, message: Request) =>
    <Action icon={icon} label={label} onClick={() => (send(message), onClose())} />;

  function reserve() {
    send({ type: "table.reserve", table, seat });
    setInviting(true);
  }
  async function kick() {
    onClose();
    const text = t(waiting ? "seat.kick.text" : "seat.kick.playing");
    const question = { title: t("seat.kick.title", { name: title }), text, action: t("seat.kick"), danger: true };
    if (!(await confirm(question))) return;
    const now = followed.value.snapshot;
    const sitting = now?.table === table ? now.seats.findIndex((there) => there?.player === occupant) : -1;
    if (sitting < 0) toast(t("seat.kick.gone", { name: title }));
    else if (now?.you !== now?.host) toast(t("error.not_host"));
    else send({ type: "table.kick", table, seat: sitting, occupant });
  }

  /** The place on the host's side that is best given up: a free one, then a bot's. */
  function pairing() {
    const mine = [...seats.keys()].filter((other) => other !== you && traits.sides[other] === traits.sides[you ?? 0]);
    const other = mine.find((one) => !seats[one]) ?? mine.find((one) => seats[one]?.bot) ?? mine[0];
    return other !== undefined && action("pair", t("seat.make_partner"), { type: "table.swap", table, seat, other });
  }

  const vacancy = () => [
    hosting &&
      <Action icon="share" label={t(partner ? "seat.invite_partner" : "seat.invite")} onClick={reserve} />,
    hosting && snapshot.reserved === seat && action("close", t("seat.release"), { type: "table.reserve", table, seat: null }),
    (hosting || snapshot.reserved !== seat) && action("user", t("seat.sit"), { type: "table.sit", table, seat }),
  ];
  const bots = () =>
    BOTS.filter((bot) => bot !== person?.bot).map((bot) =>
      action("bot", t("seat.add_bot", { level: t(`bot.${bot}`) }), { type: "table.add_bot", table, seat, bot }),
    );
  const swaps = () =>
    seats.map((there, other) => {
      const name = there ? nameOf(there) : t("seat.number", { number: other + 1 });
      const label = t(there ? "seat.swap" : "seat.move", { name });
      return other !== seat && action("swap", label, { type: "table.swap", table, seat, other });
    });
  const someoneElse = (player: string) => [
    <a class="entry" href={`/p/${player}`}><Icon name="user" />{t("seat.profile")}</a>,
    <Action
      icon="mute"
      label={t(muted.includes(player) ? "seat.unmute" : "seat.mute")}
      onClick={() => prefer({ muted: muted.includes(player) ? muted.filter((id) => id !== player) : [...muted, player] })}
    />,
    <RelationActions who={{ player, name: title }} onChosen={onClose} />,
    <ReportEntry subject={{ kind: "player", id: player, name: title, table }} onChosen={onClose} />,
    hosting && action("crown", t("seat.pass_host"), { type: "table.pass_host", table, seat, occupant }),
    hosting && <Action icon="leave" label={t("seat.kick")} perilous onClick={kick} />,
  ];

  if (inviting && !person) {
    return <Dialog title={t(partner ? "seat.invite_partner" : "seat.invite")} onClose={onClose}>
      <p>{t("seat.invite.text")}</p>
      <Share path={`/j/${invite}?seat=${seat}`} message={t(partner ? "share.partner" : "share.table")} />
      <InviteFriends to="table" seat={seat} />
    </Dialog>;
  }
  return <Dialog title={title} onClose={onClose}>
    <div class="entries">
      {waiting && !person && vacancy()}
      {hosting && waiting && person && !partner && pairing()}
      {hosting && waiting && !person?.player && bots()}
      {hosting && waiting && person && swaps()}
      {hosting && waiting && person?.bot && action("close", t("seat.remove_bot"), { type: "table.kick", table, seat, occupant })}
      {person?.player && seat !== you && someoneElse(person.player)}
    </div>
  </Dialog>;
}

/** Whether the menu would offer this viewer anything. */
export function hasMenu({ seats, you, host, status, reserved }: Snapshot, seat: number) {
  const person = seats[seat];
  if (person?.player && seat !== you) return !isHidden(person);
  return status === "waiting" && you !== null && (you === host || (!person && seat !== reserved));
}
