import subprocess
import sys
from pathlib import Path

from dobleseis.settings import Settings

ROOT = Path(__file__).parents[2]


def test_the_reference_is_what_the_code_gives():
    command = [sys.executable, ROOT / "scripts" / "generate_reference.py", "--check"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_every_setting_is_explained():
    assert [name for name, field in Settings.model_fields.items() if not field.description] == []
