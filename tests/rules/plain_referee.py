"""A second referee for the islands' games, written from docs/playing/rules.md and its options.

It shares no code with the engine, and spells each game out in full rather than sharing terms.
"""

DEFAULTS = {
    "cubano": {
        "goal": 100,
        "block_winner": "lightest",
        "block_tie": "void",
        "capicua_doubles": False,
        "salida_bonus": 0,
        "opener": "winner",
    },
    "quinientos": {
        "goal": 500,
        "capicua_bonus": 100,
        "chuchazo_bonus": 100,
        "premio_bonus": 100,
        "block_bonus": 0,
    },
    "six_love": {
        "goal": 6,
        "bruk": True,
        "one_all": False,
        "key_tile": False,
        "must_open_double": True,
    },
}


def halves(tile):
    return [int(half) for half in tile.split("-")]


def is_double(tile):
    return len(set(halves(tile))) == 1


def weight(tiles):
    return sum(sum(halves(tile)) for tile in tiles)


class Table:
    """`deal`, then `play` while `turn` is a seat. `hands` has each hand's result."""

    def __init__(self, mode, **options):
        self.mode, self.rules = mode, DEFAULTS[mode] | options
        self.score, self.hands, self.winner, self.turn = [0, 0], [], None, None
        self.next_opener, self.opens_by_winning = None, False
        self.next_worth = 1

    def deal(self, tiles):
        self.held = [list(hand) for hand in tiles]
        self.line, self.moves, self.bonuses, self.forced = [], [], [], None
        if self.next_opener is None:
            dealt = [tile for hand in tiles for tile in hand]
            doubles = [tile for tile in dealt if is_double(tile)]
            best = max(doubles or dealt, key=lambda tile: (weight([tile]), max(halves(tile))))
            self.next_opener = next(seat for seat in range(4) if best in tiles[seat])
            if self.mode == "quinientos" or self.rules.get("must_open_double"):
                self.forced = "6-6"
        self.opener = self.turn = self.next_opener

    def legal(self):
        mine = self.held[self.turn]
        if self.line:
            ends = {"L": self.line[0], "R": self.line[-1]}
            moves = [f"{tile} {end}" for tile in mine for end in ends if ends[end] in halves(tile)]
            moves = moves or ["pass"]
        else:
            moves = [self.forced] if self.forced else list(mine)
            if self.opens_by_winning and self.mode != "quinientos" and not self.moves:
                moves.append("cede")
        has_moved = self.turn in [seat for seat, _ in self.moves]
        if self.mode == "cubano" and not has_moved and sum(map(is_double, mine)) >= 5:
            moves.append("redeal")
        return moves

    def play(self, move):
        seat = self.turn
        self.moves.append((seat, move))
        self.turn = (seat + (2 if move == "cede" else 1)) % 4
        if move == "redeal":
            self.end("redeal", None)
        elif move not in ("cede", "pass"):
            self.lay(seat, *move.split())

    def lay(self, seat, tile, end=None):
        high, low = halves(tile)
        capicua = bool(self.line) and high != low and {self.line[0], self.line[-1]} == {high, low}
        if end is None:
            self.line = [high, low]
        elif end == "L":
            self.line = ([low, high] if self.line[0] == high else [high, low]) + self.line
        else:
            self.line += [high, low] if self.line[-1] == high else [low, high]
        self.held[seat].remove(tile)
        played = [move for _, move in self.moves if move != "cede"]
        if self.mode == "cubano" and len(played) == 3 and played[1] == "pass":
            self.pay("salida", (seat + 2) % 4, self.rules["salida_bonus"])
        numbers = {number for hand in self.held for each in hand for number in halves(each)}
        if not self.held[seat]:
            key = capicua and not numbers & {high, low}
            self.end("out", seat, tile, capicua, key)
        elif not numbers & {self.line[0], self.line[-1]}:
            self.end("block", self.block_winner(seat))

    def block_winner(self, blocker):
        pips = [weight(hand) for hand in self.held]
        by_totals = self.mode == "quinientos" or self.rules.get("block_winner") == "team"
        sides = [(sum if by_totals else min)(pips[side::2]) for side in (0, 1)]
        if sides[0] != sides[1]:
            side = sides.index(min(sides))
        elif self.mode == "quinientos":
            side = blocker % 2
        elif self.rules.get("block_tie") == "opener_wins":
            side = self.opener % 2
        else:
            return None
        going_round = [(blocker + step) % 4 for step in range(4)]
        return min((seat for seat in going_round if seat % 2 == side), key=pips.__getitem__)

    def pay(self, kind, seat, points):
        if points:
            self.bonuses.append({"kind": kind, "seat": seat, "points": points})
            self.score[seat % 2] += points

    def end(self, ending, winner, tile=None, capicua=False, key=False):
        if self.mode == "cubano":
            points = self.end_cubano(ending, winner, capicua)
        elif self.mode == "quinientos":
            points = self.end_quinientos(ending, winner, tile, capicua)
        else:
            points = self.end_six_love(winner, key)
        if winner is not None:
            self.score[winner % 2] += points
        result = {"ending": ending, "winner": winner, "batida": None, "points": points}
        self.hands.append(result | {"bonuses": tuple(self.bonuses), "score": tuple(self.score)})
        self.turn = None
        if max(self.score) >= self.rules["goal"]:
            if self.score[0] != self.score[1]:
                self.winner = self.score.index(max(self.score))
            elif winner is not None:
                self.winner = winner % 2

    def end_cubano(self, ending, winner, capicua):
        if self.rules["opener"] == "rotating":
            self.next_opener = self.opener if ending == "redeal" else (self.opener + 1) % 4
        elif winner is not None:
            self.next_opener, self.opens_by_winning = winner, True
        if winner is None:
            return 0
        losers = weight(self.held[(winner + 1) % 4]) + weight(self.held[(winner + 3) % 4])
        if capicua and self.rules["capicua_doubles"]:
            self.pay("capicua", winner, losers)
        return losers

    def end_quinientos(self, ending, winner, tile, capicua):
        self.next_opener = winner
        if capicua:
            self.pay("capicua", winner, self.rules["capicua_bonus"])
        if tile == "0-0":
            self.pay("chuchazo", winner, self.rules["chuchazo_bonus"])
        if ending == "block":
            self.pay("block", winner, self.rules["block_bonus"])
        share = {0: 1, 1: 0.75, 2: 0.5, 3: 0.25}.get(len(self.hands), 0)
        self.pay("premio", winner, int(share * self.rules["premio_bonus"]))
        return sum(map(weight, self.held))

    def end_six_love(self, winner, key):
        self.next_opener, self.opens_by_winning = None, False
        if winner is None:
            self.next_worth += 1
            return 0
        ours, theirs = self.score[winner % 2], self.score[1 - winner % 2]
        if self.rules["bruk"] and theirs:
            self.score = [0, 0]
            self.next_worth = 2 if self.rules["one_all"] and theirs == 1 else 1
            return 0
        points = self.next_worth + (key and self.rules["key_tile"])
        self.next_worth = 2 if self.rules["one_all"] and ours + points == theirs == 1 else 1
        self.next_opener, self.opens_by_winning = winner, True
        return points

    def is_lisa(self):
        sides = {hand["winner"] % 2 for hand in self.hands if hand["winner"] is not None}
        return self.mode != "six_love" and sides <= {self.winner}
