"""What `dobleseis replay` prints: a match hand by hand, with the working behind each score."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict

from dobleseis.cli.record_files import Report
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.record import Record
from dobleseis.engine.rules.referee import referee
from dobleseis.engine.rules.results import Bonus, Contest, Count, HandResult
from dobleseis.infra.words import game_word

DISPUTED = "Note: the file claims another result than its moves give."

_TERMS = {
    "capicua": "capicúa",
    "paso_corrido": "paso corrido",
    "carroca": "carroça",
    "la_e_lo": "lá-e-lô",
    "doubles": "five doubles",
    "block": "the block",
}
_EXTRAS = {
    "key": "for the key tile",
    "carried": "from void hands",
    "one_all": "at one all",
}
_TIES = {
    "blocker_wins": "a tie goes to the blocker",
    "blocker_loses": "the blocker's side loses a tie",
    "opener_wins": "a tie goes to the opener's side",
    "recount": "the recount decides",
    "void": "a tie is void",
}


def result_line(name: str, record: Record) -> Report:
    return Report([json.dumps(asdict(referee(record).result()))])


def score_sheet(name: str, record: Record) -> Report:
    match, names = referee(record), _names(record)
    sides = [
        " and ".join(
            who for who, its in zip(names, match.rules.traits.sides, strict=True) if its == side
        )
        for side in range(len(match.score))
    ]
    lines = [f"{name}: {_rules(match.rules)}"]
    lines += [f"Side {side}: {who}" for side, who in enumerate(sides)]
    players = enumerate(record.players or ())
    lines += [f"{names[seat]} is a program" for seat, player in players if player.program]
    lines += _handovers(record)
    lines += ["", "Hand" + "".join(f"  Side {side}" for side in range(len(sides)))]
    for number, (hand, ended) in enumerate(zip(match.results, match.ended, strict=True), 1):
        lines += _row(number, hand.score, [*_story(hand, ended.working, names)])
    if match.hand is not None and match.turn is not None:
        waiting = f"in play: {names[match.turn]} to make move {len(match.hand.moves) + 1}"
        lines += _row(len(record.hands), match.score, [waiting, *_paid(match.hand.bonuses, names)])
    lines += ["", _outcome(match, sides)]
    return Report(lines if record.result in (None, match.result()) else [*lines, DISPUTED])


def _names(record: Record) -> list[str]:
    given = [player.name for player in record.players or ()] or [""] * record.rules.seat_count
    return [
        f"{name} (seat {seat})" if name and given.count(name) > 1 else name or f"seat {seat}"
        for seat, name in enumerate(given)
    ]


def _handovers(record: Record) -> list[str]:
    return [
        f"Seat {held.seat}: {held.name or 'someone'} from hand {held.hand}, move {held.move}"
        for held in sorted(record.seating, key=lambda held: held.seat)
    ]


def _rules(rules: Rules) -> str:
    changed = rules.model_dump(exclude={"mode", "goal"}, exclude_defaults=True)
    options = [f"{option} {str(value).lower()}" for option, value in changed.items()]
    length = "one hand" if rules.goal is None else f"to {rules.goal}"
    return ", ".join([rules.mode, length, *options])


def _row(number: int, score: Sequence[int], story: Sequence[str]) -> list[str]:
    figures = f"{number:4}" + "".join(f"{points:8}" for points in score)
    return [f"{figures}  {story[0]}", *(f"{' ' * len(figures)}    {line}" for line in story[1:])]


def _story(hand: HandResult, count: Count, names: Sequence[str]) -> Iterator[str]:
    if hand.winner is None:
        yield "redealt" if hand.ending == "redeal" else "blocked; nobody wins"
    else:
        winner = names[hand.winner]
        how = {
            "out": f"{winner} goes out",
            "block": f"blocked; {winner} wins",
            "doubles": f"{winner} wins on the deal, with six doubles or more",
        }[hand.ending]
        batida = f" ({_TERMS.get(hand.batida, hand.batida)})" if hand.batida else ""
        yield f"{how}{batida}: {_points(hand.points, count)}"
    if count.contest:
        yield _contest(count.contest, names)
    yield from _paid(hand.bonuses, names)
    for seat, loss in enumerate(count.losses):
        if loss:
            yield f"leftovers: -{loss} for {names[seat]}"


def _points(points: int, count: Count) -> str:
    if count.bruk:
        return "the game bruks"
    working = []
    if count.counted:
        working.append(" + ".join(str(count.pips[seat]) for seat in count.counted) + " pips")
        if count.rounded:
            working.append("to the nearest 5")
    working += [f"{extra.points} more {_EXTRAS[extra.kind]}" for extra in count.extras]
    if count.doubled:
        working.append("doubled")
    total = "1 point" if points == 1 else f"{points} points"
    return f"{total} ({', '.join(working)})" if working else total


def _contest(contest: Contest, names: Sequence[str]) -> str:
    weighed = " against ".join(
        f"{' and '.join(names[seat] for seat in group)} with {weight}"
        for group, weight in zip(contest.groups, contest.weights, strict=True)
    )
    parts = [f"{names[contest.blocker]} blocked it", weighed]
    if contest.recount:
        parts.append("recounted " + " against ".join(map(str, contest.recount)))
    if contest.tie:
        parts.append(_TIES[contest.tie])
    return "; ".join(parts)


def _paid(bonuses: Sequence[Bonus], names: Sequence[str]) -> list[str]:
    return [f"{_TERMS.get(b.kind, b.kind)}: +{b.points} for {names[b.seat]}" for b in bonuses]


def _outcome(match: Match, sides: Sequence[str]) -> str:
    if match.winner is None:
        score = " to ".join(map(str, match.score))
        return f"{'Drawn' if match.finished else 'Unfinished'}, {score}."
    score = " to ".join(map(str, sorted(match.score, reverse=True)))
    lisa = f", a {game_word(match.rules.mode, 'table.lisa', 'en').lower()}" if match.lisa else ""
    return f"Side {match.winner} ({sides[match.winner]}) wins, {score}{lisa}."
