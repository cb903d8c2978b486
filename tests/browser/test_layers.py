"""Which of the client's modules may import which."""

import re

import pytest

from tests.harness.client_source import ROOT

IMPORT = re.compile(
    r'(?:^(?:import|export)\b(?! type\b)[^";]*|\bimport\()"(\.[^"]+)"', re.MULTILINE
)
DRAWING = ["stage", "tabletop", "count", "outcome", "moment", "sound", "deals/mark"]
BELOW_THE_NETWORK = {
    "app/builtins",
    "app/clock",
    "app/packs",
    "app/preferences",
    "app/storage",
    "app/store",
    "i18n/index",
    "i18n/plurals",
    "view",
}


def source_of(module):
    """The code of a module, named as an import names it."""
    (file,) = [module] if module.suffix else module.parent.glob(f"{module.name}.ts*")
    return file.read_text(encoding="utf-8")


def reached_from(*names):
    """These modules and all that they import, at any depth, eagerly or lazily."""
    found, unread = set(), [ROOT / name for name in names]
    while unread:
        path = unread.pop().resolve()
        if path not in found:
            found.add(path)
            code = re.sub(r"/\*.*?\*/", "", source_of(path), flags=re.DOTALL)
            unread += [path.parent / target for target in IMPORT.findall(code)]
    return {path.relative_to(ROOT.resolve()).as_posix() for path in found}


def test_imports_are_followed_through_other_files_and_lazy_loads():
    assert {"table/screen", "net/socket", "app/install"} <= reached_from("main")


@pytest.mark.parametrize("name", DRAWING)
def test_drawing_a_table_needs_no_network(name):
    assert {path for path in reached_from(f"table/{name}") if path.startswith("net/")} == set()


def test_the_replay_viewer_needs_no_socket():
    assert "net/connection" not in reached_from("replay/viewer")


def test_the_network_layer_neither_navigates_nor_opens_anything():
    own = {f"net/{path.stem}" for path in (ROOT / "net").glob("*.ts*")}
    assert reached_from(*own) - own <= BELOW_THE_NETWORK
    code = "".join(source_of(ROOT / name) for name in own)
    assert re.findall(r"\bhistory\.\w+|\blocation\.(?!origin)\w+", code) == []
    assert list((ROOT / "net").glob("*.tsx")) == []
