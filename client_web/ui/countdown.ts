import { serverNow } from "../app/clock";
import { useEffect, useState } from "../view";

const STEP_MS = 200;

/** The milliseconds left until a server time; the component is drawn again as they pass. */
export function useCountdown(deadline: number | null) {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (deadline === null) return;
    const timer = setInterval(() => redraw(serverNow()), STEP_MS);
    return () => clearInterval(timer);
  }, [deadline]);
  return deadline === null ? 0 : Math.max(0, deadline - serverNow());
}
