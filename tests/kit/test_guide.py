"""docs/programs/bots.md, followed as it is written."""

import asyncio
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

GUIDE = (Path(__file__).parents[2] / "docs" / "programs" / "bots.md").read_text("utf-8")
BOT, LOOKING, ONLINE, TRAINING = re.findall(r"```python\n(.*?)```", GUIDE, re.DOTALL)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mybot.py").write_text(BOT)
    return tmp_path


def python(folder, *arguments):
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, text=True)


def test_its_bot_beats_simple_and_the_records_can_be_looked_into(folder):
    command = re.search(r"```sh\n(.*?)```", GUIDE, re.DOTALL)[1]
    report = python(folder, "-m", *shlex.split(command))
    assert 78 <= float(re.search(r"mybot.py won ([\d.]+)%", report)[1]) <= 92
    assert len(list(folder.glob("games/*.json"))) == 100
    assert "club differs" in python(folder, "-c", LOOKING)


async def test_the_same_bot_plays_online(folder, node):
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", ONLINE, node.url, cwd=folder, stdout=subprocess.PIPE
    )
    output, _ = await bot.communicate()
    assert max(map(int, re.findall(rb"\d+", output))) >= 200


def test_its_training_loop_ends_with_a_winner():
    names = {}
    exec(TRAINING, names)
    assert abs(names["reward"]) == 1
