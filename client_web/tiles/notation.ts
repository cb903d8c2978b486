/** Tiles and moves in the notation of the wire: `6-2`, `6-2 L`, `draw`. */

export type End = "L" | "R";

export function halves(tile: string): [number, number] {
  const [first, second] = tile.split("-");
  return [Number(first), Number(second)];
}

/** The tile that a move lays and its end (null for an opening tile); null if it lays none. */
export function laying(move: string): { tile: string; end: End | null } | null {
  const [tile = "", end] = move.split(" ");
  return tile.includes("-") ? { tile, end: end === "L" || end === "R" ? end : null } : null;
}

/** In the order that the shuffle starts from: 0-0, 1-0, 1-1, 2-0, ... */
export function fullSet(maxPip: number) {
  const tiles = [];
  for (let high = 0; high <= maxPip; high++) {
    for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  }
  return tiles;
}
