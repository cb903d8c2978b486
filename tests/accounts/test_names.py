from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dobleseis.errors import Refused
from dobleseis.features.accounts import names


@pytest.mark.parametrize(
    "name",
    [
        "José Peña",
        "João 🇧🇷",
        "Mª Inês",
        "👨‍👩‍👧",
        "❤️‍🔥 Yuri",
        "李明",
        "<img src=x onerror=f()>",
        "🫨🫨",
    ],
)
def test_accents_emoji_and_markup_are_kept(name):
    assert names.account_name(name) == name


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Jose\u0301", "José"),
        ("  Ana \t\n María\u00a0", "Ana María"),
        ("A\u200bn\u200da\u202e\x00\x1b\ud800", "Ana"),
        ("\u3164\u2800\ufe0f", ""),
        ("x" + "\u0336" * 30, "x" + "\u0336" * 3),
    ],
)
def test_a_name_is_composed_and_loses_what_cannot_be_seen(typed, kept):
    assert names.tidy(typed) == kept


@pytest.mark.parametrize(
    "twin",
    ["MARIO", "Marío", "Mari0", "MarIo", "Mar1o", "rnario", "m a r i o.", "Маriо",
     "Ｍａｒｉｏ", "𝐌𝐚𝐫𝐢𝐨", "ᴍᴀʀɪᴏ", "Mariø", "Μarıο", "Mario\ufe0f"],
)  # fmt: skip
def test_look_alikes_share_a_skeleton(twin):
    assert names.skeleton(twin) == names.skeleton("Mario")


def test_names_that_read_differently_do_not():
    different = ["Mario", "María", "Mario 2", "Mario 🎲", "Mario 🎺", "李明", "李娜", "Вера"]
    assert len({names.skeleton(name) for name in different}) == len(different)


def test_the_skeletons_that_accounts_are_stored_under_never_change():
    stored = {"José Peña": "josepena", "Mil_10 🎲": "rnlllo🎲", "Вера": "bepa", "李明": "李明"}
    assert {name: names.skeleton(name) for name in stored} == stored


@pytest.mark.parametrize(
    "name",
    ["Bot", "B0T", "Вот", "b.o.t", "Bot 2", "Bot17", "B0t 2", "🤖 CPU", "Bot Maestro", "SimpIe",
     "club", "ʙᴏᴛ", "Dobleseis", "Bot #３"],
)  # fmt: skip
def test_nobody_passes_for_a_bot(name):
    with pytest.raises(Refused) as refused:
        names.account_name(name)
    assert refused.value.details == {"reason": "reserved"}


@pytest.mark.parametrize("name", ["Botero", "Boto", "Club Naco", "Maestro Pepe", "Talbot", "2024"])
def test_a_name_may_contain_a_bots(name):
    assert names.account_name(name) == name


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("a", "too_short"),
        ("\u200b \u200b", "too_short"),
        ("x" * 41, "too_long"),
        ("._.", "characters"),
    ],
)
def test_a_bad_username_is_refused_with_its_reason(name, reason):
    with pytest.raises(Refused) as refused:
        names.account_name(name)
    assert (refused.value.code, refused.value.details) == ("bad_name", {"reason": reason})


def test_a_numbered_name_still_fits():
    assert len(names.numbered("x" * 40, Random(1))) == 40


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.text(st.characters() | st.sampled_from("a \u0301\u0344\u200b\u200d\ufe0f🎲"), max_size=20)
)
def test_any_text_tidies_to_a_name_that_stays_as_it_is(typed):
    name = names.tidy(typed)
    assert names.tidy(name) == name
    assert not set(name + names.skeleton(typed)) & set("\n\r\x00\x1b\u202e")
