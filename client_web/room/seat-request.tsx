/** A latecomer's request for a seat, as the host sees it. It is no dialog: their clock may be running. */

import type { Snapshot } from "../protocol";
import { serverNow } from "../app/clock";
import { t } from "../i18n/index";
import { command } from "../net/connection";
import { explain } from "../net/refusal";
import { table as followed } from "../net/table";
import { Call } from "../ui/call";
import { useCountdown } from "../ui/countdown";
import { toast } from "../ui/toast";
import { labelledName, nameOf } from "./ring";

/** The oldest request that stands, in words, with the buttons that answer it. */
function useRequest({ table, latecomers, seats, traits, you, host }: Snapshot) {
  const asking = latecomers.find(({ until }) => until === null || until > serverNow());
  useCountdown(asking?.until ?? null);
  if (!asking || you === null || you !== host) return null;
  const { player, seat } = asking;
  const name = labelledName({ ...asking, bot: null });
  const holder = seats[seat];
  const role = traits.sides[seat] === traits.sides[you] ? "partner" : "rival";
  const answer = (accept: boolean) => async () => {
    try {
      await command({ type: "table.answer", table, player, accept });
      const sat = followed.value.snapshot?.seats.some((sitter) => sitter?.player === player);
      if (accept && !sat) toast(t("host.request.gone", { name }));
    } catch (failure) {
      toast(explain(failure));
    }
  };
  return {
    player,
    text: holder ? t(`host.request.${role}`, { name, seat: nameOf(holder) }) : t(`host.request.${role}.free`, { name }),
    buttons: <>
      <button class="button quiet" onClick={answer(false)}>{t("host.decline")}</button>
      <button class="button primary" onClick={answer(true)}>{t("host.accept")}</button>
    </>,
  };
}

/** Among the notes of a match's screen. */
export function SeatRequest({ snapshot }: { snapshot: Snapshot }) {
  const request = useRequest(snapshot);
  if (!request) return null;
  return <div class="paper stage-note room-request" role="alert" key={request.player}>
    <p>{request.text}</p>
    {request.buttons}
  </div>;
}

/** Above any other screen. */
export function SeatRequestCall({ snapshot }: { snapshot: Snapshot }) {
  const request = useRequest(snapshot);
  return request && <Call key={request.player} text={request.text}>{request.buttons}</Call>;
}
