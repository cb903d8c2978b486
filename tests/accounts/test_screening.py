"""Which names the filter refuses, and how the operator's list is read."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dobleseis.features.accounts.names import tidy
from dobleseis.features.accounts.screening.screen import Screen
from dobleseis.features.accounts.screening.spelling import spell
from dobleseis.features.accounts.screening.word_file import BadWordFile, default_text, entries_of
from dobleseis.features.accounts.screening.word_list import WordList

SCREEN = Screen("Dominó Quisqueya", entries_of(default_text()))

REFUSED = {
    "staff": """
        Admin; ADMIN; Аdmin; Ａｄｍｉｎ; 𝐀𝐝𝐦𝐢𝐧; ᴀᴅᴍɪɴ; Ⓐⓓⓜⓘⓝ; 🅰🅳🅼🅸🅽; 🇦🇩🇲🇮🇳; Adm1n; 4dm1n; @dmin;
        Admln; Adrnin; A d m i n; A.D.M.I.N; A*d*m*i*n; Ad\u200bmin; Admiiin; Admin2; xXAdminXx;
        adminjuan; eladmin; ADM João; [MOD] Ana; Administradora; Moderador; M0derad0r; Moderação;
        Suporte; Soporte Técnico; soportetecnico; Support; Staff 🛡; Sistema; Oficial;
        Cuenta Oficial; Dobleseis Oficial; dobleseisoficial; D0ble Se1s Official;
        Equipo Dobleseis; Dobleseis RD; Dominó Quisqueya; domino_quisqueya 1;
        Ayuda DominoQuisqueya
    """,
    "link": """
        bet365.com; BET365.COM; bet365 . com; bet365. com; bet365(.)com; bet365,com; bet365.c0m;
        bet365 punto com; apostas ponto com; win [dot] net; bet365 com; bеt365。соm;
        ｂｅｔ．ｃｏｍ; b e t 3 6 5 . c o m; www.apuestas; https://x; t.me/fichas; wa.me/1;
        bit.ly/abc; discord.gg/x; apuestas.do; Gana en fichas.bet ya; jogo.com.br;
        ana@correo.net
    """,
    "phone": """
        809-555-0123; Ana 8095550123; (809) 555 0123; +1 809 555 0123; 11 98765-4321; 555-0123;
        8 0 9 5 5 5 0 1 2 3; 8O9 555 Ol23; ８０９５５５０１２３; ٨٠٩٥٥٥٠١٢٣; 06.12.34.56.78;
        zap 98765432; 809–555–2026; 809_555_0123; 8️⃣0️⃣9️⃣5️⃣5️⃣5️⃣0️⃣1️⃣2️⃣3️⃣
    """,
    "word": """
        puta; La PUTA ama; p u t a; p.u.t.a; put4; pvta; p*ta; puuuta; рutа; Puta69; LaPutaAma;
        hijodeputa; Hijo de Puta; coño; Maricon; m4r1c0n; caralho; Filho da Puta; Foda se;
        xxfuckxx; F U C K; $h1t; sh!t; b1tch; n1gg3r; Hitler88; puta🇩🇴; V1ADO
    """,
}
PASSING = """
    Concepción; Computadora; Disputa; Reputación; Diputado; Putumayo; Scunthorpe; Badminton;
    Ahmad Miner; Brad Minton; Administrativo; Modesto; Mood; Moderna; Stafford; Supporter; Niger;
    Nigeria; Cono Sur; Matsushita; Shiitake; Therapist; Enviado; Cassandra; Dick Van Dyke;
    Concha; Pinto; Vlado; J.R. Pérez; J.R.Pérez; A. D. M.; Dr.No; Ma.Luisa/Pedro; ana.maria;
    Maria.do.Carmo; juan.neto; Silva Jr. com Ana; Ana com Beto; St. Louis; Roberto; Beto.Costa;
    João Oficial; Equipo Azul; El Doble Seis; Torneo 2026-12-26; Torneo 26/12/2026 19:30;
    Copa 26-27/12/26; Torneo #12 2026-12-26; Liga 2025-2026; Copa 200 2026; Club 27 de Febrero;
    6-6 5-5 4-4 3-3 2-2; Juan 19851203; Mambo 7175; Premio 1.000.000; *****; ¡Capicúa!; Вера;
    李明; 🇩🇴 Ana
