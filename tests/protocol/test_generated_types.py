import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
TYPES = ROOT / "client_web" / "protocol.d.ts"


def check(root):
    command = [sys.executable, ROOT / "scripts" / "generate_types.py", "--check", root]
    return subprocess.run(command, capture_output=True, text=True)


def declaration(name):
    return TYPES.read_text().partition(f"export interface {name} {{")[2].partition("\n}")[0]


def test_the_web_clients_types_are_those_of_the_protocol():
    done = check(ROOT)
    assert done.returncode == 0, done.stderr


def test_the_check_fails_on_a_stale_file_and_leaves_it_alone(tmp_path):
    stale = tmp_path / "client_web" / "protocol.d.ts"
    stale.parent.mkdir()
    stale.write_text(text := TYPES.read_text().replace("ply: number", "ply: string"))
    assert "is stale" in check(tmp_path).stderr
    assert stale.read_text() == text


def test_a_field_is_optional_only_where_its_sender_may_leave_it_out():
    assert '  type: "moved";' in declaration("Moved")
    assert "  auto?: boolean;" in declaration("Moved")
    assert "  clock?: boolean;" in declaration("CreateTable")
    assert "  rules: Rules;" in declaration("Snapshot")
