/** The arithmetic of a score pad. It sees no tiles: it adds up what the players write. */

import type { PadEntry, PadEntryKind as Kind } from "../protocol";
import type { Draft } from "../rules/options";
import { lastOf } from "../app/builtins";
import { isShutOut } from "../rules/lisa";
import { scoringOf, traitsOf } from "../rules/traits";

/** A hand's points, which end the hand, or a bonus earned during it. A hand of 0 has no winner. */
export type Entry = PadEntry;

export const MOST_ENTRIES = 200;
const MOST_HANDS_WHEN_SUBTRACTING = 12;
const HANDS_WITH_A_PREMIO = 4;
/** The bonuses that are written with a hand, for winning it. */
const FOR_WINNING: Kind[] = ["capicua", "chuchazo", "block", "premio"];

export const sideCount = (rules: Draft) => Number(rules.seats ?? new Set(traitsOf(rules).sides).size);

export const isVoid = ({ kind, points }: Entry) => kind === "hand" && points === 0;

/** Whether points for `side` send a game with this score back to 0. */
export const wouldBruk = (rules: Draft, score: readonly number[], side: number) =>
  Boolean(scoringOf(rules)?.bruk) && score[1 - side] > 0;

/** The score, and each entry that bruks, by its place, with the points that it took from the other side. */
function addUp(rules: Draft, entries: readonly Entry[]) {
  const score = Array.from({ length: sideCount(rules) }, () => 0);
  const bruks = new Map<number, number>();
  entries.forEach(({ side, points }, place) => {
    if (points && wouldBruk(rules, score, side)) {
      bruks.set(place, score[1 - side]);
      score.fill(0);
    } else score[side] += points;
  });
  return { score, bruks };
}

export const totals = (rules: Draft, entries: readonly Entry[]) => addUp(rules, entries).score;

export const bruksIn = (rules: Draft, entries: readonly Entry[]) => [...addUp(rules, entries).bruks.keys()];

/** What the hands so far add to the next one's worth, and the premio for its winner. */
export function stakesOf(rules: Draft, entries: readonly Entry[]) {
  const terms = scoringOf(rules);
  if (!terms) return { extra: 0, premio: 0 };
  let won = entries.length;
  while (won && isVoid(entries[won - 1])) won--;
  const { score, bruks } = addUp(rules, entries);
  const oneAll = terms.one_all && (terms.bruk ? bruks.get(won - 1) === 1 : score.join() === "1,1");
  const quarters = Math.max(0, HANDS_WITH_A_PREMIO - entries.filter(({ kind }) => kind === "hand").length);
  return {
    extra: (terms.voids_carry ? entries.length - won : 0) + Number(oneAll),
    premio: Math.floor((terms.premio_bonus * quarters) / HANDS_WITH_A_PREMIO),
  };
}

/** A sheet that is over full loses its hands up to the first bruk, if a later one makes them count for nothing. */
export function withRoom(rules: Draft, entries: Entry[]) {
  const bruks = entries.length > MOST_ENTRIES ? bruksIn(rules, entries) : [];
  return bruks.length > 1 ? entries.slice(bruks[0] + 1) : entries;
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
  const score = totals(rules, entries);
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
  const terms = scoringOf(rules);
  if (!terms) return [];
  const all: { kind: Kind; points: number }[] = [
    { kind: "bonus", points: Number(terms.many_doubles === "regional") },
    { kind: "salida", points: terms.salida_bonus },
    { kind: "salida", points: terms.salida_doubles ? 2 * terms.salida_bonus : 0 },
    { kind: "paso_corrido", points: terms.paso_corrido_bonus },
  ];
  return all.filter(({ points }) => points > 0);
}

/** The ways of winning a hand that pay a bonus or multiply its pips. A hand is won in one at most. */
export function finishesOf(rules: Draft): { kind: Kind; points: number; times: number }[] {
  const terms = scoringOf(rules);
  if (!terms) return [];
  const all: ReturnType<typeof finishesOf> = [
    { kind: "capicua", points: terms.capicua_bonus, times: terms.capicua_doubles ? 2 : 1 },
    { kind: "chuchazo", points: terms.chuchazo_bonus, times: 1 },
    { kind: "block", points: terms.block_bonus, times: 1 },
  ];
  return all.filter(({ points, times }) => points > 0 || times > 1);
}

/** False where a bonus may not take its side to the goal (*no caben*), and this one would. */
export const bonusFits = (rules: Draft, sideScore: number, points: number) =>
  scoringOf(rules)?.bonus_can_finish !== false || sideScore + points < Number(rules.goal);

/** What each way of winning a hand is worth, in a game that does not count pips; else nothing. */
export function fixedHands(rules: Draft): [name: string, points: number][] {
  const terms = scoringOf(rules);
  if (terms?.scoring === "wins") return terms.key_tile ? [["won", 1], ["key", 2]] : [["won", 1]];
  if (terms?.scoring !== "batidas") return [];
  return [["simples", 1], ["carroca", 2], ["la_e_lo", 3], ["cruzada", terms.cruzada_points], ["block", 1]];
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

/** The place of the first line that was written along with the one at `index`: a hand brings its bonuses for winning. */
export function firstWith(entries: readonly Entry[], index: number) {
  let from = index;
  while (entries[index].kind === "hand" && FOR_WINNING.includes(entries[from - 1]?.kind)) from--;
  return from;
}

/** The entries without the one at `index`, and those that go with it. */
export const without = (entries: readonly Entry[], index: number) => [
  ...entries.slice(0, firstWith(entries, index)),
  ...entries.slice(index + 1),
];

/** The places of the entries, a list for each hand. The last hand may still be in play. */
export function byHand(entries: readonly Entry[]) {
  const hands: number[][] = [];
  entries.forEach((_, index) => {
    if (index === 0 || entries[index - 1].kind === "hand") hands.push([]);
    lastOf(hands)?.push(index);
  });
  return hands;
}
