// Two Colyseus rooms for one game. Both keep it in memory only.
import { Room, defineRoom, defineServer } from "@colyseus/core";
import { StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

import { SEATS, SET, newGame, play } from "./dominoes.js";

function shuffle(set) {
  const tiles = [...set];
  for (let last = tiles.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
  }
  return tiles;
}

class Table extends Room {
  maxClients = SEATS;
  game = newGame(shuffle);

  onCreate() {
    // A turn is sent when it is played, not at the next 50 ms tick, and an idle room costs nothing.
    this.patchRate = null;
    this.onMessage("move", (client, move) => {
      const { seat } = client.userData;
      if (play(this.game, seat, move, shuffle)) this.moved(seat, move);
      else client.error(400, "illegal move");
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
    this.seated(client, client.userData.seat);
  }

  legalFor(seat) {
    return seat === this.game.turn ? this.game.legal.join() : "";
  }
}

const Player = schema({
  count: "uint8",
  tiles: { array: "uint8", view: true },
  legal: { type: "string", view: true },
});
const State = schema({
  players: { array: Player },
  line: { array: "uint8" },
  score: { array: "uint16" },
  turn: "uint8",
  ply: "uint32",
});
const CODES = new Map(SET.map((tile, code) => [tile, code]));

/** As Colyseus's documentation advises: a synchronised state, with a view for each player. */
class StateTable extends Table {
  state = new State();

  onCreate() {
    super.onCreate();
    for (let seat = 0; seat < SEATS; seat++) this.state.players.push(new Player());
    this.state.score.push(0, 0);
    this.showDeal();
    this.showTurn();
  }

  seated(client, seat) {
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }

  moved(seat, move) {
    const player = this.state.players[seat];
    player.legal = "";
    if (!this.game.line.length) {
      this.showDeal();
    } else if (move !== "pass") {
      const code = CODES.get(move.slice(0, 3));
      player.tiles.splice(player.tiles.indexOf(code), 1);
      player.count -= 1;
      this.state.line.push(move[4] === "L" ? code + SET.length : code);
    }
    this.showTurn();
    this.broadcastPatch();
  }

  showDeal() {
    this.state.line.clear();
    this.game.score.forEach((points, side) => (this.state.score[side] = points));
    this.state.players.forEach((player, seat) => {
      player.tiles.clear();
      player.tiles.push(...this.game.hands[seat].map((tile) => CODES.get(tile)));
      player.count = player.tiles.length;
    });
  }

  showTurn() {
    const { turn, ply } = this.game;
    this.state.turn = turn;
    this.state.ply = ply;
    this.state.players[turn].legal = this.legalFor(turn);
  }
}

/** The cheapest room that Colyseus allows: no state to synchronise, one message a seat a move. */
class MessageTable extends Table {
  seated(client, seat) {
    client.send("dealt", { tiles: this.game.hands[seat], legal: this.legalFor(seat) });
  }

  moved(seat, move) {
    const { ply, turn, line, hands, score } = this.game;
    for (const client of this.clients) {
      const viewer = client.userData.seat;
      const update = { ply, seat, move, turn, legal: this.legalFor(viewer) };
      client.send("moved", line.length ? update : { ...update, score, tiles: hands[viewer] });
    }
  }
}

// Pings every 30 s, as on a Dobleseis node, instead of every 3 s.
const transport = new WebSocketTransport({ pingInterval: 30_000 });
const server = defineServer({
  transport,
  greet: false,
  gracefullyShutdown: false,
  rooms: { state: defineRoom(StateTable), messages: defineRoom(MessageTable) },
});
await server.listen(0, "127.0.0.1", 4096);
console.log(`http://127.0.0.1:${transport.server.address().port}`);
