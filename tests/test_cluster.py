"""The Dask driver, on a cluster bound to 127.0.0.1."""

import json
import shlex
from concurrent.futures import ThreadPoolExecutor

import folkplay_dask
import pytest
from distributed import LocalCluster

MATCH = ["caro:size=9", "master", "mcts", "--games", "12", "--nodes", "300", "--seed", "5"]


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster:
        yield cluster


def drive(cluster, binary, folder, match=MATCH):
    options = ["--scheduler", cluster.scheduler_address, "--shards", "4", "--dir", str(folder)]
    # On a thread, so that a driver that hangs fails the test.
    arguments = [*options, "--folkplay", str(binary), "--json", "--", *match]
    return ThreadPoolExecutor().submit(folkplay_dask.main, arguments).result(timeout=300)


def games(lines):
    return sorted((line["index"], line["moves"]) for line in lines if "index" in line)


def games_in(folder):
    texts = [file.read_text() for file in folder.glob("shard-*.jsonl")]
    return games(json.loads(line) for text in texts for line in text.splitlines())


def sabotaged(binary, folder, sabotage):
    """A binary that does `sabotage` the first time that it has played a game of shard 2."""
    script, real = folder / "folkplay", shlex.quote(str(binary))
    once = f"mkdir {shlex.quote(str(folder / 'done'))} 2>/dev/null"
    script.write_text(
        f'#!/bin/sh\ncase "$*" in *"--shard 2/4"*)\n'
        f'  if {once}; then {real} "$@" | head -n 2; {sabotage}; fi\nesac\nexec {real} "$@"\n'
    )
    script.chmod(0o755)
    return script


@pytest.mark.parametrize("sabotage", ["kill -9 $PPID; exit", "exit 9"], ids=["worker", "shard"])
def test_what_is_killed_in_mid_run_is_played_again(
    cluster, binary, folkplay, tmp_path, capfd, sabotage
):
    assert drive(cluster, sabotaged(binary, tmp_path, sabotage), tmp_path / "results") == 0
    assert (tmp_path / "done").exists()
    assert json.loads(capfd.readouterr().out)["games"] == 12
    assert games_in(tmp_path / "results") == games(folkplay("match", *MATCH, "--out", "-"))


def test_it_resumes_its_own_match_and_no_other(cluster, binary, tmp_path, capfd):
    assert drive(cluster, binary, tmp_path) == 0
    whole = games_in(tmp_path)
    (tmp_path / "shard-3.jsonl").unlink()
    capfd.readouterr()
    assert drive(cluster, binary, tmp_path) == 0
    assert capfd.readouterr().err.count(" done, ") == 1
    assert games_in(tmp_path) == whole

    assert drive(cluster, binary, tmp_path, [*MATCH, "--depth", "2"]) == 1
    assert "holds another match" in capfd.readouterr().err


def test_a_wrong_match_gives_folkplays_own_message(cluster, binary, tmp_path, capfd):
    assert drive(cluster, binary, tmp_path, ["chess", "master", "random"]) == 1
    assert "unknown game 'chess'" in capfd.readouterr().err
    assert drive(cluster, binary, tmp_path) == 0


def test_ctrl_c_ends_it_without_a_traceback(cluster, binary, tmp_path, monkeypatch):
    def interrupted(_futures):
        raise KeyboardInterrupt

    monkeypatch.setattr(folkplay_dask, "as_completed", interrupted)
    assert drive(cluster, binary, tmp_path) == 130
