"""What goes on a picture. Equal cards are drawn alike, so a card is also its picture's key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, TypeAlias

from dobleseis.engine.rules.record import Record, RecordedPlayer
from dobleseis.engine.rules.results import HandResult
from dobleseis.engine.rules.tiles import HALVES, TILE_OF, Move, ends_after
from dobleseis.features.daily.bodies import DealsRanking, DealsResult
from dobleseis.features.groups.bodies import Group
from dobleseis.features.pictures.words import (
    FEATS,
    date_in_words,
    game_in_words,
    game_name,
    player_in_words,
)
from dobleseis.infra.words import Language, game_word, words_in

Grade: TypeAlias = Literal["good", "even", "poor"]
Halves: TypeAlias = tuple[int, ...]
"""A tile's numbers from left to right, or none if it is face down."""

MOST_ROWS = 5


@dataclass(frozen=True, slots=True)
class Row:
    names: tuple[str, ...]
    figure: str = ""
    best: bool = True


@dataclass(frozen=True, slots=True, kw_only=True)
class Card:
    sign: str
    line: str
    tiles: tuple[Halves, ...]
    winning_tile: int | None = None
    rows: tuple[Row, ...]
    marks: tuple[Grade, ...] = ()
    note: str = ""
    """Under the marks."""
    footer: str
    festive: bool = False

    @property
    def caption(self) -> str:
        """The rows as one line of text."""
        return " – ".join(f"{' & '.join(row.names)} {row.figure}".strip() for row in self.rows)


def match_card(
    record: Record, names: Mapping[str, str], day: date, hand: int | None, language: Language
) -> Card:
    """The feat that ended `hand`, if one did, or else the result. `names` are those to show."""
    words, result, players = words_in(language, "picture."), record.result, record.players
    assert result
    assert players

    def name_of(who: RecordedPlayer) -> str:
        name = who.name if who.bot else names.get(who.player or "")
        return player_in_words(name, who.program, language)

    def row(side: int) -> Row:
        seated = zip(players, record.rules.traits.sides, strict=True)
        sitters = tuple(name_of(who) for who, its_side in seated if its_side == side)
        return Row(sitters, str(result.score[side]), best=side == result.winner)

    sides = sorted(range(len(result.score)), key=lambda s: (s != result.winner, -result.score[s]))
    tiles = tuple(_line(record.hands[-1].moves)[-3:])
    card = Card(
        sign=words["drawn"] if result.winner is None else words["shout"].format(words["won"]),
        line=words["won.line"],
        tiles=tiles,
        winning_tile=len(tiles) - 1 if result.hands[-1].ending == "out" else None,
        rows=tuple(map(row, sides)),
        footer=f"{game_in_words(record.rules, language)} · {date_in_words(day, language)}",
    )
    ended = result.hands[hand - 1] if hand and hand <= len(result.hands) else None
    if hand and ended and ended.winner is not None and (feat := _feat(ended)):
        holders = (t for t in reversed(record.seating) if t.seat == ended.winner and t.hand <= hand)
        line = _line(record.hands[hand - 1].moves)
        # A tile that fits both ends is shown between them.
        closes = len(line) > 2 and line[-1][1] == line[0][0]
        tiles = (*line[-2:], line[0]) if closes else tuple(line[-3:])
        maker = name_of(next(holders, players[ended.winner]))
        return replace(
            card,
            sign=words["shout"].format(game_word(record.rules.mode, feat, language)),
            line=words["feat.line"].format(name=maker, hand=hand),
            tiles=tiles,
            winning_tile=1 if closes else len(tiles) - 1,
            festive=True,
        )
    if result.lisa:
        sign = words["shout"].format(game_word(record.rules.mode, "table.lisa", language))
        return replace(card, sign=sign, line=words["lisa.line"], festive=True)
    love = words_in(language).get(f"table.love.{record.rules.mode}")
    if love and 0 in result.score:
        sign = words["shout"].format(love.format(points=max(result.score)))
        return replace(card, sign=sign, festive=True)
    return card


def daily_card(
    name: str, mode: str, day: date, result: DealsResult, everyone: DealsRanking, language: Language
) -> Card:
    """Others have yet to play these deals, so it has no tile and no hand's points."""
    words = words_in(language, "picture.")
    assert result.percent is not None
    percent = f"{round(result.percent, 1):g}".replace(".", words["point"])
    place = words["daily.place"].format(place=everyone.place, of=everyone.of)
    return Card(
        sign=words["percent"].format(percent),
        line=words["daily.line"],
        tiles=((), (), ()),
        rows=(Row((name,)),),
        marks=tuple(_grade(hand.percent) for hand in result.hands),
        note=place if everyone.place else "",
        footer=f"{words['daily']} · {game_name(mode, language)} · {date_in_words(day, language)}",
        festive=_grade(result.percent) == "good",
    )


def group_card(group: Group, language: Language) -> Card:
    words, leaders = words_in(language, "picture."), group.members[:MOST_ROWS]
    most = max((each.tally.wins for each in leaders), default=0)
    return Card(
        sign=group.name or words["group"],
        line=words["group.line"],
        tiles=((4, 6), (6, 6), (6, 1)),
        rows=tuple(
            Row((each.name or words["nobody"],), str(each.tally.wins), 0 < each.tally.wins == most)
            for each in leaders
        ),
        footer=f"{words['group']} · {game_in_words(group.rules, language)}",
    )


def _feat(ended: HandResult) -> str | None:
    kinds = (*(bonus.kind for bonus in ended.bonuses), ended.batida)
    return next((f"table.{FEATS[kind]}.{kind}" for kind in kinds if kind in FEATS), None)


def _grade(percent: float) -> Grade:
    """As on the daily deals' screen."""
    return "good" if percent >= 60 else "even" if percent >= 40 else "poor"


def _line(moves: Sequence[Move]) -> list[Halves]:
    """A hand's line of tiles, turned so that the last one laid is at its right end."""
    line: list[Halves] = []
    laid = [move for move in moves if move in TILE_OF]
    for move in laid:
        if not line:
            line.append(HALVES[TILE_OF[move]])
            continue
        left, right = line[0][0], line[-1][1]
        new_left, new_right = ends_after((left, right), move)
        line = [(new_left, left), *line] if move[-1] == "L" else [*line, (right, new_right)]
    return [tile[::-1] for tile in reversed(line)] if laid and laid[-1][-1] == "L" else line
