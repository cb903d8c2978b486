"""The source of an earlier release, taken from git."""

import subprocess
from pathlib import Path

FIRST_RELEASE = "36e5688"
SECOND_RELEASE = "a834f8d"


def unpack_release(folder, release):
    """Returns the environment in which `dobleseis` is that release."""
    folder.mkdir(exist_ok=True)
    command = ["git", "archive", release, "server", "client_web"]
    archive = subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True, check=True
    )
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return {"PYTHONPATH": str(folder / "server")}
