/** `/j/:invite`: who is at the table and how they play, before sitting down. */

import type { Invitation } from "../protocol";
import { useGuestName } from "../account/name";
import { bring } from "../app/lazy";
import { address, navigate } from "../app/router";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { placeToGiveUp, report, takeSeat } from "../lobby/entering";
import { connection } from "../net/connection";
import { askForSeat, latecomer } from "../net/latecomer";
import { Refusal } from "../net/refusal";
import { isMe, isQueued, useLobby } from "../net/lobby";
import { holdsMe, useTable } from "../net/table";
import { useInvitation } from "../net/use-api";
import { HouseRules } from "../rules/summary";
import { Tile } from "../tiles/tile";
import { Form } from "../ui/form";
import { Icon } from "../ui/icon";
import { Notice } from "../ui/notice";
import { Awaiting, Page } from "../ui/page";
import { useEffect, useRef, useState } from "../view";
import { codeIn } from "./code";
import { keepInvite, mayWait, seatsToAskFor, seatsToTake } from "./offer";
import { Ring, nameOf } from "./ring";
import { joinWaitlist } from "./waitlist";

bring({ styles: ["room/room.css"] });

const wasRemoved = ({ removed }: Invitation) => removed.some((player) => isMe({ player }));

export function InvitationScreen({ invite }: { invite: string }) {
  const code = codeIn(invite) || "0";
  const answer = useInvitation("GET /api/invites/{invite}", { invite: code });
  const invitation = answer.data;
  const { snapshot } = useTable();
  useStore(connection);
  const table = invitation?.table;
  useEffect(() => void (invitation && keepInvite(invitation, code)), [table, code]);
  if (answer.gone) return <Notice title={t("invite.gone")} text={t("invite.gone.text")} />;
  const watching =
    invitation?.spectators_allowed &&
    !holdsMe(snapshot) &&
    !wasRemoved(invitation) &&
    <a class="button" href={`/t/${table}`}><Icon name="eye" />{t("invite.watch")}</a>;
  return <Page title={t("invite.title")} class="wide" tools={watching}>
    {invitation
      ? <Offer code={code} invitation={invitation} reload={answer.reload} />
      : <Awaiting answer={answer} />}
  </Page>;
}

function Offer({ code, invitation, reload }: { code: string; invitation: Invitation; reload(): void }) {
  const { me } = useStore(connection);
  const { snapshot } = useTable();
  const request = useStore(latecomer).asked;
  const asked = request?.table === invitation.table ? request : null;
  const name = useGuestName();
  useLobby();
  const [picked, setPicked] = useState<number | null>(null);
  const inLink = address.value.query.get("seat");
  const named = inLink ? Number(inLink) : null;
  const free = seatsToTake(invitation, named);
  // Someone who has seen one seat's tiles may only return to that seat.
  const own = me ? invitation.dealt_to[me.player] : undefined;
  const open = free.length ? free : seatsToAskFor(invitation).filter((seat) => own === undefined || seat === own);
  const choices = [free.length ? null : (asked?.seat ?? null), picked, named, invitation.reserved, ...open];
  const seat = choices.find((choice) => choice !== null && open.includes(choice)) ?? null;
  const host = invitation.host === null ? null : invitation.seats[invitation.host];
  const choosing = free.length > 0 || !asked;

  const seated =
    (snapshot?.table === invitation.table && snapshot.you !== null) ||
    [...invitation.seats, ...invitation.waitlist].some((person) => person?.player && person.player === me?.player);
  useEffect(() => {
    if (seated) navigate(`/t/${invitation.table}`, { replace: true });
  }, [seated]);
  useEffect(() => () => void (asked && reload()), [asked]);

  // The table may change, or the screen go, while the player is asked about their present seat.
  const offer = useRef<{ free: number[]; open: number[] } | null>(null);
  offer.current = { free, open };
  useEffect(() => () => void (offer.current = null), []);

  async function sit() {
    const place = await placeToGiveUp();
    const now = offer.current;
    if (!place || !now || seat === null) return;
    // With no seat named, several who open the link at once each get one.
    const anySeat = free.length > 0 && now.free.length > 0 && seat !== picked && seat !== named;
    if (!anySeat && !now.open.includes(seat)) throw new Refusal({ code: "seat_taken" });
    await name.apply();
    try {
      if (now.free.length) await takeSeat(code, anySeat ? null : seat, place);
      else await askForSeat(code, seat, place);
    } catch (failure) {
      reload();
      throw failure;
    }
  }
  async function wait() {
    await name.apply();
    await joinWaitlist(code);
    navigate(`/t/${invitation.table}`, { replace: true });
  }
  const queueing = !free.length && !asked && mayWait(invitation) && !holdsMe(snapshot) && !isQueued() && !wasRemoved(invitation);
  const { length: count } = invitation.waitlist;
  const asking = invitation.status === "waiting" ? "invite.kept" : "invite.begun";
  const state = seat === null ? "invite.full" : free.length ? "invite.pick" : asking;
  return <div class="stack columns">
    <div class="stack">
      <p class="room-lead">{host && t("invite.from", { name: nameOf(host) })}</p>
      <Ring
        table={invitation}
        chosen={seat}
        onSeat={(place) => choosing && open.includes(place) && (() => setPicked(place))}
      >
        <Tile tile="6-6" lying />
        <small>{t(state)}</small>
      </Ring>
    </div>
    <div class="stack room-side">
      {(invitation.winner_stays || count > 0) &&
        <p class="centred">{invitation.winner_stays && t("waitlist.on")} {count > 0 && t("waitlist.count", { count })}</p>}
      <HouseRules table={invitation} />
      {queueing && seat === null && <Form action={t("waitlist.join")} docked beside={name.field} onSubmit={wait} />}
      {queueing &&
        seat !== null &&
        invitation.winner_stays &&
        <button class="button" onClick={() => wait().catch(report)}>{t("waitlist.join")}</button>}
      {seat !== null &&
        choosing &&
        <Form action={t(free.length ? "invite.sit" : "invite.ask")} docked beside={name.field} onSubmit={sit} />}
    </div>
  </div>;
}
