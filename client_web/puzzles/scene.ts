/** What the table shows of a puzzle. */

import type { Puzzle } from "../protocol";
import type { Scene } from "../table/scene";
import type { Attempt } from "./attempt";
import { t } from "../i18n/index";
import { sitter } from "../table/scene";
import { layLine } from "../tiles/layout";
import { laying } from "../tiles/notation";

const NUMBERS = [0, 1, 2, 3, 4, 5, 6];
const FULL_SET = NUMBERS.flatMap((high) => NUMBERS.slice(0, high + 1).map((low) => `${high}-${low}`));

const tilesOf = (moves: readonly { move: string }[]) => moves.flatMap(({ move }) => laying(move)?.tile ?? []);

export function puzzleScene({ rules, traits, seat: you, opener, tiles, moves: earlier }: Puzzle, { moves: later, deal, end }: Attempt): Scene {
  const seats = traits.sides.map((_, seat) => seat);
  const moves = [...earlier, ...later].map((move, place) => ({ seat: (opener + place) % seats.length, move }));
  const laid = tilesOf(moves);
  const stillHeld = (held: readonly string[] | undefined) => held?.filter((tile) => !laid.includes(tile)) ?? null;
  return {
    mode: rules.mode,
    goal: null,
    traits,
    you,
    bottom: you,
    sitters: seats.map((seat) => sitter(seat === you ? { name: t("you"), bot: null } : { name: "", bot: "solver" }, seat)),
    counts: seats.map((seat) => traits.hand_size - tilesOf(moves.filter((move) => move.seat === seat)).length),
    open: seats.map((seat) => stillHeld(seat === you ? tiles : deal?.[seat])),
    moves,
    stockCount: 0,
    turn: end ? null : (opener + moves.length) % seats.length,
    clock: null,
    score: [0, 0],
    hands: [],
    ended: end !== null,
  };
}

/** The tiles that the other three hold between them. */
export function unseenTiles({ moves, open, bottom }: Scene) {
  const seen = [...tilesOf(moves), ...(open[bottom] ?? [])];
  return FULL_SET.filter((tile) => !seen.includes(tile));
}

/** The numbers at the two ends after `moves`, if any tile is laid. */
export function endsAfter(moves: readonly string[]): [number, number] | null {
  const { arms } = layLine(moves, Infinity);
  return arms ? [arms.L.number, arms.R.number] : null;
}