"""


def listed(text):
    return [tidy(name) for name in text.split(";")]


@pytest.mark.parametrize("fault", REFUSED)
def test_a_name_is_refused_through_its_disguise(fault):
    names = listed(REFUSED[fault])
    assert {name: SCREEN.fault(name, "player") for name in names} == dict.fromkeys(names, fault)


@pytest.mark.parametrize("kind", ["player", "title", "label"])
def test_real_names_places_words_and_dates_pass(kind):
    assert [name for name in listed(PASSING) if SCREEN.fault(name, kind)] == []


@pytest.mark.parametrize(
    ("name", "as_title"),
    [
        ("Copa Dobleseis", None),
        ("Amigos de Dominó Quisqueya", None),
        ("Torneo Oficial Dobleseis", "staff"),
        ("Dominó Quisqueya", "staff"),
        ("Club de Moderadores", "staff"),
    ],
)
def test_a_title_may_mention_the_site_and_a_label_may_say_anything_of_it(name, as_title):
    faults = [SCREEN.fault(name, kind) for kind in ("player", "title", "label")]
    assert faults == ["staff", as_title, None]


@pytest.mark.parametrize("site", ["Dominó", "", "🁫"])
def test_a_site_with_a_common_name_or_none_keeps_few_names_from_players(site):
    screen = Screen(site, [])
    assert [screen.fault(name, "player") for name in ("Rey del Dominó", "Ana", "27")] == [None] * 3
    assert screen.fault("Dominó Oficial", "player") == ("staff" if site == "Dominó" else None)


def test_stars_open_a_word_and_an_exception_closes_part_of_it():
    screen = Screen("", ["tramp*", "*zilla", "*cheat*", "!trampolín", "bet365", "1488"])
    refused = ["Tramposo", "Godzilla", "xcheaterx", "Trampolín tramposo", "Bet 365", "Ana 1488"]
    passing = ["Entrampado", "Zillah", "Trampolín", "Beto365", "Ana 14880"]
    assert [name for name in refused + passing if screen.fault(name, "player")] == refused


def test_a_long_run_of_letters_is_not_read_once_from_each_of_them():
    letters = spell("d" * 30 + "oblesei" + "s" * 30)
    assert 0 < len(WordList(["*dobleseis*"]).find(letters)) <= 2 * 30


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.text(st.characters() | st.sampled_from("rn1*@. -ñ"), max_size=30))
def test_no_company_hides_a_listed_word(typed):
    assert SCREEN.fault(tidy(f"{typed} mierda {typed}"), "label") == "word"


@pytest.mark.parametrize(
    "text",
    [
        "tramposo\nmal perdedor\nladrón*\n",
        "\r\n  TRAMPOSO \r\n\r\nMal\u00a0Perdedor\r\nladro\u0301n*\r\ntramposo",
        "tramposo, mal perdedor, ladrón*",
        "tramposo;mal perdedor;;\n;;;\nladrón*;;;",
        'sep=;\n"tramposo"\t"mal perdedor"\t“ladrón*”',
        "Lista de palabras prohibidas del club\n\n1. tramposo\n2) mal perdedor\n- ladrón*",
        "# ours\nEspañol:\ntramposo # since May, twice\n* mal perdedor\nOtras:\nladrón*",
        "Nuestro club;;\nidioma;Palabra;nota\nes;tramposo;x\nes;mal perdedor\n;;\npt;ladrón*;",
        "Word\ntramposo, mal perdedor\nladrón*",
        "#,word,by\n1,tramposo,Ana\n2,mal perdedor,Ana\n3,ladrón*,Eva",
        "1,tramposo\n2,mal perdedor\n3,ladrón*",
    ],
)
def test_a_list_reads_the_same_however_it_was_saved(text):
    assert entries_of(text) == ["tramposo", "mal perdedor", "ladrón*"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("uno\ndos tres cuatro cinco seis", "line 2: .* a line of its own"),
        ("uno\n\n*", "line 3: .* at least 2"),
        ("*as*", "line 1: .* too much"),
        ("tr*mposo", "line 1: .* plain word"),
        ("**tramposo**", "line 1: .* markup"),
        ("insulto;idioma\ntramposo;es", "line 2: .* column"),
        ("u\0n\0o\0", "line 1 .* UTF-8"),
        ("\n".join(f"w{number}" for number in range(10_001)), "10,000 entries"),
    ],
    ids=range(8),
)
def test_a_list_that_cannot_be_meant_says_why(text, message):
    with pytest.raises(BadWordFile, match=message):
        entries_of(text)
