/** Something that needs the player, shown above whatever screen they are on. */

import type { Children } from "../view";
import { t } from "../i18n/index";
import { useCountdown } from "./countdown";

/** The children are its buttons. `until` is the server's time at which it lapses. */
export function Call({ text, until = null, children }: { text: string; until?: number | null; children?: Children }) {
  return <div class="call">
    <p><span role="alert">{text}</span> <SecondsLeft until={until} /></p>
    <div class="call-actions">{children}</div>
  </div>;
}

export function SecondsLeft({ until }: { until: number | null }) {
  const count = Math.ceil(useCountdown(until) / 1000);
  return until === null ? null : <span class="call-clock" role="timer">{t("seconds", { count })}</span>;
}
