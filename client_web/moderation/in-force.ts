/** Which of the player's sanctions hold at this moment. */

import type { Sanction, SanctionKind } from "../protocol";
import { serverNow } from "../app/clock";
import { useStore } from "../app/store";
import { useEffect, useState } from "../view";
import { standing } from "./state";

/** A longer delay would overflow a timer. */
const LONGEST_TIMER_MS = 86_400_000;

export const holds = ({ status, until }: Sanction) => status === "in_force" && (until === null || until > serverNow());

/** Of those of this kind that hold, the one that ends last. */
export function longest(sanctions: readonly Sanction[], kind: SanctionKind): Sanction | null {
  const end = ({ until }: Sanction) => until ?? Number.MAX_SAFE_INTEGER;
  return sanctions.filter((one) => one.kind === kind && holds(one)).sort((one, other) => end(other) - end(one))[0] ?? null;
}

/** The component is drawn again when it ends. */
export function useSanction(kind: SanctionKind) {
  const sanction = longest(useStore(standing).sanctions, kind);
  const [checks, setChecks] = useState(0);
  const until = sanction?.until ?? null;
  useEffect(() => {
    if (until === null) return;
    const timer = setTimeout(() => setChecks(checks + 1), Math.min(until - serverNow(), LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  }, [until, checks]);
  return sanction;
}
