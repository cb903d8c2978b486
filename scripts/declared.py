"""What the generators share: a node to read declarations from, and writing or checking files."""

import argparse
import asyncio
import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from dobleseis.app.server import Server
from dobleseis.infra.node import Node
from dobleseis.infra.redis.connect import connect
from dobleseis.settings import Settings

ROOT = Path(__file__).parents[1]


def unstarted_node() -> Node:
    """It has every feature installed, and has connected to nothing."""

    async def build(folder: str) -> Node:
        settings = Settings(database_url=f"sqlite:///{folder}/unused")
        return Server(settings, connect(f"unix://{folder}/unused.sock")).node

    with TemporaryDirectory() as folder:
        return asyncio.run(build(folder))


def write_or_check(files: Mapping[str, str]) -> None:
    """Writes files under the project's root or, with --check, fails if any would change."""
    parser = argparse.ArgumentParser()
    parser.add_argument("--check", action="store_true")
    parser.add_argument("root", nargs="?", type=Path, default=ROOT)
    options = parser.parse_args()
    for name, text in files.items():
        target = options.root / name
        if not options.check:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text, encoding="utf-8", newline="\n")
        elif not target.exists() or target.read_text(encoding="utf-8") != text:
            sys.exit(f"{target} is stale: run {sys.argv[0]}")
