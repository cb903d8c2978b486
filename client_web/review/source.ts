/** Asks for a match's review and follows it until it is ready. */

import type { Replay, ReviewProgress } from "../protocol";
import { api } from "../net/api";
import { Refusal } from "../net/refusal";
import { useEffect, useState } from "../view";

const POLL_MS = 200;
/** Slower, since each poll carries the record. */
const FILE_POLL_MS = 1500;
/** A review is forgotten if its node stops; asking again hands it to another. */
const MOST_ASKS = 3;

type Following = { progress?: ReviewProgress; failure?: unknown };

/** @param match None for a record opened from a file. */
export function useReview(match: string | undefined, replay: Replay) {
  const [state, setState] = useState<Following>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setState({});
    (async () => {
      for await (const progress of match ? follow(match) : followFile(replay)) {
        if (!wanted) return;
        setState({ progress });
      }
    })().catch((failure) => wanted && setState({ failure }));
    return () => void (wanted = false);
  }, [match, attempt]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}

async function* follow(match: string): AsyncGenerator<ReviewProgress> {
  for (let asks = 0; asks < MOST_ASKS; asks++) {
    let progress: ReviewProgress | null = await api("POST /api/matches/{match}/review", { match });
    while (progress) {
      yield progress;
      if (progress.review) return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      progress = await api("GET /api/matches/{match}/review", { match }).catch((failure) => {
        if (failure.code === "not_found") return null;
        throw failure;
      });
    }
  }
  throw new Refusal({ code: "unavailable" });
}

async function* followFile({ record }: Replay): AsyncGenerator<ReviewProgress> {
  for (;;) {
    const progress = await api("POST /api/review", { body: new Blob([JSON.stringify(record)]) });
    yield progress;
    if (progress.review) return;
    await new Promise((resolve) => setTimeout(resolve, FILE_POLL_MS));
  }
}
