"""Each reason in Spanish, Portuguese and English."""

from typing import Final

from dobleseis.engine.protocol.review import ReasonKind, ReviewReason

_NUMBERS: Final = (
    "blanco uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince",
    "branco um dois três quatro cinco seis sete oito nove dez onze doze treze catorze quinze",
    "blanks ones twos threes fours fives sixes sevens eights nines tens elevens twelves thirteens"
    " fourteens fifteens",
)

REASONS: Final[dict[ReasonKind, tuple[str, str, str]]] = {
    "redeal": (
        "Con tantos dobles convenía pedir otro reparto.",
        "Com tantas carroças, valia pedir outra mão.",
        "With so many doubles, a new deal was worth more.",
    ),
    "keep_deal": (
        "Esta mano valía más que un reparto nuevo.",
        "Esta mão valia mais do que uma nova.",
        "This hand was worth more than a new deal.",
    ),
    "cede": (
        "Con estas fichas convenía cederle la salida a tu pareja.",
        "Com estas pedras, era melhor ceder a saída ao parceiro.",
        "With these tiles, it was better to let your partner open.",
    ),
    "keep_opening": (
        "Tus fichas eran buenas para salir.",
        "Suas pedras eram boas para sair.",
        "Your tiles were good enough to open.",
    ),
    "scores": (
        "La otra jugada anotaba más en el acto.",
        "A outra jogada marcava mais na hora.",
        "The other move scored more at once.",
    ),
    "blocks": (
        "Podías trancar, y te convenía.",
        "Dava para trancar, e valia a pena.",
        "You could have blocked the line, and it paid.",
    ),
    "bad_block": (
        "Trancaste cuando convenía seguir jugando.",
        "Você trancou quando valia mais seguir jogando.",
        "You blocked the line when playing on was worth more.",
    ),
    "partner_passed": (
        "Tu frente había pasado al {number}.",
        "Seu parceiro tinha passado no {number}.",
        "Your partner had passed on {number}.",
    ),
    "rival_passed": (
        "Un rival había fallado al {number}.",
        "Um adversário tinha mostrado que não tem {number}.",
        "A rival had shown they held no {number}.",
    ),
    "partners_number": (
        "Tu frente había puesto el {number}: convenía dejárselo.",
        "Seu parceiro tinha aberto o {number}: valia deixar essa ponta.",
        "Your partner had opened {number}: that end was worth keeping.",
    ),
    "double": (
        "Era el momento de soltar el doble.",
        "Era a hora de soltar a carroça.",
        "It was the moment to shed the double.",
    ),
    "own_number": (
        "Tu juego era el {number}: convenía tenerlo en punta.",
        "Seu jogo era o {number}: valia deixá-lo na ponta.",
        "You were strong in {number}: they were worth having on an end.",
    ),
    "rivals_number": (
        "Dejaste en punta el {number}, que había puesto un rival.",
        "Você deixou na ponta o {number}, que um adversário tinha aberto.",
        "You left {number} on an end, and a rival had opened them.",
    ),
    "last_of_number": (
        "Te quedaste sin el {number}.",
        "Você ficou sem o {number}.",
        "You gave up the last of your {number}.",
    ),
    "heavy": (
        "La otra ficha te quitaba más puntos de la mano.",
        "A outra pedra tirava mais pontos da sua mão.",
        "The other tile took more pips out of your hand.",
    ),
    "play_outs": (
        "La otra jugada ganaba más veces con las fichas que faltaban por salir.",
        "A outra jogada ganhava mais vezes com as pedras que faltavam sair.",
        "The other move won more often against the tiles still to come.",
    ),
}


def worded(kind: ReasonKind, number: int | None) -> ReviewReason:
    es, pt, en = (
        sentence.format(number=names.split()[number or 0])
        for sentence, names in zip(REASONS[kind], _NUMBERS, strict=True)
    )
    return ReviewReason(kind, number, es, pt, en)
