/** The lisa, for what no referee has judged yet. The server's rule is in engine/rules/lisa.py. */

import type { Traits } from "../protocol";

/**
 * Whether this side would lose by a lisa if the match ended now. Bonuses do not save it.
 * @param handWinners The sides that have won a hand. Where only the score is known, those that have points.
 */
export const isShutOut = (traits: Traits, side: number, handWinners: readonly number[]) =>
  traits.has_lisa && !handWinners.includes(side);
