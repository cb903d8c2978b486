"""Seeded matches and their records."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

from dobleseis.engine.rules.errors import BadRules
from dobleseis.engine.rules.match import Match
from dobleseis.engine.rules.modes import parse_rules
from dobleseis.engine.rules.record import Record, recorded_hands
from dobleseis.engine.rules.shuffle import Proof, commitment_to, cut, deal_from
from dobleseis.engine.rules.tiles import full_set
from dobleseis.features.analysis.catalogue import catalogue

CASES = Path(__file__).parents[1] / "cases"
MODES = catalogue().modes


def cases():
    return {
        f"{file.stem}-{number}": json.loads(line)
        for file in sorted(CASES.glob("*.jsonl"))
        for number, line in enumerate(file.read_text().splitlines(), 1)
    }


def random_rules(rng, highest_goal=60, name=None):
    mode = rng.choice([mode for mode in MODES if name in (None, mode.mode)])
    while True:
        options = {option.name: _any_value(option, rng, highest_goal) for option in mode.options}
        with suppress(BadRules):
            return parse_rules({"mode": mode.mode, **options})


def _any_value(option, rng, highest_goal):
    if option.kind != "number":
        return rng.choice(option.choices or (False, True))
    if option.nullable and rng.random() < 0.3:
        return None
    if option.name == "goal":
        return rng.randint(1, min(highest_goal, 2 * (option.default or highest_goal)))
    return rng.choice([option.least, option.default, rng.randint(option.least, option.most)])


def random_deal(traits, rng):
    tiles = list(full_set(traits.max_pip))
    rng.shuffle(tiles)
    return cut(traits, tiles)


def random_proof(traits, rng):
    seed = rng.randbytes(32).hex()
    given = tuple(rng.randbytes(16).hex() if seat != 1 else "" for seat in range(len(traits.sides)))
    return Proof(commitment_to(seed), seed, given)


def proved_record(seed=1, **options):
    """A whole match of random moves as a server would store it. Seat 1 never contributes."""
    rng = Random(seed)
    rules = parse_rules({"mode": "dominicano", **options})
    match, proofs = Match.new(rules), []
    while not match.finished:
        proofs.append(proof := random_proof(rules.traits, rng))
        match = match.deal(deal_from(rules.traits, proof.seed, proof.contributions))
        while match.turn is not None:
            match = match.play(rng.choice(match.legal))
    record = Record(rules=rules, hands=recorded_hands(match, proofs), result=match.result())
    return record.model_dump(mode="json")


def as_file(record):
    return json.dumps(record).encode()
