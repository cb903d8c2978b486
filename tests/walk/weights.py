"""How likely each control is to be pressed, and what is typed into each field.

A control is matched as its page's path, then its name from screen.js:

    /t/0a1b dialog button.entry.perilous "Remove from the table"
    / a.home-sign.home-friends.paint-red[/new] "With friends Private table"

The first pattern that matches gives the weight. A control that none matches has a weight of 1, so
a new feature is walked without being listed. List it to make the walk go there more often.
"""

import re
from functools import lru_cache
from typing import NamedTuple

WEIGHTS = {
    # A review needs the compiled bots.
    r"^/(m/|replay).*[Rr]eview": 0,
    # The checks read English.
    r'^/settings radio "': 0,
    # A program's account can never again play ranked matches with people.
    r'"Make this a program': 0,
    # These lead away from other people, or cost much and change little.
    r'"(Delete my|Change password|Download my data|Recovery code|Forgot your)': 0.1,
    r"\[/(about|learn|leaders|settings|replay|bots|p/)|home-(classic|learn)|note-lesson": 0.15,
    r'"QR code"|practice-|"Sign out"': 0.15,
    r'stage-sound|dock-sort|deal-mark|"Copy link"': 0.1,
    r'^/(about|learn|leaders|settings|replay|bots|p/|m/).*("Back"|\[/\])': 30,
    r'"Open to anyone': 3,
    r'^/(new|groups/new) radio "Cuba': 8,
    r'^/(new|groups/new) radio "(Puerto Rico|Jamaica)': 2,
    r'share-picture|"Choose your face|"Keep as our table': 3,
    r'"Let my partner': 200,
    r'"Notify me': 30,
    r'"(How many \d|Read the line|Who has passed)': 0.1,
    # A sheet of many like choices would otherwise hold a phone for long.
    r'"Shade \d|^/ dialog .*home-(pad|rules|practice)': 0.2,
    r"^\S+ (dialog )?(radio|checkbox|number|select|summary)\b": 0.15,
    r"rack-slot\.fits|\.target": 2,
    r"rack-slot": 0.03,
    # A search and a waiting room need time for others to come.
    r'^/queue .*"(Cancel|Back)"': 0.3,
    r'"Start with': 2,
    r'^/t/\S+ button\S* "Leave the table"': 0.5,
    r'"(Unrated rematch|Rematch|Play again|Next match)': 8,
    r'^/friends .*"Search"': 1,
    r'^/(?!friends)\S* .*\[/friends\]|"Block"': 0.4,
    r'"(Accept|I have saved it)"': 20,
    r'"(Sit with|Practise while)': 4,
    r'"(Remove from the table|Remove)"': 6,
    r'"Change seats or rules"': 3,
    r'"Host\'s menu"|home-(friends|ranked)': 4,
    r'home-play|"Close"': 2,
    r'quiet "Leave the party"|\[/(code|live|account)\]|scoreboard|"Chat"': 0.4,
    r"\.primary|\.danger|way-back": 6,
}


class Plan(NamedTuple):
    door: str
    """The address at which it begins."""
    controls: str
    """A pattern for the controls that lead on."""
    link: str | None = None
    """How the link begins by which one player brings the others."""


PLANS = [
    Plan("/new", "Open the table|Sit down|Ask for|Let in|Host.s menu|ring-seat", "/j/"),
    Plan("/ranked", '^/ranked .*"(Find a match|Play alone|Create my account)|Let.s play'),
    Plan("/new", '"Cuba|Sit down|"Start|Leave the table', "/j/"),
    Plan("/party", "Invite my partner|Join|Find opponents|Let.s play|Find another", "/party/"),
    Plan("/", "home-play|Play together|Play alone|Let.s play|Find another"),
    Plan("/friends", '"(Search|Add|Accept|Invite|To my table|Join)|contact-who'),
    Plan(
        "/new",
        "Open the table|Sit down|Winner stays|Join the line|See the line|Pair up|Next m",
        "/j/",
    ),
    Plan(
        "/new",
        "Open the table|Start with|Winner stays|Join the line|Watch|Change seats|Next m",
        "/j/",
    ),
    Plan("/groups/new", "primary.*group|Open the table|Sit|Start|Rematch|share-picture", "/g/"),
    Plan("/today", r"today.s hands|Go on with|\[/puzzles|Next puzzle|See the places|share-picture"),
    Plan("/account", r"your face|Baseball cap|\[/(p/|settings)|^/settings checkbox"),
]
"""Left to chance, four people seldom want the same thing. So the group takes up each in turn."""
STEPS_A_PLAN = 120
EAGERNESS = 6
_PATTERNS = [(re.compile(pattern), weight) for pattern, weight in WEIGHTS.items()]

PASSWORD = "correct horse"


def plan_of(walk):
    return PLANS[(walk.seed - 1 + walk.number // STEPS_A_PLAN) % len(PLANS)]


def weights_of(walk, screen):
    wanted = plan_of(walk).controls
    return [_weight(f"{screen.path} {control['name']}", wanted) for control in screen.controls]


@lru_cache(maxsize=4096)
def _weight(name, wanted):
    weight = next((weight for pattern, weight in _PATTERNS if pattern.search(name)), 1)
    return max(weight, 1) * EAGERNESS if weight and re.search(wanted, name) else weight


def text_for(walk, control, field):
    """`field` is its autocomplete, its input mode and its label. None leaves it as it is."""
    rng = walk.rng
    if "password" in field:
        return PASSWORD if rng.random() < 0.9 else "not the password"
    if field.startswith("username"):
        if "Sign in" in control["name"]:
            return rng.choice(walk.accounts)
        walk.accounts.append(f"Socia {walk.number}")
        return walk.accounts[-1]
    if field.startswith("nickname"):
        return f"Vecino {walk.number}" if rng.random() < 0.3 else None
    if "numeric" in field:
        return rng.choice(["50", "2000"]) if rng.random() < 0.05 else None
    if "code" in field:
        return walk.some_link() or "ABC234"
    return rng.choice([*walk.accounts, "¡Capicúa!"])
