// The same game on boardgame.io, with its default in-memory storage.
import { INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";

import { SEATS, newGame, play } from "./dominoes.js";

const dominoes = {
  name: "dominoes",
  minPlayers: SEATS,
  maxPlayers: SEATS,
  disableUndo: true,
  setup: ({ random }) => newGame(random.Shuffle),
  turn: {
    minMoves: 1,
    maxMoves: 1,
    order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn },
  },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID, random }, move) =>
        play(G, Number(playerID), move, random.Shuffle) ? undefined : INVALID_MOVE,
    },
  },
  playerView: ({ G: { hands, legal, ...shown }, playerID }) => ({
    ...shown,
    counts: hands.map((tiles) => tiles.length),
    tiles: hands[playerID] ?? [],
    legal: playerID === String(shown.turn) ? legal : [],
  }),
};

const server = Server({ games: [dominoes], origins: [] });
// `port` goes to Node's `listen` as it is, which is the only way to name an address.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1", backlog: 4096 } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
