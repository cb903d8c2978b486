"""Runs in a worker process, so that a node never loads Typst or the fonts."""

from pathlib import Path

FOLDER = Path(__file__).parent
POINTS_AN_INCH = 72


def draw(card: str) -> bytes:
    """A PNG of a `Card`, given as JSON. It reaches card.typ as data, so no name is ever markup."""
    import typst

    picture = typst.compile(
        FOLDER / "card.typ",
        font_paths=[FOLDER / "fonts"],
        ignore_system_fonts=True,
        format="png",
        ppi=POINTS_AN_INCH,
        sys_inputs={"card": card},
    )
    assert isinstance(picture, bytes), "card.typ must fill one page"
    return picture
