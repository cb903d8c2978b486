/** Asks for a match's review and follows it until it is ready. */

/** @import { ReviewProgress } from "../protocol.js" */

import { api } from "../net/api.js";
import { Refusal } from "../net/refusal.js";
import { useEffect, useState } from "../view.js";

const POLL_MS = 400;
/** A review is forgotten if its node stops; asking again hands it to another. */
const MOST_ASKS = 3;

/** @typedef {{progress?: ReviewProgress, failure?: unknown}} Following */

/** @param {string} match */
export function useReview(match) {
  const [state, setState] = useState(/** @type {Following} */ ({}));
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState({});
    (async () => {
      for await (const progress of follow(match)) {
        if (!wanted) return;
        setState({ progress });
      }
    })().catch((failure) => wanted && setState({ failure }));
    return () => void (wanted = false);
  }, [match, attempt]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}

/**
 * @param {string} match
 * @returns {AsyncGenerator<ReviewProgress>}
 */
async function* follow(match) {
  const path = `/api/matches/${encodeURIComponent(match)}/review`;
  for (let asks = 0; asks < MOST_ASKS; asks++) {
    /** @type {ReviewProgress | null} */
    let progress = await api(path, { method: "POST" });
    while (progress) {
      yield progress;
      if (progress.review) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      progress = await api(path).catch((failure) => {
        if (failure.code === "not_found") return null;
        throw failure;
      });
    }
  }
  throw new Refusal({ code: "unavailable" });
}
