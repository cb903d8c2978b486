import pytest

from dobleseis.errors import Refused
from dobleseis.features.accounts.screening.screen import Screen
from dobleseis.features.tournaments.lists.bodies import PastedList
from dobleseis.features.tournaments.lists.preview import MOST_REFUSED_NAMES, preview
from tests.tournaments.desk import Desk

PAIRS = (("Ana María", "Beto"), ("José Peña", "D'Arcy"), ("Jean-Luc", "Inês R."))


def lines(pattern, *top, end="\n"):
    return end.join([*top, *(pattern.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))])


class CountingScreen(Screen):
    seen = 0

    def fault(self, name, kind):
        self.seen += 1
        return super().fault(name, kind)


def read(text, columns=None, edits=(), screen=None, **options):
    pasted = PastedList(text=text, columns=columns, edits=list(edits))
    return preview(Desk(**options).state, pasted, screen or Screen("", ["puta"]))


def verdicts(found):
    return [(row.accepted, row.problem) for row in found.rows]


@pytest.mark.parametrize(
    "text",
    [
        *(lines("{}" + mark + "{}") for mark in ("\t", ",", ", ", ";", " | ", "/", " & ", " + ")),
        *(
            lines("{}" + mark + "{}")
            for mark in (" - ", " – ", " y ", " e ", " Y ", " and ", " con ")
        ),
        *(lines(marker + "{} y {}") for marker in ("{n}. ", "{n}) ", "{n}- ", "{n} ", "- ", "• ")),
        lines("{n}\ufe0f\u20e3 *{}* y _{}_ ✅", "🁣 *Noche de dominó, viernes 8 pm* 🁣", "")
        + "\n4.\n5.",
        lines("Pareja {n}: {} / {} (pagó)", "Parejas:"),
        lines("[25/12/26, 9:1{n}\u202fp.\u00a0m.] Tío Juan: {} y {}"),
        lines("25/12/2026 21:1{n} - +1 809 555 0101: {} y {}"),
        lines("{} y {}", "Torneo de Navidad y Año Nuevo"),
        lines('"{}";"{}"', "\ufeffsep=;", "JUGADOR 1;JUGADOR 2", end="\r\n") + "\r\n;\r\n",
        lines("{n},{},{},809-555-0101,,", "Copa 2026,,,,,", ",,,,,", "#,Player A,Player B,Phone,,"),
        lines("Los {n}\t{}\t{}\tSí", "Equipo\tJogador 1\tJogador 2\tPagó"),
        lines("{}\t{}\tSantiago", "Nombre\tPareja\tCiudad"),
        lines("2/1/2027 9:0{n}:00\t{}\t{}", "Marca temporal\tNombre\tNombre de tu compañero"),
        lines(
            "2/1/2027 9:0{n}:00\t{}\t{}\tLuz",
            "Carimbo de data/hora\tNome completo\tNome do seu parceiro\tClube do parceiro",
        ),
        lines("{}\t{}\tTRUE"),
        lines("{} y {} <Se editó este mensaje.>"),
        lines("\t{n}\t{}\t{}\tana{n}@example.org") + "\n\tTotal\t3",
    ],
)
def test_a_list_reads_the_same_however_it_was_written(text):
    assert read(text).entrants == PAIRS


def test_a_surer_mark_keeps_a_name_whole():
    text = "Ortega y Gasset / Ana\nPérez, Luis / Gómez, Eva\nRuiz, Pía / Sol, Leo"
    assert read(text).entrants[:2] == (("Ortega y Gasset", "Ana"), ("Pérez, Luis", "Gómez, Eva"))


def test_people_called_player_1_are_not_a_heading():
    assert len(read("Player 1, Player 2\nPlayer 3, Player 4").entrants) == 2


@pytest.mark.parametrize(
    "text",
    [
        "Ana Paz\nBeto Ortega y Gasset\n\nCruz Li",
        "Lista del viernes\n1. Ana Paz\n2. Beto Ortega y Gasset\n3. Cruz Li",
        'Nombre\tTeléfono\n"Ana\nPaz"\t1\nBeto Ortega y Gasset\t2\nCruz Li\t3\nTotal\t6',
        "Ana Paz, Beto Ortega y Gasset, Cruz Li",
        "Apellido\tNombre\nPaz\tAna\nOrtega y Gasset\tBeto\nLi\tCruz",
        "Nombre;Apellidos;Club\nAna;Paz;Norte\nBeto;Ortega y Gasset;Sur\nCruz;Li;Sur",
    ],
)
def test_an_individual_list_has_one_person_an_entrant(text):
    people = (("Ana Paz",), ("Beto Ortega y Gasset",), ("Cruz Li",))
    assert read(text, format="individual").entrants == people


def test_every_line_that_is_left_out_says_why():
    text = (
        "Copa:\nA y B\n\nb y a\nBeto 1 y Ana 1\nSolo\nC, D, E\n" + "x" * 41 + " y F\nG y H\nI y J"
    )
    rows = read(text, size=1, most_entrants=3).rows
    assert [(row.line, row.accepted, row.problem) for row in rows] == [
        (1, False, "heading"),
        (2, True, None),
        (4, False, "repeated"),
        (5, False, "already_entered"),
        (6, False, "one_name"),
        (7, False, "too_many_names"),
        (8, False, "bad_name"),
        (9, True, None),
        (10, False, "full"),
    ]


