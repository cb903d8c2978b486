"""Links and telephone numbers in a name. Initials, dates and scores are neither."""

import re
import unicodedata
from functools import lru_cache

from dobleseis.features.accounts.screening.spelling import latin

_DOTS = dict.fromkeys("。｡·•∙⋅・․●", ".")

# Not every top-level domain: `juan.rio` and `Ana.Love` are names.
_SURE_DOMAINS = "c[o0]m|n[e3]t|[o0]rg|xyz|b[e3]t|[i1]nf[o0]|biz"
_OTHER_DOMAINS = (
    "app|ar|bo|br|cash|casino|cc|cl|click|club|co|cu|dev|do|ec|edu|es|eu|fun|games|gg|gob|gov|io"
    "|lat|link|live|ly|me|mx|online|pe|poker|pt|py|ru|shop|site|store|tk|top|tv|uk|us|uy|ve|vip"
    "|website|win|xxx"
)
_SPELLED_DOT = r"\W*(?:d[o0]t|p[uo0]nt[o0])\W*"
_LINK = re.compile(
    "|".join(
        (
            r"h[tx]{2}ps?\W*[:/]|://|\bw ?w ?w ?[.,] ?\w",
            rf"\w\.(?:{_SURE_DOMAINS})(?![a-z])",
            rf"\w{{3}}(?: \. ?|\. |,| ?[(\[]\.[)\]] ?|{_SPELLED_DOT})(?:{_SURE_DOMAINS})(?![a-z])",
            rf"\w{{3}}(?:\.| \. | ?[(\[]\.[)\]] ?)(?:{_OTHER_DOMAINS})(?!\.?[a-z])",
            rf"\w ?\. ?(?:{_OTHER_DOMAINS}|be|gl) ?/\w",
            r"\w[ _-]com(?:[ _-](?:br|do|mx))?$",
        )
    )
)
_SPACED_OUT = re.compile(r"(?<!\S)(?:\S ){4,}\S(?!\S)")

_YEAR = r"(?:19|20)\d\d"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_NO_TELEPHONE = re.compile(
    r"(?<!\d)(?<!\d[-./])(?:"
    rf"{_YEAR}[-./ ]{_DAY}[-./ ]{_DAY}"
    rf"|(?:{_DAY}-)?{_DAY}[-./]{_DAY}[-./](?:{_YEAR}|\d\d)"
    rf"|{_YEAR}(?: ?[-/ ] ?{_YEAR})+"
    r"|[012]?\d:[0-5]\d"
    r"|[0-6][-|:/][0-6]"
    r"|\d{1,2}(?:[.,]000)+"
    r")(?![-./]?\d)"
)
"""A date, a span of years, a time, a tile or a round sum."""
_DIGITS_AND_THEIR_DOUBLES = re.compile(r"(?<![a-z])[oil]*\d[\doil]*(?![a-z])")
_AS_DIGITS = str.maketrans("oil", "011")
_NUMBER = re.compile(r"\d(?:[\W_]{0,3}\d)*")
_LOCAL_NUMBER = re.compile(rf"\d{{3,4}}[-. ](?!{_YEAR})\d{{4}}")
_INVITATION_TO_CALL = re.compile(
    r"[+☎📞📱📲] ?\(?\d|\b(?:tel|tlf|telefon[oe]|cel|celular|fone|phone|call|llama(?:me)?|ligue"
    r"|zap|wpp|wsp|whats(?:app)?|wa)(?![a-z])"
)
_DIGITS_OF_A_FULL_NUMBER = 9
_DIGITS_OF_A_LOCAL_NUMBER = 7


def has_link(name: str) -> bool:
    text = _SPACED_OUT.sub(lambda row: row[0].replace(" ", ""), _readable(name))
    return bool(_LINK.search(text))


def has_telephone(name: str) -> bool:
    text = _DIGITS_AND_THEIR_DOUBLES.sub(lambda row: row[0].translate(_AS_DIGITS), _readable(name))
    for number in _NUMBER.findall(_NO_TELEPHONE.sub("date", text)):
        digits = sum(map(str.isdigit, number))
        if digits >= _DIGITS_OF_A_FULL_NUMBER or _LOCAL_NUMBER.fullmatch(number):
            return True
        if digits >= _DIGITS_OF_A_LOCAL_NUMBER and _INVITATION_TO_CALL.search(text):
            return True
    return False


def _readable(name: str) -> str:
    return "".join(map(_readable_character, name))


@lru_cache(maxsize=4096)
def _readable_character(character: str) -> str:
    is_dash = unicodedata.category(character) == "Pd"
    return _DOTS.get(character) or ("-" if is_dash else latin(character))
