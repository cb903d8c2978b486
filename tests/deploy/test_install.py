"""`pip install` outside the checkout, then `dobleseis serve` with an empty PATH.

No registry is asked: each new environment is lent the installed copies of the dependencies
that pyproject.toml declares, and no others.
"""

import re
import shutil
import subprocess
import sys
import tomllib
import venv
from importlib import metadata
from itertools import product
from pathlib import Path

import aiohttp
import pytest
from packaging.requirements import Requirement
from packaging.version import Version

from tests.faults.table import ends_as_seen, table_of
from tests.harness.serve_process import ServeProcess

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PIP = [sys.executable, "-m", "pip", "--quiet", "--isolated", "--disable-pip-version-check"]
OFFLINE = ["--no-index", "--no-build-isolation", "--no-cache-dir"]
PLATFORMS = [
    {"sys_platform": system, "platform_machine": machine}
    for system in ("linux", "darwin", "win32")
    for machine in ("x86_64", "arm64")
]


def needed(requirements, extras=()):
    """Their installed distributions and those of all that they need, by name."""
    found = {}
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            distribution = metadata.distribution(requirement.name)
            found[distribution.name] = distribution
            found |= needed(distribution.requires or (), requirement.extras)
    return found


def new_environment(folder, requirements):
    venv.create(folder, symlinks=True)
    (packages,) = folder.glob("lib/*/site-packages")
    for distribution in needed(requirements).values():
        for top in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            (packages / top).symlink_to(distribution.locate_file(top))
    return folder / "bin"


@pytest.fixture
def repository(tmp_path):
    copy = tmp_path / "repository"
    shutil.copytree(ROOT / "server", copy / "server", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "All"]):
        subprocess.run(["git", *command], cwd=copy, check=True, capture_output=True)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_an_install_serves_a_match_with_neither_node_nor_redis(tmp_path, repository, source):
    requirements = PROJECT["project"]["dependencies"]
    if source == "wheel":
        build = [*PIP, "wheel", *OFFLINE, "--no-deps", "--wheel-dir", tmp_path, repository]
        subprocess.run(build, check=True)
        (package,) = tmp_path.glob("*.whl")
    else:
        requirements = [*requirements, *PROJECT["build-system"]["requires"]]
        package = f"git+{repository.as_uri()}"
    programs = new_environment(tmp_path / "environment", requirements)
    install = [*PIP, "--python", programs / "python", "install", *OFFLINE, package]
    subprocess.run(install, check=True)
    shutil.rmtree(repository)

    bare = {"PATH": str(programs), "PYTHONPATH": ""}
    program = [programs / "dobleseis"]
    async with ServeProcess(tmp_path / "log", program=program, env=bare, data_dir="data") as node:
        async with aiohttp.ClientSession(node.url, raise_for_status=True) as http:
            page = await (await http.get("/")).text()
            linked = re.findall(r'(?:src|href)="(/[^"]+)"', page)
            assert {".js", ".css"} <= {Path(path).suffix for path in linked}
            for path in linked:
                assert await (await http.get(path)).read()
        await ends_as_seen(node, *await table_of(node))
        assert await node.stop() == 0
    (installed,) = programs.parent.glob("lib/*/site-packages/dobleseis/static")
    assert files_in(installed) == files_in(ROOT / "server/dobleseis/static")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("lock", ["serve", "test"])
def test_the_lock_files_pin_what_pyproject_asks_for_and_name_no_registry(lock):
    text = (ROOT / "requirements" / f"{lock}.txt").read_text()
    assert "://" not in text
    pins = [Requirement(pin) for pin in re.findall(r"^(\w.*) \\\n +--hash=", text, re.MULTILINE)]
    groups = PROJECT["dependency-groups"]
    wanted = PROJECT["project"]["dependencies"] + groups["build"]
    wanted += [entry for entry in groups["dev"] if lock == "test" and isinstance(entry, str)]
    for requirement in map(Requirement, wanted):
        its_pins = [pin for pin in pins if pin.name == requirement.name.lower()]
        assert its_pins, f"{requirement}: run python3 scripts/lock.py"
        for pin, platform in product(its_pins, PLATFORMS):
            if all(
                not each.marker or each.marker.evaluate(platform) for each in (pin, requirement)
            ):
                (exactly,) = pin.specifier
                assert exactly.version in requirement.specifier


def test_the_lowest_lock_file_pins_every_dependency_at_its_floor():
    text = (ROOT / "requirements" / "lowest.txt").read_text()
    assert "://" not in text
    pins = dict(re.findall(r"^([\w.-]+)==([^\s;]+)", text, re.MULTILINE))
    for requirement in map(Requirement, PROJECT["project"]["dependencies"]):
        (floor,) = (each.version for each in requirement.specifier if each.operator != "<")
        assert Version(pins[requirement.name]) == Version(floor), "run python3 scripts/lock.py"
