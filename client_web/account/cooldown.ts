/** The wait before a deserter may play ranked matches again. */

import type { Me } from "../protocol";
import { t } from "../i18n/index";
import { waitInWords } from "../net/refusal";
import { useApi } from "../net/use-api";
import { useCountdown } from "../ui/countdown";

/**
 * `wait` says in words how long is left, and is empty when there is no wait.
 * @param wanted False asks the server nothing.
 */
export function useCooldown(wanted: boolean) {
  const { data, failure } = useApi("GET /api/me", wanted ? {} : null, { signed: true });
  const until = (data as Me | null)?.cooldown_until ?? null;
  const waiting = useCountdown(until) > 0 && until !== null;
  return {
    known: !wanted || data !== null || failure !== null,
    wait: waiting ? t("ranked.wait", { wait: waitInWords(until) }) : "",
  };
}
