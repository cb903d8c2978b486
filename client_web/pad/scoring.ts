/** The arithmetic of a score pad. It sees no tiles: it adds up what the players write. */

import type { Draft } from "../rules/options";
import { lastOf } from "../app/builtins";
import { isShutOut } from "../rules/lisa";
import { traitsOf } from "../rules/traits";

type Kind = "hand" | "salida" | "paso_corrido" | "capicua" | "bonus";
/** A hand's points, which end the hand, or a bonus earned during it. A hand of 0 has no winner. */
export type Entry = { kind: Kind; side: number; points: number };

export const MOST_ENTRIES = 200;
const MOST_HANDS_WHEN_SUBTRACTING = 12;

export const sideCount = (rules: Draft) => Number(rules.seats ?? new Set(traitsOf(rules).sides).size);

export const isVoid = ({ kind, points }: Entry) => kind === "hand" && points === 0;

export function totals(entries: readonly Entry[], sides: number) {
  const score = Array.from({ length: sides }, () => 0);
  for (const { side, points } of entries) score[side] += points;
  return score;
}

/** The one side with the top score, or null when it is shared. */
export function leaderOf(score: readonly number[]) {
  const top = Math.max(...score);
  return score.indexOf(top) === score.lastIndexOf(top) ? score.indexOf(top) : null;
}

/** The side that has won by the goal, or null. The goal is tested only when a hand ends. */
export function winnerOf(rules: Draft, entries: readonly Entry[]) {
  const last = lastOf(entries);
  if (last?.kind !== "hand") return null;
  const handWinner = isVoid(last) ? null : last.side;
  if (rules.goal === null) return handWinner;
  const score = totals(entries, sideCount(rules));
  const top = Math.max(...score);
  const hands = entries.filter(({ kind }) => kind === "hand").length;
  const outOfHands = rules.leftovers === "subtract" && hands >= MOST_HANDS_WHEN_SUBTRACTING;
  if (top < Number(rules.goal) && !outOfHands) return null;
  return leaderOf(score) ?? (handWinner !== null && score[handWinner] === top ? handWinner : null);
}

export function losesByLisa(rules: Draft, entries: readonly Entry[], side: number) {
  const handsWon = entries.filter((one) => one.kind === "hand" && !isVoid(one));
  return isShutOut(traitsOf(rules), side, handsWon.map((hand) => hand.side));
}

/** The bonuses that can be earned in the middle of a hand. */
export function bonusesOf(rules: Draft): { kind: Kind; points: number }[] {
  if (traitsOf(rules).scores_ends) return [5, 10, 15, 20].map((points) => ({ kind: "bonus", points }));
  if (rules.many_doubles === "regional") return [{ kind: "bonus", points: 1 }];
  const salida = Number(rules.salida_bonus ?? 0);
  const all: { kind: Kind; points: number }[] = [
    { kind: "salida", points: salida },
    { kind: "salida", points: 2 * salida },
    { kind: "paso_corrido", points: Number(rules.paso_corrido_bonus ?? 0) },
  ];
  return all.filter(({ points }) => points > 0);
}

/** False where a bonus may not take its side to the goal (*no caben*), and this one would. */
export const bonusFits = (rules: Draft, sideScore: number, points: number) =>
  rules.bonus_can_finish !== false || sideScore + points < Number(rules.goal);

/** What each way of winning a hand is worth, in a game that does not count pips; else nothing. */
export function fixedHands({ scoring, cruzada_points }: Draft): [name: string, points: number][] {
  if (scoring === "wins") return [["won", 1]];
  if (scoring !== "batidas") return [];
  return [["simples", 1], ["carroca", 2], ["la_e_lo", 3], ["cruzada", Number(cruzada_points)], ["block", 1]];
}

/** The pips of the whole set, which no hand's count can exceed. */
export function pipsInSet(rules: Draft) {
  const top = Number(rules.max_pip ?? 6);
  return (top * (top + 1) * (top + 2)) / 2;
}

/** Reads a number or a sum, such as "12+7+20". Null if it is neither. */
export function readSum(text: string) {
  const terms = text.split("+").map((term) => term.trim()).filter(Boolean);
  if (!terms.length || !terms.every((term) => /^\d{1,4}$/.test(term))) return null;
  return terms.reduce((sum, term) => sum + Number(term), 0);
}

/** The entries without the one at `index`. A capicúa is written with its hand, and goes with it. */
export function without(entries: readonly Entry[], index: number) {
  const from = entries[index].kind === "hand" && entries[index - 1]?.kind === "capicua" ? index - 1 : index;
  return [...entries.slice(0, from), ...entries.slice(index + 1)];
}

/** The places of the entries, a list for each hand. The last hand may still be in play. */
export function byHand(entries: readonly Entry[]) {
  const hands: number[][] = [];
  entries.forEach((_, index) => {
    if (index === 0 || entries[index - 1].kind === "hand") hands.push([]);
    lastOf(hands)?.push(index);
  });
  return hands;
}
