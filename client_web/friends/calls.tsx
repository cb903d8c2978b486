/** Friends' invitations, above whatever screen is open, and a passing line for what else they do. */

import type { FriendInvitation, FriendNews } from "../protocol";
import { serverNow } from "../app/clock";
import { navigate } from "../app/router";
import { t } from "../i18n/index";
import { joinParty, placeToGiveUp, report, takeSeat } from "../lobby/entering";
import { useLobby } from "../net/lobby";
import { Refusal } from "../net/refusal";
import { useTable } from "../net/table";
import { Call } from "../ui/call";
import { useCountdown } from "../ui/countdown";
import { useWhileOffered } from "../ui/dialog";
import { toast } from "../ui/toast";
import { useEffect } from "../view";
import { asPlayer } from "./lists";
import { UnreachedCall } from "./reach";

const answer = ({ player }: FriendInvitation, accept: boolean) =>
  asPlayer("POST /api/me/invitations/{player}", { player, body: { accept } });

/** @returns False if the player would rather stay where they are. */
async function go({ to, code, seat }: FriendInvitation): Promise<boolean> {
  if (to === "party") {
    const joined = await joinParty(code);
    if (joined) navigate("/party");
    return joined;
  }
  const place = await placeToGiveUp();
  if (!place) return false;
  await takeSeat(code, seat, place).catch((failure) => {
    if (!(failure instanceof Refusal && ["table_full", "seat_taken"].includes(failure.code))) throw failure;
    // Its own page offers what is left: another seat, a bot's, the line, or watching.
    navigate(`/j/${code}`);
  });
  return true;
}

async function accept(invitation: FriendInvitation) {
  const settled = await go(invitation).catch((failure) => {
    if (!(failure instanceof Refusal && ["not_found", "party_full"].includes(failure.code))) throw failure;
    toast(t("friends.invitation.gone", { name: invitation.name }));
    return true;
  });
  if (settled) await answer(invitation, true);
}

/** One invitation at a time, the oldest first, so that the buttons stay under the finger. */
export function InvitationCalls({ news }: { news: FriendNews }) {
  const { cause } = news;
  useEffect(() => void (cause && toast(t(`friends.news.${cause.reason}`, { name: cause.name }))), [news]);
  const there = [useLobby().party?.code, useTable().snapshot?.invite];
  // One that was followed by its link must not come back when the player gets up.
  const followed = news.invitations.find(({ code }) => there.includes(code));
  useEffect(() => void (followed && answer(followed, true).catch(() => {})), [followed?.code]);
  const standing = news.invitations.filter(({ code, until }) => until > serverNow() && !there.includes(code));
  const [first] = standing.sort((one, other) => one.until - other.until);
  useCountdown(first?.until ?? null);
  const whileOffered = useWhileOffered(first?.code);
  if (!first) return <UnreachedCall />;
  return <Call key={first.player} text={t(`friends.invitation.${first.to}`, { name: first.name })}>
    <button class="button quiet" onClick={() => answer(first, false).catch(report)}>{t("not_now")}</button>
    <button class="button primary" onClick={() => whileOffered(accept(first)).catch(report)}>{t("friends.invitation.accept")}</button>
  </Call>;
}
