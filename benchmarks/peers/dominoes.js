// Plain pairs dominoes to 200, on plain objects, for both peers: no bonuses and no proof of a deal.
// When a side reaches the goal the score starts again, so a table plays for as long as it is asked.

export const SEATS = 4;
const GOAL = 200;
const HAND_SIZE = 7;

export const SET = [];
for (let high = 0; high <= 6; high++) {
  for (let low = 0; low <= high; low++) SET.push(`${high}-${low}`);
}

const pips = (tiles) => tiles.reduce((sum, tile) => sum + +tile[0] + +tile[2], 0);

/** `shuffle` takes the set and returns it in a new order. */
export function newGame(shuffle) {
  const game = { score: [0, 0], ply: 0 };
  deal(game, 0, shuffle);
  return game;
}

function deal(game, opener, shuffle) {
  const tiles = shuffle(SET);
  game.hands = Array.from({ length: SEATS }, () => tiles.splice(0, HAND_SIZE));
  game.line = [];
  game.ends = null;
  game.turn = opener;
  game.legal = [...game.hands[opener]];
}

function placements(tiles, [left, right]) {
  const moves = [];
  for (const tile of tiles) {
    if (+tile[0] === left || +tile[2] === left) moves.push(`${tile} L`);
    if (+tile[0] === right || +tile[2] === right) moves.push(`${tile} R`);
  }
  return moves;
}

/** Makes the move in place. False, with nothing changed, if it is not `seat`'s to make. */
export function play(game, seat, move, shuffle) {
  if (seat !== game.turn || !game.legal.includes(move)) return false;
  const held = game.hands[seat];
  game.ply += 1;
  if (move !== "pass") {
    const [high, low] = [+move[0], +move[2]];
    held.splice(held.indexOf(move.slice(0, 3)), 1);
    game.line.push(move);
    if (game.ends) {
      const end = move[4] === "L" ? 0 : 1;
      game.ends[end] = high + low - game.ends[end];
    } else {
      game.ends = [high, low];
    }
  }
  const next = (seat + 1) % SEATS;
  const fitting = placements(game.hands[next], game.ends);
  const open = fitting.length || game.hands.some((tiles) => placements(tiles, game.ends).length);
  if (held.length && open) {
    game.turn = next;
    game.legal = fitting.length ? fitting : ["pass"];
    return true;
  }
  const winner = pips(held) <= pips(game.hands[next]) ? seat : next;
  game.score[winner % 2] += pips(game.hands.flat()) - pips(game.hands[winner]);
  if (game.score[winner % 2] >= GOAL) game.score = [0, 0];
  deal(game, winner, shuffle);
  return true;
}
