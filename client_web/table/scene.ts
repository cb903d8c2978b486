/** What is drawn of a table at one moment, whether it is live or replayed, and its wording. */

import type { HandResult, MatchResult, SeatMove, Snapshot, Traits } from "../protocol";
import { hasString, t, tFor } from "../i18n/index";
import { isShutOut } from "../rules/lisa";
import { halves, laying } from "../tiles/notation";

export interface Sitter {
  name: string;
  bot: string | null;
  player?: string | null;
  /** Whether an outside program plays for that player. */
  program?: boolean;
  away?: boolean;
  offline?: boolean;
  rating?: number | null;
}

export interface Scene {
  /** For wording only. */
  mode: string;
  goal: number | null;
  /** Where there is no goal, how many hands are played, if not one. */
  handsInAll?: number;
  traits: Traits;
  you: number | null;
  /** The seat drawn nearest. */
  bottom: number;
  sitters: Sitter[];
  counts: readonly number[];
  /** Each seat's tiles, where they lie face up. */
  open: (readonly string[] | null)[];
  moves: readonly SeatMove[];
  /** The latest tile that was slammed down. */
  slammed?: string | null;
  stockCount: number;
  turn: number | null;
  clock: { deadline: number; length: number } | null;
  score: readonly number[];
  hands: readonly HandResult[];
  /** Whether the hand on the table is over. */
  ended: boolean;
}

/** A move still on its way to the server is drawn as made, so that a slow link feels quick. */
export function liveScene(snapshot: Snapshot, offline: readonly string[], pending: string | null): Scene {
  const { you, turn, deadline, turn_ms: length, seats, last_hand: ended } = snapshot;
  const early =
    pending !== null && you !== null && laying(pending) ? { seat: you, move: pending } : null;
  const timed = turn !== null && !seats[turn]?.bot && !seats[turn]?.away;
  return {
    mode: snapshot.rules.mode,
    goal: snapshot.duplicate ? null : snapshot.rules.goal,
    handsInAll: snapshot.duplicate?.hands,
    traits: snapshot.traits,
    you,
    bottom: you ?? 0,
    sitters: seats.map((seat, number) => ({
      ...sitter(seat, number),
      player: seat?.player,
      away: seat?.away,
      offline: offline.includes(seat?.player ?? ""),
      rating: seat?.rating,
    })),
    counts: snapshot.counts.map((count, seat) => count - Number(seat === early?.seat)),
    open: seats.map((_, seat) => ended?.tiles[seat] ?? null),
    moves: early ? [...snapshot.moves, early] : snapshot.moves,
    stockCount: snapshot.stock_count,
    turn,
    clock: timed && deadline !== null && length !== null ? { deadline, length } : null,
    score: snapshot.result.score,
    hands: snapshot.result.hands,
    ended: ended !== null,
  };
}

/** Bots get a nickname by seat: a count between three players all called "Bot" cannot be read. */
export function sitter(person: { name: string; bot: string | null; program?: boolean } | null | undefined, seat: number): Sitter {
  if (person?.bot) return { name: t("table.bot_names").split(" ")[seat], bot: person.bot };
  return { name: person?.name || t("table.seat", { number: seat + 1 }), bot: null, program: person?.program };
}

export const inPairs = (scene: Scene) => scene.score.length < scene.sitters.length;

/** Every side, starting with the nearest. */
export function sidesInOrder({ score, traits, bottom }: Scene) {
  return score.map((_, step) => (traits.sides[bottom] + step) % score.length);
}

/** The class that gives a side its colour and shape. */
export const sideClass = (scene: Scene, side: number) => `side-${sidesInOrder(scene).indexOf(side)}`;

export const seatName = (scene: Scene, seat: number) => (seat === scene.you ? t("you") : scene.sitters[seat].name);

export function sideName(scene: Scene, side: number) {
  const { sides } = scene.traits;
  if (inPairs(scene) && scene.you !== null) {
    return sides[scene.you] === side ? t("table.us") : t("table.them");
  }
  return sides.flatMap((its, seat) => (its === side ? [seatName(scene, seat)] : [])).join(" · ");
}

/** A game's own word for something, where it has one. */
export const worded = ({ mode }: Scene, key: string) => tFor(mode, key);

/** What to shout at a rout: a lisa, or a win to nil in a game that has a word for one. */
export function routName(mode: string, { lisa, score, winner }: Pick<MatchResult, "lisa" | "score" | "winner">) {
  if (lisa) return tFor(mode, "table.lisa");
  const love = `table.love.${mode}`;
  return winner !== null && score.includes(0) && hasString(love) ? t(love, { points: score[winner] }) : null;
}

/** Whether a side has won no hand while another is half way to the goal, and not yet there. */
export function facesLisa({ traits, goal, score, hands }: Scene, side: number) {
  const handWinners = hands.flatMap(({ winner }) => (winner === null ? [] : [traits.sides[winner]]));
  const threatened = score.some(
    (points, other) => other !== side && points * 2 >= (goal ?? Infinity),
  );
  const decided = score.some((points) => points >= (goal ?? Infinity));
  return threatened && !decided && isShutOut(traits, side, handWinners);
}

/** For each seat, the numbers that it has passed on in this hand. */
export function passedOn({ moves, sitters }: Scene) {
  const lacking = sitters.map(() => new Set() as Set<number>);
  let ends: number[] = [];
  for (const { seat, move } of moves) {
    const laid = laying(move);
    if (laid?.end) {
      const [high, low] = halves(laid.tile);
      const index = laid.end === "L" ? 0 : 1;
      ends[index] = high + low - ends[index];
    } else if (laid) ends = halves(laid.tile);
    else if (move === "pass") ends.forEach((number) => lacking[seat].add(number));
  }
  return lacking.map((numbers) => [...numbers].sort((a, b) => a - b));
}

/** Why a match of people is unrated. One of programs is unrated only when its bot has failed. */
export const metTooOften = ({ unrated, seats }: Snapshot) => unrated && !seats.some((seat) => seat?.program);

/** A tile as a screen reader should say it: "6-2" would be read as a range or a subtraction. */
export const spoken = (tile: string) => halves(tile).join(" ");

export function spokenMove({ sitters }: Scene, { seat, move }: SeatMove) {
  const { name } = sitters[seat];
  const tile = laying(move)?.tile;
  return tile ? t("table.said.laid", { name, tile: spoken(tile) }) : t(`table.said.${move}`, { name });
}
