/** Adds this browser's randomness to each deal, notes what it is shown, and checks it afterwards. */

import type { Proof, Snapshot } from "../../protocol";
import type { Finding, Witnessed } from "./check";
import { Store } from "../../app/store";
import { connection, onFrame, send } from "../../net/connection";
import { onEvents, table } from "../../net/table";
import { afterMotion } from "../motion";
import { checkPlayed } from "./check";
import { hexOf } from "./sha256";

export type Checked = { hand: number; finding: Finding; proof: Proof | null };
type Notes = { match: string | null; seen: Record<number, Witnessed>; checked: Checked[] };

// Each tab is its own witness, since only one of a player's tabs gets its number into a deal.
const SLOT = "dobleseis.v1.deals";
const OFFER = "contribute";

function restored(): Notes {
  const blank = { match: null, seen: {}, checked: [] };
  try {
    return { ...blank, ...JSON.parse(sessionStorage.getItem(SLOT) ?? "{}") };
  } catch {
    return blank;
  }
}

export const notes = new Store(restored());

notes.listen((value) => {
  try {
    sessionStorage.setItem(SLOT, JSON.stringify(value));
  } catch {
    // Without storage the notes last until the page is loaded again.
  }
});

/** The hand whose contribution was sent over the connection now open. */
let offered: number | null = null;

const CHECK_AFTER_MS = 1400;

function note(hand: number, more: Partial<Witnessed>) {
  const { seen } = notes.value;
  notes.set({ seen: { ...seen, [hand]: { ...seen[hand], ...more } } });
}

function noteAnswer(answer: { accepted: true } | { refused: true }) {
  const offer = offered === null ? undefined : notes.value.seen[offered]?.offer;
  if (offered !== null && offer) note(offered, { offer: { ...offer, ...answer } });
}

function observe(snapshot: Snapshot) {
  const { match, next_deal: next, commitment, last_hand: ended, you, moves, tiles } = snapshot;
  if (match !== notes.value.match) {
    offered = null;
    notes.set({ match, seen: {}, checked: [] });
  }
  // The check takes a slow phone several frames, which the last tile and the count would miss.
  // Shared deals are fixed beforehand, so nobody's number goes into them.
  if (ended && !snapshot.duplicate) afterMotion(CHECK_AFTER_MS, () => check(snapshot, ended));
  const hand = snapshot.result.hands.length;
  const seen = notes.value.seen[hand];
  const isBot = (seat: number) => Boolean(snapshot.seats[seat]?.bot);
  if (seen?.bots && !seen.bots.every(isBot)) note(hand, { bots: seen.bots.filter(isBot) });
  if (next) {
    // A bot's seat can have contributed only if a person left it before this browser came.
    const early = !next.contributed.some(isBot);
    const bots = early ? [...snapshot.seats.keys()].filter(isBot) : [];
    if (!seen) note(hand, { commitment: next.commitment, early, bots });
    if (you !== null && !next.contributed.includes(you)) contribute(snapshot, hand, you);
  } else if (commitment && !ended) {
    if (!seen) note(hand, { commitment, early: false });
    if (you !== null && !seen?.held)
      note(hand, { held: { seat: you, after: moves.length, tiles } });
  }
}

/** The number goes only to the commitment first seen: a seed chosen after it would prove nothing. */
function contribute(snapshot: Snapshot, hand: number, seat: number) {
  if (offered === hand || connection.value.link !== "open") return;
  offered = hand;
  const { commitment, offer } = notes.value.seen[hand];
  const entropy = offer?.entropy ?? hexOf(crypto.getRandomValues(new Uint32Array(4)));
  note(hand, { offer: { seat, entropy } });
  send({
    type: "table.contribute",
    id: OFFER,
    table: snapshot.table,
    commitment,
    entropy,
    ready: hand === 0,
    wait: true,
  });
}

function check({ match, traits, moves, result, you }: Snapshot, ended: NonNullable<Snapshot["last_hand"]>) {
  const { seen, checked } = notes.value;
  const hand = result.hands.length - 1;
  if (match !== notes.value.match || checked.some((earlier) => earlier.hand === hand)) return;
  const finding = checked.some(({ proof }) => proof?.seed === ended.proof.seed)
    ? "seed_reused"
    : checkPlayed(traits, moves, ended, seen[hand], you !== null);
  notes.set({ checked: [...checked, { hand, finding, proof: ended.proof }] });
}

function look() {
  const { snapshot } = table.value;
  // A match of shared deals may go on at another table, which has had no contribution.
  if (!snapshot) offered = null;
  else if (snapshot.match) observe(snapshot);
}

table.listen(look);
connection.listen(({ link }) => link !== "open" && (offered = null));
onEvents((events, { you }) => {
  if (events.some((event) => event.type === "contributed" && event.seat === you)) {
    noteAnswer({ accepted: true });
  }
});
onFrame((frame) => frame.type === "error" && frame.id === OFFER && noteAnswer({ refused: true }));
look();
