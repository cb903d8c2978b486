"""House rules common enough to have a name. Clients translate the names."""

from collections.abc import Mapping

from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes.cinco import Cinco
from dobleseis.engine.rules.modes.compra import Compra
from dobleseis.engine.rules.modes.cubano import Cubano
from dobleseis.engine.rules.modes.dominicano import Dominicano
from dobleseis.engine.rules.modes.duplas import Duplas
from dobleseis.engine.rules.modes.individual import Individual
from dobleseis.engine.rules.modes.quinientos import Quinientos
from dobleseis.engine.rules.modes.six_love import SixLove

PRESETS: Mapping[str, Rules] = {
    "dominicano": Dominicano(),
    "bonuses_25": Dominicano(capicua_bonus=25, paso_corrido_bonus=25, salida_bonus=25),
    "no_caben": Dominicano(bonus_can_finish=False),
    "no_bonuses": Dominicano(
        goal=100,
        capicua_bonus=0,
        paso_corrido_bonus=0,
        salida_bonus=0,
        block_winner="team",
        count="opponents",
    ),
    "tournament": Dominicano(
        capicua_bonus=0,
        paso_corrido_bonus=0,
        salida_bonus=0,
        block_winner="team",
        block_tie="void",
        count="all",
        opener="rotating",
    ),
    "latino": Dominicano(
        goal=100,
        capicua_bonus=0,
        paso_corrido_bonus=0,
        salida_bonus=0,
        block_winner="team",
        block_tie="void",
        count="opponents",
        opener="rotating",
    ),
    "duplas": Duplas(),
    "pernambuco": Duplas(dorme=True, must_open_double=True),
    "duplas_pips": Duplas(scoring="pips"),
    "duplas_tournament": Duplas(
        goal=200, scoring="pips", count="all", block_tie="void", opener="rotating"
    ),
    "cubano": Cubano(),
    "oriente": Cubano(max_pip=6),
    "quinientos": Quinientos(),
    "doscientos": Quinientos(goal=200, premio_bonus=0),
    "six_love": SixLove(),
    "first_to_six": SixLove(bruk=False),
    "individual": Individual(),
    "classic": Compra(),
    "compra_100": Compra(goal=100, opener="highest"),
    "compra_four": Compra(seats=4, hand_size=5),
    "double_nine": Compra(goal=200, seats=4, max_pip=9, opener="highest"),
    "cinco": Cinco(),
}

COUNTRIES: Mapping[str, str] = {
    "DO": "dominicano",
    "BR": "duplas",
    "CU": "cubano",
    "PR": "quinientos",
    "JM": "six_love",
    "VE": "latino",
    "MX": "latino",
    "CO": "latino",
    "ES": "latino",
}
"""The preset that a host gets by choosing a country, which is given by its ISO 3166 code."""
