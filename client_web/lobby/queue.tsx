/** `/queue`: waiting for a match. */

import type { QueueOutlook } from "../protocol";
import { serverNow } from "../app/clock";
import { bring } from "../app/lazy";
import { address, goBack } from "../app/router";
import { recall } from "../app/storage";
import { useStore } from "../app/store";
import { t } from "../i18n/index";
import { connection } from "../net/connection";
import { isMe, leaveQueue, partner, useLobby } from "../net/lobby";
import { PushOffer } from "../push/on-demand";
import { Ring } from "../room/ring";
import { Tile } from "../tiles/tile";
import { Icon } from "../ui/icon";
import { Page } from "../ui/page";
import { useEffect, useRef, useState } from "../view";
import { findMatch, playNowWithBots, practise, report } from "./entering";

bring({ styles: ["lobby/lobby.css"], strings: ["lobby"] });

const OFFER_RAPIDA_AFTER_MS = 60_000;
const TICKET_WITHIN_MS = 500;
const TIPS = 4;
const PAIRS = { sides: [0, 1, 0, 1], clockwise: false };

export function QueueScreen() {
  const { wanted, ticket, outlook, party, found } = useLobby();
  const { me, link } = useStore(connection);
  const [now, setNow] = useState(serverNow);
  const [tip] = useState(() => 1 + Math.floor(Math.random() * TIPS));
  const asked = ticket ?? wanted;
  useEffect(() => {
    // Fetched while there is nothing else to do. A failure shows when the table is opened.
    import("../room/route").then(({ TableScreen }) => TableScreen.preload()).catch(() => {});
    const timer = setInterval(() => setNow(serverNow()), 250);
    return () => clearInterval(timer);
  }, []);
  // The entry before this one may be an earlier search's, which is over too.
  const entry = useStore(address);
  const queuedHere = useRef(false);
  queuedHere.current ||= asked !== null;
  const over = !asked && (queuedHere.current || link === "open" || recall("token") === null);
  useEffect(() => {
    if (!over) return;
    // After a reload the ticket arrives just behind the welcome.
    const timer = setTimeout(goBack, queuedHere.current ? 0 : TICKET_WITHIN_MS);
    return () => clearTimeout(timer);
  }, [over, entry]);
  if (!asked) return <div class="loading" aria-busy="true" />;

  const waited = ticket ? Math.max(0, now - ticket.since) : 0;
  const [minutes, seconds] = [Math.floor(waited / 60_000), Math.floor(waited / 1000) % 60];
  const friend = wanted ? null : partner();
  const seats = [me, null, friend, null].map((person) => (person ? { name: person.name, bot: null } : null));
  const fillIn = ticket?.fill_at ? Math.max(1, Math.ceil((ticket.fill_at - now) / 1000)) : null;
  const offline = link === "lost";
  const ranked = asked.queue === "clasificatoria";
  // Only a party's creator may change its search unasked.
  const mayHurry = !offline && !ranked && ticket && (ticket.alone || isMe(party?.members[0]));
  const slow = !offline && ranked && waited >= OFFER_RAPIDA_AFTER_MS;
  const count = ranked
    ? (found || outlook) && t("queue.matchable", { count: found ? seats.length : outlook?.matchable ?? 0 })
    : ticket && t("queue.waiting", { count: ticket.waiting });
  return (
    <Page title={t(`queue.${asked.queue}`)} class={`wide queue ${slow ? "slow" : ""}`} onBack={leaveQueue}>
      {ranked && <PushOffer occasion="table" />}
      <div class="stack columns">
        <Ring table={{ seats, rules: { mode: asked.mode }, traits: PAIRS, host: null, reserved: null, you: 0 }}>
          <div class="queue-wash" aria-hidden="true">{[0, 1, 2, 3, 4].map(() => <Tile />)}</div>
        </Ring>
        <div class="stack">
          <div class="centred">
            <h2>{t(offline ? "queue.offline" : "resume.queue")}</h2>
            {!offline && <p class="queue-clock sign" role="timer">{minutes}:{`${seconds}`.padStart(2, "0")}</p>}
            <p role="status">{t(`mode.${asked.mode}`)}{!offline && count && ` · ${count}`}</p>
            <p class="muted">
              {offline ? t("queue.offline.text") : fillIn !== null ? t("queue.bots_in", { count: fillIn }) : ranked && !found && missingInWords(outlook, now)}
            </p>
            {ranked && outlook?.out_of_range ? <p class="muted">{t("queue.out_of_range", { count: outlook.out_of_range })}</p> : null}
          </div>
          {slow &&
            <div class="panel stack centred" role="status">
              <p>{t("queue.slow")}</p>
              <button class="button primary" onClick={() => findMatch("rapida", asked.mode, friend ? "together" : "alone")}>{t("queue.rapida")}</button>
            </div>}
          {!slow && <p class="queue-tip"><Icon name="bulb" />{t(`queue.tip.${tip}`)}</p>}
        </div>
      </div>
      <div class="docked queue-actions">
        <button class="button" onClick={leaveQueue}>{t("cancel")}</button>
        {mayHurry && <button class="button primary" onClick={() => playNowWithBots(asked.mode)}>{t("home.bots_now")}</button>}
        {ranked && ticket && !offline && <button class="button primary" onClick={() => practise().catch(report)}>{t("queue.practise")}</button>}
      </div>
    </Page>
  );
}

function missingInWords(outlook: QueueOutlook | null, now: number) {
  if (outlook?.mix_at) return t("queue.mix_in", { count: Math.max(1, Math.ceil((outlook.mix_at - now) / 1000)) });
  if (!outlook?.missing) return t("queue.people_only");
  return outlook.pair_would_do ? t("queue.missing.pair") : t("queue.missing", { count: outlook.missing });
}
