import re
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
READERS_OWN = {"check.py", "heavy.py", "mybot.py", "online.py", "FILE.py"}
LINK = re.compile(r"\]\((?!http)([^)#]*)#?([^)]*)\)|src=\"(?!http)([^\"]+)\"")


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    for path, anchor, picture in LINK.findall(page.read_text("utf-8")):
        target = page.parent / (path or picture or page.name)
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    paths = [page.relative_to(ROOT).as_posix() for page in PAGES[1:]]
    assert [path for path in paths if f"]({path})" not in readme] == []


def test_every_file_that_a_page_names_exists():
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    text = "".join(page.read_text("utf-8") for page in PAGES)
    named = set(re.findall(r"[\w./-]+\.(?:py|tsx?|lua|conf)\b(?![.(])", text)) - READERS_OWN
    missing = [
        name
        for name in named
        if not any(f"/{path}".endswith(f"/{name.lstrip('./')}") for path in tracked)
    ]
    assert missing == []


def test_the_changelog_starts_with_the_packages_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (
        re.search(r"^## (.+)", PAGES[1].read_text("utf-8"), re.MULTILINE)[1] == project["version"]
    )
