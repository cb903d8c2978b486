/** Push notices, as far as the first screen knows of them. The rest is fetched for those who can use it. */

import type { NoticeKind } from "../protocol";
import { whole } from "../app/lazy";
import { navigate } from "../app/router";
import { recall, remember, whenAnotherTabWrites } from "../app/storage";
import { Store, useStore } from "../app/store";
import { connection, onFrame, send } from "../net/connection";
import { useEffect, useState } from "../view";

/** A screen that offers notices, named by the kind that is useful there. */
export type Occasion = Exclude<NoticeKind, "fixture">;

interface Choices {
  /** Who turned notices on in this browser. Whoever uses it next is asked for themselves. */
  player: string | null;
  kinds: NoticeKind[];
  declined: Occasion[];
}

const stored = (): Choices => ({ player: null, kinds: [], declined: [], ...(recall("push") as Partial<Choices> | null) });

export const choices = new Store(stored());

export function choose(changes: Partial<Choices>) {
  choices.set(changes);
  remember("push", choices.value);
}

whenAnotherTabWrites("push", () => choices.set(stored()));

/** Plain http has none of these, and nor has an iPhone until the site is on its home screen. */
export const canPush = () => "serviceWorker" in navigator && "PushManager" in window && "Notification" in window;

/** The kinds that this browser gets for its present player. */
export function kindsOn(): NoticeKind[] {
  const on = canPush() && Notification.permission === "granted" && choices.value.player === connection.value.me?.player;
  return on ? choices.value.kinds : [];
}

const fetchParts = () => whole(import("./parts"));

// It keeps the subscription up to date from then on.
onFrame(({ type }) => void (type === "welcome" && kindsOn().length && fetchParts().catch(() => {})));

// Every page says so, with notices or without: a forgotten tab must not keep them from the player's phone.
const tellVisibility = () => send({ type: "page.visibility", hidden: document.hidden }, { quiet: true });
document.addEventListener("visibilitychange", tellVisibility);

/** Which socket is open. The server takes each new one to be in sight. */
let socket: number | null = null;
connection.listen(() => {
  const { link, moves } = connection.value;
  const before = socket;
  socket = link === "open" ? moves : null;
  if (socket !== before && document.hidden) tellVisibility();
});

// A notice was tapped while this page was open.
navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<{ open: string }>) => navigate(data.open));

/** Offers notices where they would be useful. The browser asks its own question only after a yes. */
export function PushOffer({ occasion }: { occasion: Occasion }) {
  const { declined, player } = useStore(choices);
  const { me } = useStore(connection);
  const [parts, setParts] = useState<typeof import("./parts") | null>(null);
  // Someone who has been to the settings has chosen, but for the daily deals, which start off.
  const chosen = occasion === "daily" ? kindsOn().includes("daily") : player === me?.player;
  const wanted = me !== null && canPush() && Notification.permission !== "denied" && !chosen && !declined.includes(occasion);
  useEffect(() => void (wanted && fetchParts().then(setParts, () => {})), [wanted]);
  return wanted && parts ? <parts.Offer occasion={occasion} /> : null;
}
