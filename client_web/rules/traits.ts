/**
 * A game's traits, read from the options that it has. The score pad keeps its rules on the phone
 * with every option filled in, and works without the server's catalogue.
 */

/** @param rules With every option. */
export const inPairs = (rules: object) => "block_winner" in rules;

/** @param rules With every option. */
export const hasLisa = (rules: object) => "capicua_bonus" in rules;

/** @param rules With every option. */
export const scoresEnds = (rules: object) => "leftovers" in rules;
