"""House rules common enough to have a name. Clients translate the names."""

from collections.abc import Mapping

from dobleseis.engine.rules.mode import Rules
from dobleseis.engine.rules.modes.cinco import Cinco
from dobleseis.engine.rules.modes.compra import Compra
from dobleseis.engine.rules.modes.dominicano import Dominicano
from dobleseis.engine.rules.modes.duplas import Duplas
from dobleseis.engine.rules.modes.individual import Individual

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
    "duplas": Duplas(),
    "pernambuco": Duplas(dorme=True, must_open_double=True),
    "duplas_pips": Duplas(scoring="pips"),
    "duplas_tournament": Duplas(
        goal=200, scoring="pips", count="all", block_tie="void", opener="rotating"
    ),
    "individual": Individual(),
    "classic": Compra(),
    "compra_100": Compra(goal=100, opener="highest"),
    "double_nine": Compra(goal=200, seats=4, max_pip=9, opener="highest"),
    "cinco": Cinco(),
}
