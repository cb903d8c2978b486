/** Minutes and seconds left until a server time. */

import type { Snapshot } from "../protocol";
import { bring } from "../app/lazy";
import { t } from "../i18n/index";
import { useCountdown } from "../ui/countdown";

bring({ styles: ["tournaments/styles/clock.css"], strings: ["fixture"] });

const LOW_MS = 5 * 60_000;

function digits(ms: number) {
  const seconds = Math.ceil(ms / 1000);
  const two = (part: number) => `${part % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

export function TimeLeft({ until, pausedAt = null }: { until: number; pausedAt?: number | null }) {
  const running = useCountdown(pausedAt === null ? until : null);
  return <span class="round-clock" role="timer">{digits(pausedAt === null ? running : Math.max(0, until - pausedAt))}</span>;
}

/** A round's time limit. Once that has passed, it says that the hand in play is the last. */
export function RoundClock({ until, pausedAt = null }: { until: number | null; pausedAt?: number | null }) {
  const running = useCountdown(pausedAt === null ? until : null);
  if (until === null) return null;
  const left = pausedAt === null ? running : until - pausedAt;
  if (left <= 0) return <span class="round-clock over" role="status">{t("fixture.last_hand")}</span>;
  return <span class={`round-clock ${left < LOW_MS ? "low" : ""}`} role="timer">{digits(left)}</span>;
}

/** The line under the tiles at a tournament's table: the round, the table and the time left. */
export function FixtureLine({ snapshot: { fixture, status, paused } }: { snapshot: Snapshot }) {
  if (!fixture || status !== "playing") return null;
  return <p class="fixture-line">
    <span>{t("fixture.where", { round: fixture.round, table: fixture.number })}</span>
    {!paused && <RoundClock until={fixture.ends_at} />}
  </p>;
}
