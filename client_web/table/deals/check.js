/** Whether a hand was dealt as its proof says. The method is that of rules/shuffle.py. Pure. */

/** @import { HandEnded, Proof, SeatMove, Traits } from "../../protocol.js" */

import { fullSet, laying } from "../../tiles/notation.js";
import { hexOf, sha256Words } from "./sha256.js";

/** @typedef {{tiles: string[][], stock: string[]}} Deal */

/**
 * What this browser saw of one hand before its seed was revealed.
 * @typedef {object} Witnessed
 * @property {string} commitment The first one shown for this hand.
 * @property {boolean} early Whether it was shown before the deal.
 * @property {number[]} [bots] The seats that bots held throughout the pause.
 * @property {{seat: number, entropy: string, accepted?: boolean, refused?: boolean}} [offer]
 * @property {{seat: number, after: number, tiles: string[]}} [held] After that many moves.
 */

/**
 * `partial` finds nothing wrong, but this browser came too late to rule out a chosen seed.
 * @typedef {"verified" | "partial" | "no_proof" | Fault} Finding
 * @typedef {"wrong_seed" | "wrong_deal" | "wrong_commitment" | "wrong_contribution"
 *   | "seed_reused"} Fault
 */

const WORDS = 2 ** 32;

/**
 * @param {Traits} traits
 * @param {Proof} proof
 * @returns {Deal}
 */
export function dealFrom({ sides, hand_size: size, max_pip }, { seed, contributions }) {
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

/**
 * @param {string} material
 * @returns {Generator<number, never>}
 */
function* wordsFrom(material) {
  for (let block = 0; ; block++) yield* sha256Words(`${material}:${block}`);
}

/**
 * What is still held and undrawn after these moves; null if one lays a tile that its seat lacks.
 * @param {Deal} deal
 * @param {readonly SeatMove[]} moves
 * @returns {Deal | null}
 */
export function afterMoves(deal, moves) {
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

const same = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
  JSON.stringify(a) === JSON.stringify(b);

/**
 * With one hexadecimal entry a seat, no two proofs join into the same text.
 * @param {Traits} traits
 * @param {Proof} proof
 * @returns {Fault | null}
 */
function faultIn(traits, { commitment, seed, contributions }) {
  if (!/^[0-9a-f]{64}$/.test(seed) || hexOf(sha256Words(seed)) !== commitment) return "wrong_seed";
  const wellFormed = contributions.every((entry) => /^[0-9a-f]{0,64}$/.test(entry));
  return wellFormed && contributions.length === traits.sides.length ? null : "wrong_contribution";
}

/**
 * A hand just played, against what was seen of it.
 * @param {Traits} traits
 * @param {readonly SeatMove[]} moves
 * @param {Pick<HandEnded, "proof" | "tiles" | "stock">} ended
 * @param {Witnessed | undefined} seen
 * @param {boolean} seated
 * @returns {Finding}
 */
export function checkPlayed(traits, moves, { proof, tiles, stock }, seen, seated) {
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

/**
 * A recorded hand, against its own proof.
 * @param {Traits} traits
 * @param {Deal} deal
 * @param {Proof | null} proof
 * @returns {Finding}
 */
export function checkRecorded(traits, deal, proof) {
  if (!proof) return "no_proof";
  return (
    faultIn(traits, proof) ?? (same(dealFrom(traits, proof), deal) ? "verified" : "wrong_deal")
  );
}
