/** Fetches the faces that are on screen, a screenful at a time, and then the art that draws them. */

import type { Face } from "../protocol";
import { api } from "../net/api";
import { onFrame } from "../net/connection";
import { known, wanted } from "./face";

/** The server's limit. */
const MOST_AT_ONCE = 50;
const GATHER_MS = 30;
/** A change is announced only at a table. Elsewhere it is seen when the face next comes on screen, after this long. */
const FRESH_MS = 60_000;

const askedAt = new Map<string, number>();
let waiting: string[] = [];

/** An initial is a fair stand-in, so a failure here says nothing. */
function fetchArt() {
  if (!known.value.art) import("./art").then((art) => known.set({ art }), () => {});
}

export function learn(faces: Record<string, Face | null>) {
  known.set({ faces: { ...known.value.faces, ...faces } });
  if (Object.values(faces).some(Boolean)) fetchArt();
}

function fetchWaiting() {
  while (waiting.length) {
    const players = waiting.slice(0, MOST_AT_ONCE);
    waiting = waiting.slice(MOST_AT_ONCE);
    const before = known.value.faces;
    // A change that is announced meanwhile may be later than the answer.
    const unchanged = () => players.filter((player) => known.value.faces[player] === before[player]);
    api("GET /api/faces", { players: players.join() }).then(
      ({ faces }) => learn(Object.fromEntries(unchanged().map((player) => [player, faces[player] ?? null]))),
      () => players.forEach((player) => askedAt.delete(player)),
    );
  }
}

wanted.listen((player) => {
  if (player === null) return fetchArt();
  if (Date.now() - (askedAt.get(player) ?? 0) < FRESH_MS) return;
  askedAt.set(player, Date.now());
  if (waiting.push(player) === 1) setTimeout(fetchWaiting, GATHER_MS);
});

onFrame((frame) => frame.type === "face" && learn({ [frame.player]: frame.face }));
