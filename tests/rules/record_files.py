"""One match as people keep it and as it gets broken, for every door that records come in by."""

import codecs
import json
import re
from copy import deepcopy

from dobleseis.engine.rules.decoding import LARGEST_FILE
from tests.rules.playing import as_file, proved_record

NAMES = ["José", "Conceição", "Ana", "Luis"]
RECORD = proved_record(goal=100) | {"players": [{"name": name} for name in NAMES]}
TEXT = json.dumps(RECORD, indent=2, ensure_ascii=False)


def tiles_as(template):
    return re.sub(r"(\d)-(\d)", template, TEXT).encode()


def strings_as(change):
    return re.sub(r'"([ -!#-~]*)"(?=[:,\n])', lambda found: f'"{change(found[1])}"', TEXT).encode()


def changed(*path, to):
    record = parent = deepcopy(RECORD)
    for key in path[:-1]:
        parent = parent[key]
    parent[path[-1]] = to
    return as_file(record)


KEPT = {
    "plain": TEXT.encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "utf-16": TEXT.encode("utf-16"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16 with no mark": TEXT.encode("utf-16-le"),
    "windows-1252": TEXT.encode("cp1252"),
    "crlf": f"\n{TEXT}\n\n".replace("\n", "\r\n").encode(),
    "low half first": tiles_as(r"\2-\1"),
    "brackets": tiles_as(r"[\1|\2]"),
    "colon": tiles_as(r"\2:\1"),
    "en dash": tiles_as("\\1–\\2"),
    "spaces in tiles": tiles_as("[ \\1 |\u00a0\\2 ]\t"),
    "no space before the end": re.sub(r' ([LR]")', r"\1", TEXT).encode(),
    "upper case": strings_as(str.upper),
    "lower case": strings_as(str.lower),
    "stray spaces": strings_as(lambda text: f"  {text} "),
    "paso": TEXT.replace('"pass"', '"Paso"').encode(),
    "passo": TEXT.replace('"pass"', '"passo"').encode(),
    "numbers with a point": re.sub(r"(: \d+),", r"\1.0,", TEXT).encode(),
    "full-width letters": TEXT.replace('"pass"', '"ｐａｓｓ"').encode(),
    "inside a case": as_file({"shows": [], "record": RECORD}),
}

FIRST_TILE = RECORD["hands"][1]["deal"][0][0]
BROKEN = {
    "empty": (b"", "empty", "the file is empty"),
    "blank": (" \r\n".encode("utf-16"), "empty", "the file is empty"),
    "cut short": (
        b'{"format": 1,\r\n "rules": {"mo',
        "cut_short",
        "line 2, column 15: the file is cut",
    ),
    "not json": (b"Ana: 6-6", "not_json", "line 1, column 1: not valid JSON"),
    "a picture": (
        b"\x89PNG\r\n\x1a\n\0\0" + b"\x9c[\x01{" * 40,
        "not_json",
        "line 1, column 1: not valid JSON",
    ),
    "a missing comma": (
        b'{"format": 1\n"hands": []}',
        "not_json",
        "line 2, column 1: not valid JSON",
    ),
    "a list": (b"[]", "not_a_record", "line 1, column 1: not a record"),
    "another object": (b"{}", "not_a_record", "not a record"),
    "too deep": (b"[" * 100_000, "too_deep", "line 1, column 33: nested too deep"),
    "too large": (
        TEXT.encode().ljust(LARGEST_FILE + 1),
        "too_large",
        "the file is too large: the limit is 8 MiB",
    ),
    "too many lists": (b"[]" * 400_001, "not_a_record", "line 1, column 800001: not a record"),
    "too many hands": (changed("hands", to=[{}] * 5001), "too_many_hands", "the record has more"),
    "a later format": (b'{"format": 2}', "later_format", "format 2 is later"),
    "no format number": (b'{"format": NaN}', "bad_field", "format must be a whole number"),
    "no hands": (b'{"rules": {"mode": "cinco"}}', "missing_field", "hands is missing"),
    "a goal twice": (
        b'{"rules": {"goal": 1, "Goal": 2}}',
        "repeated_field",
        '"goal" is given twice',
    ),
    "an unknown mode": (
        changed("rules", "mode", to="chess"),
        "unknown_mode",
        "rules: mode must be",
    ),
    "an unknown option": (
        changed("rules", "dorme", to=True),
        "unknown_option",
        "rules: dominicano has no option 'dorme'",
    ),
    "a huge goal": (
        b'{"rules": {"mode": "cinco", "goal": %s}}' % (b"9" * 5000),
        "bad_value",
        "rules: goal",
    ),
    "moves as text": (
        changed("hands", 1, "moves", to="6-6"),
        "bad_field",
        "hand 2: moves must be a list",
    ),
    "a tile twice": (
        changed("hands", 1, "deal", 3, 0, to=FIRST_TILE),
        "tile_twice",
        f"hand 2: {FIRST_TILE} is dealt twice",
    ),
    "a tile of another set": (
        changed("hands", 0, "deal", 0, 0, to="9-1"),
        "tile_not_in_set",
        "hand 1: 9-1 is not in",
    ),
    "no tile": (changed("hands", 0, "deal", 0, 0, to=62), "not_a_tile", "hand 1: 62 in the deal"),
    "a seat short": (
        changed("hands", 0, "deal", 2, to=[]),
        "wrong_hand_size",
        "hand 1: seat 2 is dealt 0",
    ),
    "no move": (
        changed("hands", 1, "moves", 2, to="\x1b[2J\n"),
        "not_a_move",
        'hand 2, move 3: "\\u001b[2J\\n" is not a move',
    ),
    "a false pass": (
        changed("hands", 1, "moves", 0, to="pass"),
        "must_play",
        "hand 2, move 1: seat",
    ),
    "a hand unfinished": (
        changed("hands", 0, "moves", to=["6-6"]),
        "hand_unfinished",
        "hand 2: the hand before",
    ),
    "a hand too many": (
        changed("rules", "goal", to=1),
        "match_over",
        "hand 2: the match is already over",
    ),
}
"""Each with its reason and the start of its message."""
