/** This browser's subscription, kept in step with the server's copy of it. */

import type { NoticeKind, Subscribe } from "../protocol";
import { bring } from "../app/lazy";
import { locale, t } from "../i18n/index";
import { api, signedApi } from "../net/api";
import { connection, identify } from "../net/connection";
import { toast } from "../ui/toast";
import { choices, choose, kindsOn } from "./on-demand";

bring({ styles: ["push/push.css"], strings: ["push"] });

export const USUAL_KINDS: NoticeKind[] = ["invitation", "call", "fixture", "table"];

/** Each change waits for the one before, so that the server ends with the last. */
let changing: Promise<unknown> = Promise.resolve();

function inTurn(change: () => Promise<unknown>) {
  return (changing = changing.then(change, change));
}

async function subscribe(kinds: NoticeKind[]) {
  const { pushManager } = await navigator.serviceWorker.ready;
  const { subscription: known } = await signedApi("GET /api/me/push");
  let held = await pushManager.getSubscription();
  if (!known || !held) {
    // One that the server has dropped is dead, or another player's, or made with another key.
    await held?.unsubscribe();
    const { key } = await api("GET /api/push");
    held = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  }
  const { endpoint, keys } = held.toJSON() as unknown as Subscribe;
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  await signedApi("PUT /api/me/push", { body: { endpoint, keys, kinds, language: locale.value.language, time_zone } });
}

async function unsubscribe() {
  await signedApi("DELETE /api/me/push");
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

/**
 * Call it from a tap: only then will a browser ask for permission. It says why if it fails.
 * @returns Whether the browser now gets just these.
 */
export async function getOnly(kinds: NoticeKind[]): Promise<boolean> {
  if (kinds.length && (await Notification.requestPermission()) !== "granted") {
    toast(t(Notification.permission === "denied" ? "push.denied" : "push.unanswered"));
    // Whatever offers notices looks at the permission again.
    choices.set({});
    return false;
  }
  try {
    await identify();
    await inTurn(() => (kinds.length ? subscribe(kinds) : unsubscribe()));
  } catch {
    toast(t("push.failed"));
    return false;
  }
  choose({ player: connection.value.me?.player, kinds });
  return true;
}

/** The player and the language that it was last done for. */
let done = "";

/** A browser may change its endpoint between visits. */
function keepUp() {
  const { link, me } = connection.value;
  const on = link === "open" && kindsOn().length > 0;
  const subscription = me ? `${me.player} ${locale.value.language}` : "";
  if (on && subscription !== done) inTurn(() => subscribe(kindsOn())).catch(() => (done = ""));
  if (on || !me) done = subscription;
}

connection.listen(keepUp);
locale.listen(keepUp);
keepUp();
