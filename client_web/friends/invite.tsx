/** Inviting a friend to a Dúo party or to a private table, making either if need be. */

import type { InvitedTo } from "../protocol";
import type { Someone } from "./lists";
import { serverNow } from "../app/clock";
import { navigate } from "../app/router";
import { Store, useStore } from "../app/store";
import { chosenMode } from "../home/mode";
import { t } from "../i18n/index";
import { openTable, placeToGiveUp, report } from "../lobby/entering";
import { command } from "../net/connection";
import { friends } from "../net/friends";
import { lobby, partner } from "../net/lobby";
import { table, useTable } from "../net/table";
import { useCountdown } from "../ui/countdown";
import { confirm } from "../ui/dialog";
import { asPlayer, useFriendList } from "./lists";
import { tellReach } from "./reach";
import { Row, RowButton } from "./row";

/** After this a friend who has not answered can be invited again. */
const AGAIN_AFTER_MS = 30_000;

/** Until when each friend, by id, counts as just invited. */
const invited = new Store(({} as Record<string, number>));

friends.listen(({ news }) => news?.cause?.reason === "declined" && invited.set({ [news.cause.player]: 0 }));

export const atPrivateTable = () => Boolean(table.value.snapshot?.invite);

/** @returns False if the player would rather keep their partner. */
async function haveParty(): Promise<boolean> {
  const present = partner();
  if (present) {
    const text = t("friends.invite.switch", { name: present.name });
    if (!(await confirm({ title: t("friends.invite.party"), text, action: t("friends.invite"), danger: true }))) return false;
    // The partner may have left, or been replaced, while the question was open.
    const now = partner();
    if (now && now.player !== present.player) return haveParty();
    if (now) await command({ type: "party.leave" });
  }
  if (!lobby.value.party) await command({ type: "party.create" });
  return true;
}

/** @returns False if the player would rather keep their seat. */
async function haveTable(): Promise<boolean> {
  if (atPrivateTable()) return true;
  const place = await placeToGiveUp();
  if (place) await openTable({ rules: { mode: chosenMode() } }, place);
  return place !== null;
}

export async function invite({ player, name }: Someone, to: InvitedTo, seat?: number) {
  try {
    if (!(await (to === "party" ? haveParty() : haveTable()))) return;
    await asPlayer("POST /api/me/friends/{player}/invitation", { player, body: { to, seat } });
    invited.set({ [player]: serverNow() + AGAIN_AFTER_MS });
    if (to === "party" && location.pathname !== "/party") navigate("/party");
    void tellReach({ player, name }, to, seat);
  } catch (failure) {
    report(failure);
  }
}

type InviteButtonProps = { who: Someone; to: InvitedTo; seat?: number; label?: string };

export function InviteButton({ who, to, seat, label = t("friends.invite") }: InviteButtonProps) {
  const done = useCountdown(useStore(invited)[who.player] || null) > 0;
  return <RowButton
    who={who}
    label={done ? t("friends.invited") : label}
    look={done ? "quiet" : ""}
    done={done}
    onClick={() => invite(who, to, seat)}
  />;
}

/** The friends who are not here yet, those online first, for a party's or a table's own screen. */
export function InviteFriends({ to, seat }: { to: InvitedTo; seat?: number }) {
  const list = useFriendList(true).data;
  const { snapshot } = useTable();
  const here = to === "table" ? snapshot?.seats : [];
  const others = list?.friends.filter(({ player }) => !here?.some((one) => one?.player === player));
  if (!others?.length) return null;
  return <section class="entries contacts-few" aria-label={t("friends.title")}>
    {others.map(
      (who) => <Row key={who.player} who={who} activity={who.activity} note={t(`friends.activity.${who.activity}`)}>
        <InviteButton who={who} to={to} seat={seat} />
      </Row>,
    )}
  </section>;
}
