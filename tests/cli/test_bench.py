import json

import pytest
from pydantic import TypeAdapter
from rich.console import Console
from typer.testing import CliRunner

from dobleseis.bench.report import report_of
from dobleseis.bench.run import Report
from dobleseis.cli.main import app
from tests.harness.serve_process import dobleseis

SMALL = ["--tables", 2, "--players", 8, "--spectators", 3, "--seconds", 0.2]


def test_bench_reports_on_a_store_of_its_own_and_leaves_nothing(
    redis_server, redis_url, tmp_path, monkeypatch
):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    run = dobleseis("bench", *SMALL, "--json", redis_url=redis_url)
    assert run.returncode == 0, run.stderr
    assert run.stderr.splitlines()[-1].startswith(b"[6/6]")
    assert redis_server.client.dbsize() == 0
    assert not list(tmp_path.iterdir())

    report = json.loads(run.stdout)
    paced, watched = report["paced"]["figures"], report["paced"]["watched"]
    assert paced["moves"] in (1, 2)
    assert report["stored"]["live_match_bytes"] > 0
    for figures in (report["flat_out"], paced, *watched.values()):
        assert 0 < figures["p50_ms"] <= figures["p99_ms"] <= figures["max_ms"]
        assert figures["server_us_a_move"] > 0

    paced["generator_bound"] = True
    console = Console(record=True, width=200)
    console.print(report_of(TypeAdapter(Report).validate_python(report)))
    assert "8 players: the load generator was the bottleneck" in console.export_text()


@pytest.mark.parametrize("wrong", ["--players=6", "--seconds=nan", "--tables=0", "--fsync=often"])
def test_a_bad_option_is_refused_before_anything_starts(wrong):
    assert CliRunner().invoke(app, ["bench", wrong]).exit_code == 2
