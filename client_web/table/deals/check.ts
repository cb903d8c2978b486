/** Whether a hand was dealt as its proof says. The method is that of rules/shuffle.py. Pure. */

import type { HandEnded, Proof, SeatMove, Traits } from "../../protocol";
import { fullSet, laying } from "../../tiles/notation";
import { hexOf, sha256Words } from "./sha256";

type Deal = { tiles: string[][]; stock: string[] };

/** What this browser saw of one hand before its seed was revealed. */
export interface Witnessed {
  /** The first one shown for this hand. */
  commitment: string;
  /** Whether it was shown before the deal. */
  early: boolean;
  /** The seats that bots held throughout the pause. */
  bots?: number[];
  offer?: { seat: number; entropy: string; accepted?: boolean; refused?: boolean };
  /** After that many moves. */
  held?: { seat: number; after: number; tiles: string[] };
}

/** `partial` finds nothing wrong, but this browser came too late to rule out a chosen seed. */
export type Finding = "verified" | "partial" | "no_proof" | Fault;
type Fault = "wrong_seed" | "wrong_deal" | "wrong_commitment" | "wrong_contribution" | "seed_reused";

const WORDS = 2 ** 32;

export function dealFrom({ sides, hand_size: size, max_pip }: Traits, { seed, contributions }: Proof): Deal {
  const words = wordsFrom([seed, ...contributions].join(":"));
  const tiles = fullSet(max_pip);
  for (let last = tiles.length - 1; last > 0; last--) {
    const choices = last + 1;
    let word = words.next().value;
    while (word >= WORDS - (WORDS % choices)) word = words.next().value;
    const other = word % choices;
    [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
  }
  return {
    tiles: sides.map((_, seat) => tiles.slice(seat * size, (seat + 1) * size)),
    stock: tiles.slice(sides.length * size),
  };
}

function* wordsFrom(material: string): Generator<number, never> {
  for (let block = 0; ; block++) yield* sha256Words(`${material}:${block}`);
}

/** What is still held and undrawn after these moves; null if one lays a tile that its seat lacks. */
export function afterMoves(deal: Deal, moves: readonly SeatMove[]): Deal | null {
  const tiles = deal.tiles.map((held) => [...held]);
  const stock = [...deal.stock];
  for (const { seat, move } of moves) {
    if (move === "draw") tiles[seat].push(...stock.splice(0, 1));
    const laid = laying(move);
    if (!laid) continue;
    if (!tiles[seat].includes(laid.tile)) return null;
    tiles[seat] = tiles[seat].filter((tile) => tile !== laid.tile);
  }
  return { tiles, stock };
}

const same = (a: unknown, b: unknown) =>
  JSON.stringify(a) === JSON.stringify(b);

/** With one hexadecimal entry a seat, no two proofs join into the same text. */
function faultIn(traits: Traits, { commitment, seed, contributions }: Proof): Fault | null {
  if (!/^[0-9a-f]{64}$/.test(seed) || hexOf(sha256Words(seed)) !== commitment) return "wrong_seed";
  const wellFormed = contributions.every((entry) => /^[0-9a-f]{0,64}$/.test(entry));
  return wellFormed && contributions.length === traits.sides.length ? null : "wrong_contribution";
}

/** A hand just played, against what was seen of it. */
export function checkPlayed(
  traits: Traits,
  moves: readonly SeatMove[],
  { proof, tiles, stock }: Pick<HandEnded, "proof" | "tiles" | "stock">,
  seen: Witnessed | undefined,
  seated: boolean,
): Finding {
  const fault = faultIn(traits, proof);
  if (fault) return fault;
  if (seen && seen.commitment !== proof.commitment) return "wrong_commitment";

  const { offer, held, early, bots = [] } = seen ?? {};
  // A number given for a bot would be the server's own, chosen once it knew all the others.
  if (bots.some((seat) => proof.contributions[seat])) return "wrong_contribution";
  const included = offer !== undefined && proof.contributions[offer.seat] === offer.entropy;
  if (offer?.accepted && !offer.refused && !included) return "wrong_contribution";

  const deal = dealFrom(traits, proof);
  if (!same(afterMoves(deal, moves), { tiles, stock })) return "wrong_deal";
  if (held && !same(afterMoves(deal, moves.slice(0, held.after))?.tiles[held.seat], held.tiles)) {
    return "wrong_deal";
  }
  return early && (included || !seated) ? "verified" : "partial";
}

/** A recorded hand, against its own proof. */
export function checkRecorded(traits: Traits, deal: Deal, proof: Proof | null): Finding {
  if (!proof) return "no_proof";
  return (
    faultIn(traits, proof) ?? (same(dealFrom(traits, proof), deal) ? "verified" : "wrong_deal")
  );
}
