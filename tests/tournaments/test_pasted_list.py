import pytest

from dobleseis.features.tournaments.model.pasted_list import preview
from tests.tournaments.desk import Desk

PAIRS = (("Ana María", "Beto"), ("José Peña", "D'Arcy"), ("Jean-Luc", "Inês R."))


def lines(pattern, *top, end="\n"):
    return end.join([*top, *(pattern.format(*pair, n=n) for n, pair in enumerate(PAIRS, 1))])


def read(text, **options):
    return preview(Desk(**options).state, text)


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
        "Nombre;Apellidos;Club\nAna;Paz;Norte\nBeto;Ortega y Gasset;Sur\nCruz;Li;Sur",
    ],
)
def test_an_individual_list_has_one_person_an_entrant(text):
    people = (("Ana Paz",), ("Beto Ortega y Gasset",), ("Cruz Li",))
    assert read(text, format="individual").entrants == people


def test_every_line_that_is_left_out_says_why():
    desk = Desk(1, most_entrants=3)
    text = (
        "Copa:\nA y B\n\nb y a\nBeto 1 y Ana 1\nSolo\nC, D, E\n" + "x" * 41 + " y F\nG y H\nI y J"
    )
    assert [(row.line, row.accepted, row.problem) for row in preview(desk.state, text).rows] == [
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
