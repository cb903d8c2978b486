/** A snapshot and an update give the snapshot that the server would now send. Pure. */

import type { Event, Moved, Snapshot, TableChanged, Update } from "../protocol";

/** @param update The one whose `seq` is next. */
export function applyUpdate(snapshot: Snapshot, update: Update): Snapshot {
  const { seq, ply, turn, legal, deadline } = update;
  return { ...update.events.reduce(applyEvent, snapshot), seq, ply, turn, legal, deadline };
}

export function applyEvent(before: Snapshot, event: Event): Snapshot {
  const { result, next_deal: next } = before;
  switch (event.type) {
    case "table_changed":
      return changed(before, event);
    case "shuffling":
      return { ...before, next_deal: { commitment: event.commitment, contributed: [], ready: [] } };
    case "contributed": {
      const next_deal = next && { ...next, contributed: including(next.contributed, event.seat) };
      return { ...before, next_deal };
    }
    case "ready":
      return { ...before, next_deal: next && { ...next, ready: including(next.ready, event.seat) } };
    case "dealt": {
      const { tiles, counts, stock_count } = event;
      const commitment = next?.commitment ?? null;
      return { ...before, ...noHand(), tiles, counts, stock_count, commitment };
    }
    case "moved":
      return moved(before, event);
    case "bonus": {
      const { kind, seat, points } = event;
      const side = before.traits.sides[seat];
      const score = result.score.map((total, index) => (index === side ? total + points : total));
      const bonuses = [...before.bonuses, { kind, seat, points }];
      return { ...before, bonuses, result: { ...result, score } };
    }
    case "hand_ended": {
      const { ending, winner, batida, points, bonuses, score } = event;
      const hands = [...result.hands, { ending, winner, batida, points, bonuses, score }];
      return { ...before, last_hand: event, result: { ...result, hands, score } };
    }
    case "match_ended": {
      const { winner, score, lisa, ratings } = event;
      const ended = { ...result, finished: true, winner, score, lisa };
      return { ...before, status: "finished", ratings, result: ended, next_deal: null };
    }
    default:
      return before;
  }
}

const noHand = () => ({ moves: [], ends: null, bonuses: [], last_hand: null, next_deal: null });

const including = (seats: readonly number[], seat: number) => [...new Set([...seats, seat])].sort((a, b) => a - b);

function changed(before: Snapshot, event: TableChanged): Snapshot {
  const after = { ...before, ...event, type: before.type };
  if (event.match === before.match && event.status !== "waiting") return after;
  const { sides } = event.traits;
  const score = [...new Set(sides)].map(() => 0);
  return {
    ...after,
    ...noHand(),
    tiles: [],
    counts: sides.map(() => 0),
    stock_count: 0,
    commitment: null,
    ratings: [],
    result: { hands: [], finished: false, winner: null, score, lisa: false },
  };
}

function moved(before: Snapshot, { seat, move, tile: drawn, auto }: Moved): Snapshot {
  const after = { ...before, moves: [...before.moves, auto ? { seat, move, auto } : { seat, move }] };
  const counted = (change: number) =>
    before.counts.map((count, index) => (index === seat ? count + change : count));
  if (move === "pass" || move === "cede" || move === "redeal") return after;
  if (move === "draw") {
    const tiles = drawn ? [...before.tiles, drawn] : before.tiles;
    return { ...after, tiles, counts: counted(1), stock_count: before.stock_count - 1 };
  }
  const [tile, end] = move.split(" ");
  const [high, low] = tile.split("-").map(Number);
  const ends: [number, number] = before.ends ? [...before.ends] : [high, low];
  const side = end === "L" ? 0 : 1;
  if (before.ends) ends[side] = high + low - ends[side];
  const tiles = before.tiles.filter((held) => held !== tile);
  return { ...after, tiles, ends, counts: counted(-1) };
}
