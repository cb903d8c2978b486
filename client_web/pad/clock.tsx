/** The time left in a round, and what to do when there is none. */

import type { Children } from "../view";
import { t } from "../i18n/index";
import { sound } from "../table/sound";
import { buzz } from "../ui/buzz";
import { Icon } from "../ui/icon";
import { useEffect, useRef, useState } from "../view";

const BUZZ_MS = [300, 150, 300];

/**
 * The milliseconds left, or null without a limit. The component is drawn again each second, and
 * the phone rings and buzzes as the time runs out.
 * @param stoppedAt When the clock was stopped, while it is.
 */
export function useTimeLeft(endsAt: number | null, stoppedAt: number | null, now: () => number) {
  const [, redraw] = useState({});
  const left = endsAt === null ? null : Math.max(0, endsAt - (stoppedAt ?? now()));
  useEffect(() => {
    if (!left || stoppedAt !== null) return;
    const timer = setTimeout(() => redraw({}), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  const before = useRef(left);
  useEffect(() => {
    if (before.current && left === 0) {
      sound("time");
      buzz(BUZZ_MS);
    }
    before.current = left;
  }, [left]);
  return left;
}

export function Clock({ left, children }: { left: number; children?: Children }) {
  const seconds = Math.ceil(left / 1000);
  return <div class={`pad-clock ${left ? "" : "pad-late"}`}>
    <Icon name="clock" />
    <span class="display" role="timer" aria-label={t("pad.clock")}>
      {Math.floor(seconds / 60)}:{`${seconds % 60}`.padStart(2, "0")}
    </span>
    {children}
  </div>;
}

export function TimeUp({ level, action, onEnd }: { level: boolean; action: string; onEnd(): void }) {
  return <div class="pad-verdict pad-time-up">
    <p role="alert">{t(level ? "pad.time_up.level" : "pad.time_up")}</p>
    {!level && <button class="button primary" onClick={onEnd}>{action}</button>}
  </div>;
}