def test_a_list_of_teams_names_is_taken_with_a_warning():
    found = read("Los Tigres\n12 Apóstoles\nLas Águilas")
    assert found.entrants[1] == ("12 Apóstoles",)
    assert [(row.accepted, row.problem) for row in found.rows] == [(True, "one_name")] * 3


def test_what_a_chat_says_around_its_list_is_marked_and_not_entered():
    expected = {
        "*Dominó del viernes*": (False, "heading"),
        "📍 Colmado La Esquina": (False, "remark"),
        "Hora: 8 pm": (False, "remark"),
        "Luis y Marta": (True, "unnumbered"),
        "1. Ana y Beto <Se editó este mensaje.>": (True, None),
        "2. ~Cruz y Dani~": (False, "struck_out"),
        "3. Eva y Fede (no seguro)": (True, "aside"),
        "4. Gil y ANA": (True, "person_repeated"),
        "5. Hugo": (False, "one_name"),
        "6.Wilkin-Yeison": (True, "hyphen"),
        "7. Iris y Juan llegan tarde": (True, "remark"),
        "Traigan hielo, por favor": (False, "remark"),
        "Suplentes": (False, "heading"),
        "1. Kiko y Lola": (False, "set_apart"),
        "Grupo B:": (False, "heading"),
        "1. Mar y Nico": (True, "under_heading"),
        "FORA": (False, "heading"),
        "Olga e Paulo": (False, "set_apart"),
    }
    found = read("\n".join(expected))
    assert dict(zip(expected, verdicts(found), strict=True)) == expected
    assert found.entrants[1] == ("Ana", "Beto")
    assert ("Wilkin", "Yeison") in found.entrants
    assert (found.rows[5].names, found.rows[5].enterable) == (("Cruz", "Dani"), True)


def test_a_closing_remark_is_no_pair_in_a_list_without_numbers():
    found = read(lines("{} y {}") + "\nTraigan hielo, por favor")
    assert (found.entrants, verdicts(found)[-1]) == (PAIRS, (False, "remark"))


def test_a_list_all_in_lower_case_holds_no_remarks():
    assert verdicts(read("ana maría y beto\njosé luis y eva\nlola y pepe")) == [(True, None)] * 3


def test_columns_that_cannot_be_told_apart_are_asked_about():
    text = lines("Los Tigres {n}\t{}\t{}")
    guessed = read(text)
    assert guessed.columns_in_doubt
    assert guessed.columns[2].examples == ("Beto", "D'Arcy", "Inês R.")
    picked = read(text, columns=["unused", "first", "second"])
    assert (picked.entrants, picked.columns_in_doubt) == (PAIRS, False)


def test_a_column_that_is_left_out_is_shown():
    found = read(lines("{}\t{}\tSantiago", "Jugador 1\tJugador 2\tCiudad"))
    assert [(each.heading, each.use) for each in found.columns][1:] == [
        ("Jugador 2", "second"),
        ("Ciudad", "unused"),
    ]
    assert not found.columns_in_doubt


@pytest.mark.parametrize(
    "text",
    [
        "Nombre;Apellido;Nombre;Apellido\nAna;Paz;Beto;Li",
        "Apellido 1;Nombre 1;Apellido 2;Nombre 2\nPaz;Ana;Li;Beto",
    ],
)
def test_a_surname_joins_its_own_given_name(text):
    assert read(text).entrants == (("Ana Paz", "Beto Li"),)


def test_a_third_name_in_one_row_of_a_table_is_not_dropped():
    found = read(lines("{}, {}") + "\nCruz, Dani, Eva")
    assert (found.entrants, verdicts(found)[-1]) == (PAIRS, (False, "too_many_names"))


def test_an_edited_row_is_taken_and_checked_like_any_other():
    typed = {1: ["Cruz", " Dani "], 2: ["beto", "ana"], 3: ["Eva", "Puta"]}
    edits = [{"row": row, "names": names} for row, names in typed.items()]
    found = read("Ana y Beto\nSolo\nA, B, C\nD y E", edits=edits)
    assert found.entrants == (("Ana", "Beto"), ("Cruz", "Dani"))
    assert verdicts(found)[1:] == [(True, None), (False, "repeated"), (False, "word")]


def test_a_line_break_inside_a_spreadsheets_cell_is_a_space():
    found = read('Nombre,Pareja\r\n"Ana\r\nMaría",Beto\r\n')
    assert found.entrants == (("Ana María", "Beto"),)


def test_a_long_line_of_people_loses_none():
    people = [f"Jugadora Número {n}" for n in range(100, 200)]
    assert [name for (name,) in read(", ".join(people), format="individual").entrants] == people


def test_only_rows_that_there_is_room_for_pass_the_name_filter():
    screen = CountingScreen("", [])
    text = "\n".join(f"Ana {n} y Beto {n}" for n in range(2000))
    assert len(read(text, screen=screen, most_entrants=10).entrants) == 10
    assert screen.seen == 20


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ana y Beto\n" * 2001, "2000 lines"),
        ("a\t" * 61, "60 columns"),
        ("Ana y Puta\n" * (MOST_REFUSED_NAMES + 1), "name filter"),
    ],
    ids=["lines", "columns", "refused names"],
)
def test_a_list_past_a_limit_is_refused(text, said):
    with pytest.raises(Refused, match=said):
        read(text)
