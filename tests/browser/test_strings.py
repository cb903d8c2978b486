"""Every string exists in every language."""

import json
import re
from typing import get_args, get_type_hints

import pytest

from dobleseis.engine.bots.names import BotName
from dobleseis.engine.protocol.frames import Cause
from dobleseis.engine.protocol.terms import Departure, Parting, Phrase, Queue, SeatRefusal
from dobleseis.engine.rules.errors import RulesFault
from dobleseis.errors import ErrorCode
from dobleseis.features.analysis.catalogue import catalogue
from dobleseis.features.moderation.bodies import ActionKind, Offence, SanctionKind
from dobleseis.features.tournaments.bodies import ActKind, Criterion, TournamentRefusal
from dobleseis.features.tournaments.lists.bodies import ListProblem, ListRefusal
from dobleseis.features.tournaments.model.refusals import refusal
from tests.harness.client_source import ROOT

LANGUAGES = ("es", "pt", "en")
AREAS = sorted(path.name for path in (ROOT / "i18n").iterdir() if path.is_dir())
SANCTION_STEMS = ("sanction.effect", "sanction.lifted", "mod.do", "mod.effect")
TEXT = r'"(?:[^"\\\n]|\\.)*"'
ENTRY = re.compile(rf"^\s*({TEXT}):\s*({TEXT}),$", re.MULTILINE)


def strings_of(area, language):
    source = (ROOT / "i18n" / area / f"{language}.ts").read_text(encoding="utf-8")
    unread = re.sub(r"/\*.*?\*/|//[^\n]*|\s", "", ENTRY.sub("", source), flags=re.DOTALL)
    assert unread == "exportdefault{};", 'write each string as "key": "text",'
    return {json.loads(key): json.loads(text) for key, text in ENTRY.findall(source)}


def all_keys(language):
    return [key for area in AREAS for key in strings_of(area, language)]


def refusal_code(reason):
    if reason == "bad_value":
        return "bad_message"
    return refusal(reason, field="", name="", least=0, most=0, doubt="", round=0, table=0).code


def blanks(strings):
    """A singular may spell its number out."""
    return {
        key: set(re.findall(r"\{(\w+)\}", text)) - ({"count"} if key.endswith(".one") else set())
        for key, text in strings.items()
        if text.strip()
    }


@pytest.mark.parametrize("area", AREAS)
@pytest.mark.parametrize("language", ["es", "pt"])
def test_each_language_has_the_same_strings_with_the_same_blanks(area, language):
    assert blanks(strings_of(area, language)) == blanks(strings_of(area, "en"))


def test_no_two_areas_define_one_key():
    keys = all_keys("en")
    assert {key for key in keys if keys.count(key) > 1} == set()


def test_every_key_that_the_code_names_exists():
    keys = set(all_keys("en"))
    code = "".join(path.read_text(encoding="utf-8") for path in ROOT.rglob("*.ts*"))
    firsts = re.findall(r'\bt\(((?:"[^"]*"|[^,()`"]|\([^()]*\))*)', code)
    # A key is the argument or a branch of it, never a side of a comparison.
    named = {key for first in firsts for key in re.findall(r'(?:^|[?:]\s)\s*"([^"]+)"', first)}
    assert {"home.motto", "room.leave.host"} <= named
    assert named - keys == set()
    stems = set(re.findall(r"\bt\(`([\w.]+)\$\{", code))
    assert {stem for stem in stems if not any(key.startswith(stem) for key in keys)} == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_the_server_can_name_is_translated(language):
    rules = catalogue()
    options = [option for mode in rules.modes for option in mode.options]
    partings = {reason for literal in get_args(Parting) for reason in get_args(literal)}
    wanted = {
        *(f"error.{code}" for code in get_args(ErrorCode)),
        *(f"error.bad_rules.{reason}" for reason in get_args(RulesFault)),
        *(f"left.{reason}" for reason in get_args(Departure)),
        *(f"news.departed.{reason}" for reason in partings - {"closed_to_spectators"}),
        *(f"asked.{reason}" for reason in get_args(SeatRefusal) if reason != "withdrawn"),
        *(f"partner.{reason}" for reason in get_args(get_type_hints(Cause)["reason"])),
        *(f"error.{refusal_code(reason)}.{reason}" for reason in get_args(TournamentRefusal)),
        *(f"tour.act.{kind}" for kind in get_args(ActKind)),
        *(f"tour.order.{name}" for name in get_args(Criterion) if name != "group_rank"),
        *(f"error.bad_message.{reason}" for reason in get_args(ListRefusal)),
        *(f"desk.list.problem.{problem}" for problem in get_args(ListProblem)),
        *(f"offence.{reason}" for reason in get_args(Offence)),
        *(f"mod.action.{kind}" for kind in get_args(ActionKind)),
        *(f"{stem}.{kind}" for kind in get_args(SanctionKind) for stem in SANCTION_STEMS),
        *(f"phrase.{phrase}" for phrase in get_args(Phrase)),
        *(f"queue.{queue}" for queue in get_args(Queue)),
        *(f"{stem}.{bot}" for bot in get_args(BotName) for stem in ("bot", "practice")),
        *(f"mode.{mode.mode}" for mode in rules.modes),
        *(f"learn.{mode.mode}.about" for mode in rules.modes),
        *(f"preset.{preset.name}{end}" for preset in rules.presets for end in ("", ".about")),
        *(f"option.{option.name}" for option in options),
        *(f"option.{option.name}.null" for option in options if option.nullable),
        *(f"option.{option.name}.{choice}" for option in options for choice in option.choices),
    }
    assert wanted - set(all_keys(language)) == set()
