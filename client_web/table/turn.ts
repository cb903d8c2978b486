/** The player's turn, on whatever screen they are: the chime, the buzz, the title and the pass. */

import type { Snapshot } from "../protocol";
import { serverNow } from "../app/clock";
import { usePreferences } from "../app/preferences";
import { title } from "../app/title";
import { t } from "../i18n/index";
import { isMyTurn, move } from "../net/table";
import { buzz } from "../ui/buzz";
import { useEffect } from "../view";
import { SLIDE_MS } from "./motion";
import { sound } from "./sound";

const PASS_BEAT_MS = 900;
const LAST_TICKS = [5, 4, 3, 2, 1];

/** Whether the page is about to pass for the player. */
export function usePassesItself({ legal, paused }: Pick<Snapshot, "legal" | "paused">, pending: string | null) {
  const { autoPass } = usePreferences();
  return autoPass && !paused && pending === null && legal.length === 1 && legal[0] === "pass";
}

/** Cues the turn and passes when nothing fits. It draws nothing. */
export function Turn({ snapshot, pending }: { snapshot: Snapshot; pending: string | null }) {
  const { ply, deadline, turn_ms: length } = snapshot;
  const mine = isMyTurn(snapshot);
  const passing = usePassesItself(snapshot, pending);

  useEffect(() => {
    if (!passing) return;
    // On a fast clock the pass must still come before the clock runs out.
    const beat = setTimeout(() => move("pass"), Math.min(PASS_BEAT_MS, (length ?? Infinity) / 3));
    return () => clearTimeout(beat);
  }, [passing, ply]);

  useEffect(() => {
    if (!mine) return;
    sound("turn", SLIDE_MS + 150);
    buzz([60]);
    title.set({ alert: t("turn.yours") });
    return () => title.set({ alert: "" });
  }, [mine]);

  useEffect(() => {
    if (!mine || deadline === null) return;
    const timers = LAST_TICKS.map((seconds) => deadline - serverNow() - seconds * 1000)
      .filter((delay) => delay > 0)
      .map((delay) => setTimeout(() => sound("tick"), delay));
    return () => timers.forEach(clearTimeout);
  }, [mine, deadline]);
  return null;
}
