"""Reading a stored tournament, whichever format of it the store holds."""

from collections import Counter
from typing import Any

from msgspec import ValidationError, convert, json

from dobleseis.features.tournaments.bodies import PadEntry, StageTerms
from dobleseis.features.tournaments.model import pads, plans, stage_terms
from dobleseis.features.tournaments.model.course import Course
from dobleseis.features.tournaments.model.settle import strays
from dobleseis.features.tournaments.model.staff import ANNOUNCEMENTS_SHOWN
from dobleseis.features.tournaments.model.state import FORMAT, State, decode_state


def read_state(stored: bytes | str) -> State:
    try:
        state = decode_state(stored)
    except ValidationError:
        old = json.decode(stored)
        if old["format"] != 1:
            raise
        return _from_format_1(old)
    if state.format > FORMAT:
        raise ValueError(f"a tournament is stored in format {state.format}, of a later release")
    return state


def _from_format_1(old: dict[str, Any]) -> State:
    """It stored each round's pairings outright. Those that have started stay, right or wrong."""
    settings, rounds = old["settings"], old.get("rounds", [])
    short = {name: settings[name] for name in stage_terms.SHORT_FIELDS}
    stages = stage_terms.adjusted([StageTerms(format=settings["format"])], short)
    settings |= {
        "stages": stages,
        "tie_breaks": ["difference", "points", "head_to_head"],
        "walkover_score": None,
        "by_date": False,
        "round_every_ms": None,
    }
    slots = next((each["slots"] for each in rounds if "slots" in each), None)
    for number, round_ in enumerate(rounds):
        _convert_round(round_, number, len(stages) - 1, slots or [])
    for entrant in old.get("entrants", []):
        if entrant.get("withdrawn"):
            entrant["left_in"] = len(stages) - 1 if entrant["id"] in (slots or ()) else 0
    acts = enumerate(old.get("acts", []), old.get("acts_dropped", 0) + 1)
    announced = [(number, act) for number, act in acts if act["kind"] == "announced"]
    old |= {"format": FORMAT, "announcements": announced[::-1][:ANNOUNCEMENTS_SHOWN]}
    old["counts_as_format_1"] = any("started_at" in each for each in rounds)
    if rounds and settings["format"] in ("round_robin", "knockout"):
        old["draws"] = {0: rounds[0].get("groups") or [slots]}
    state = decode_state(json.encode(old))
    _place_in_groups(state)
    _number_the_games(state)
    if slots and len(stages) > 1:
        groups = Course(state).stages[0]
        names = {entrant: name for name, entrant in groups.places.items()}
        places = [names.get(entrant) for entrant in slots]
        if state.present_stage == 0 and set(filter(None, places)) != groups.going_on.keys():
            return state
        state.draws[1] = [places]
    for _, table in strays(Course(state)):
        if table.result:
            table.game = 0
    for round_ in state.paired_rounds:
        round_.basis = plans.basis(Course(state))
    return state


def _convert_round(round_: dict[str, Any], number: int, last_stage: int, slots: list[str]) -> None:
    places = round_.get("slots", []) + round_.get("third", [])
    round_ |= {"stage": 0, "step": number}
    if places:
        step = (len(slots) // len(round_["slots"])).bit_length() - 1
        round_ |= {"stage": last_stage, "step": step, "byes": []}
    for place, table in enumerate(round_["tables"]):
        table["number"] = place + 1
        table["place"] = places.index(table["sides"][0][0]) // 2 if places else place
        table["pad"] = pads.packed(convert(table.get("entries", []), list[PadEntry]))
        if result := table.get("result"):
            result.setdefault("lisa", False)
            if result.get("absent"):
                del result["score"]


def _number_the_games(state: State) -> None:
    games: Counter[tuple[int, int, int]] = Counter()
    for round_ in state.rounds:
        for table in round_.tables:
            meeting = round_.stage, round_.step, table.place
            games[meeting] += 1
            table.game = None if games[meeting] == round_.game else games[meeting]


def _place_in_groups(state: State) -> None:
    stage = Course(state).stages[0]
    if stage.terms.format != "round_robin" or not state.rounds:
        return
    place = {(each.step, *each.sides[0]): each.place for each in stage.meetings if each.sides[0]}
    for round_ in (each for each in state.rounds if each.stage == 0):
        round_.byes = []
        for table in round_.tables:
            table.place = place[round_.step, *table.sides[0]]
