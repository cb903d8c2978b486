/** What the player's table, or the one where they ask to sit, needs of them on any screen. */

import type { Snapshot } from "../protocol";
import { whole } from "../app/lazy";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { placeToGiveUp, report } from "../lobby/entering";
import { askForSeat, latecomer, onSeatRefused, withdraw } from "../net/latecomer";
import { holdsMe, isMyTurn, listsMe, useTable } from "../net/table";
import { useInvitation } from "../net/use-api";
import { Call, SecondsLeft } from "../ui/call";
import { useWhileOffered } from "../ui/dialog";
import { Icon } from "../ui/icon";
import { toast } from "../ui/toast";
import { useEffect, useState } from "../view";
import { seatsToAskFor } from "./offer";

onSeatRefused((reason) => toast(t(`asked.${reason}`)));

export function SeatCalls({ path }: { path: string }) {
  const { snapshot } = useTable();
  const [loaded, setLoaded] = useState<typeof import("./seated") | null>(null);
  useEffect(() => {
    // A failure shows when the table is opened.
    if (snapshot && !loaded) whole(import("./seated")).then(setLoaded, () => {});
  }, [snapshot]);
  if (loaded && snapshot && listsMe(snapshot)) return <loaded.WaitlistCall snapshot={snapshot} path={path} />;
  if (!snapshot || snapshot.you === null) return null;
  return <>
    {holdsMe(snapshot) && path !== `/t/${snapshot.table}` && <WayBack snapshot={snapshot} />}
    {loaded && <loaded.Seated snapshot={snapshot} path={path} />}
  </>;
}

function WayBack({ snapshot }: { snapshot: Snapshot }) {
  const { table, seats, you, deadline, status } = snapshot;
  const mine = isMyTurn(snapshot);
  const away = status === "playing" && you !== null && seats[you]?.away;
  return <a class={`button way-back ${mine || away ? "danger" : "primary"}`} href={`/t/${table}`}>
    <Icon name={mine ? "clock" : "play"} />
    <span aria-live="polite">{t(mine ? "turn.yours" : away ? "turn.away" : "resume.table")}</span>
    {mine && <SecondsLeft until={deadline} />}
    {(mine || away) && <span class="sr-only">{t("resume.table")}</span>}
  </a>;
}

export function LatecomerCall() {
  const { asked, offered } = useStore(latecomer);
  if (asked) {
    return <Call key="asked" text={t("asked.waiting")} until={asked.until}>
      <button class="button quiet" onClick={withdraw}>{t("cancel")}</button>
    </Call>;
  }
  return offered && <OtherSeatCall key={offered.invite} {...offered} />;
}

/** Offers another seat for as long as it can still be asked for. */
function OtherSeatCall({ invite, seat }: { invite: string; seat: number }) {
  const { data, gone } = useInvitation("GET /api/invites/{invite}", { invite });
  const lapsed = gone || Boolean(data && !seatsToAskFor(data).includes(seat));
  useEffect(() => void (lapsed && withdraw()), [lapsed]);
  const whileOffered = useWhileOffered(seat);
  async function ask() {
    const place = await placeToGiveUp();
    if (!place) return;
    withdraw();
    await askForSeat(invite, seat, place);
  }
  return <Call key="offered" text={t("asked.other")}>
    <button class="button quiet" onClick={withdraw}>{t("not_now")}</button>
    <button class="button primary" onClick={() => whileOffered(ask()).catch(report)}>{t("asked.other.action")}</button>
  </Call>;
}
