/** A try at a puzzle: the solver's moves, the server's verdict, and how much of it is shown so far. */

import type { Puzzle, PuzzleVerdict } from "../protocol";
import { signedApi } from "../net/api";
import { identify } from "../net/connection";
import { explain } from "../net/refusal";
import { SLIDE_MS } from "../table/motion";
import { sound } from "../table/sound";
import { laying } from "../tiles/notation";
import { toast } from "../ui/toast";
import { useEffect, useState } from "../view";

const BEAT_MS = 900;
/** Time to read the hands that have just been turned up. */
const REVEAL_MS = 2200;

export type Attempt = ReturnType<typeof useAttempt>;

export function useAttempt({ puzzle, legal: firstMoves }: Puzzle) {
  /** One for each of the solver's tiles so far. */
  const [verdicts, setVerdicts] = useState<{ move: string; verdict: PuzzleVerdict }[]>([]);
  /** The latest, which outlasts going back to the start. */
  const [known, setKnown] = useState<PuzzleVerdict | null>(null);
  const [pending, setPending] = useState<string | null>(null);
  const [beats, setBeats] = useState(0);

  const playout = verdicts[verdicts.length - 1]?.verdict.playout;
  const all = playout?.moves ?? [];
  const wrong = playout?.wrong ?? null;
  // The end takes a beat of its own, so that the last tile is seen before the sheet covers it.
  const lastBeat = all.length + (playout?.end ? 1 : 0);
  const caughtUp = beats >= lastBeat;

  useEffect(() => {
    if (caughtUp) return;
    const advance = () => {
      if (laying(all[beats] ?? "")) sound("clack", SLIDE_MS);
      setBeats(beats + 1);
    };
    const timer = setTimeout(advance, wrong && beats === wrong.index + 1 ? REVEAL_MS : BEAT_MS);
    return () => clearTimeout(timer);
  }, [beats, caughtUp]);

  async function play(move: string) {
    setPending(move);
    try {
      await identify();
      const [first, ...later] = [...verdicts.map((each) => each.move), move];
      const verdict = await signedApi("POST /api/puzzles/{puzzle}/answer", { puzzle, body: { move: first, later } });
      setVerdicts([...verdicts, { move, verdict }]);
      setKnown(verdict);
      setBeats(all.length + 1);
    } catch (failure) {
      toast(explain(failure));
    }
    setPending(null);
  }

  return {
    known,
    pending,
    wrong,
    /** Every seat's since the puzzle began, as far as they are on the table. */
    moves: pending ? [...all, pending] : all.slice(0, beats),
    wrongMove: wrong && all[wrong.index],
    legal: caughtUp ? (playout?.legal ?? firstMoves) : [],
    /** A deal is shown from a wrong move on, and otherwise at the end. */
    deal: wrong || caughtUp ? playout?.end?.deal : undefined,
    end: (caughtUp && playout?.end) || null,
    play: (move: string) => void play(move),
    watchAgain: () => setBeats(wrong ? wrong.index + 1 : 0),
    takeBack() {
      const kept = verdicts.slice(0, -1);
      setVerdicts(kept);
      setBeats(kept[kept.length - 1]?.verdict.playout.moves.length ?? 0);
    },
  };
}
