/** Tiles and moves in the notation of the wire: `6-2`, `6-2 L`, `draw`. */

/** @typedef {"L" | "R"} End */

/**
 * @param {string} tile
 * @returns {[number, number]}
 */
export function halves(tile) {
  const [first, second] = tile.split("-");
  return [Number(first), Number(second)];
}

/**
 * The tile that a move lays and its end (null for an opening tile); null if it lays none.
 * @param {string} move
 * @returns {{tile: string, end: End | null} | null}
 */
export function laying(move) {
  const [tile = "", end] = move.split(" ");
  return tile.includes("-") ? { tile, end: end === "L" || end === "R" ? end : null } : null;
}

/**
 * In the order that the shuffle starts from: 0-0, 1-0, 1-1, 2-0, ...
 * @param {number} maxPip
 */
export function fullSet(maxPip) {
  const tiles = [];
  for (let high = 0; high <= maxPip; high++) {
    for (let low = 0; low <= high; low++) tiles.push(`${high}-${low}`);
  }
  return tiles;
}
