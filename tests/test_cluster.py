"""The Dask driver, on a cluster bound to 127.0.0.1."""

import json
import shlex
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import LocalCluster

import folkplay_dask

MATCH = ["caro:size=9", "master", "mcts", "--games", "12", "--nodes", "300", "--seed", "5"]


@pytest.fixture(scope="module")
def cluster():
    options = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **options) as cluster:
        yield cluster


def drive(cluster, binary, folder, match=MATCH, shards=4):
    options = ["--scheduler", cluster.scheduler_address, "--dir", str(folder)]
    options += [] if match[0] == "tune" else ["--shards", str(shards)]
    # On a thread, so that a driver that hangs fails the test.
    arguments = [*options, "--folkplay", str(binary), "--json", "--", *match]
    return ThreadPoolExecutor().submit(folkplay_dask.main, arguments).result(timeout=300)


def games(lines):
    return sorted((line["index"], line["moves"]) for line in lines if "index" in line)


def games_in(folder):
    texts = [file.read_text() for file in folder.glob("shard-*.jsonl")]
    return games(json.loads(line) for text in texts for line in text.splitlines())


def sabotaged(binary, folder, sabotage, when="--shard 2/4"):
    """A binary that does `sabotage` the first time that it has begun work with these arguments."""
    script, real = folder / "folkplay", shlex.quote(str(binary))
    once = f"mkdir {shlex.quote(str(folder / 'done'))} 2>/dev/null"
    script.write_text(
        f'#!/bin/sh\ncase "$*" in *"{when}"*)\n'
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


def test_self_play_gives_one_processs_data_set_though_a_worker_is_killed(
    cluster, binary, folkplay, tmp_path
):
    selfplay = ["selfplay", "caro:size=9", "--games", "40", "--nodes", "200"]
    killer = sabotaged(binary, tmp_path, "kill -9 $PPID; exit")
    assert drive(cluster, killer, tmp_path / "cluster", selfplay) == 0
    assert (tmp_path / "done").exists()
    assert folkplay(*selfplay, "--out", tmp_path / "one", "--json")[0]["games"] == 40
    one, many = (
        {file.name: file.read_bytes() for file in (tmp_path / name).glob("*.games")}
        for name in ["one", "cluster"]
    )
    assert len(one) > 4 and many == one


def test_spsa_gives_one_processs_values_though_a_worker_is_killed(
    cluster, binary, folkplay, tmp_path, capfd
):
    tune = ["tune", "caro:size=9", "--games", "24", "--nodes", "200", "--batch", "4"]
    killer = sabotaged(binary, tmp_path, "kill -9 $PPID; exit", when="--job")
    assert drive(cluster, killer, tmp_path / "cluster", tune) == 0
    values = json.loads(capfd.readouterr().out.splitlines()[-1])["values"]
    assert (tmp_path / "done").exists() and values["history-weight"] != 10923
    assert folkplay(*tune, "--data", tmp_path / "one", "--json")[0]["values"] == values


def test_a_sequential_test_stops_once_it_is_decided(cluster, binary, tmp_path, capfd):
    match = ["caro:size=9", "level5", "random", "--games", "2000", "--nodes", "200"]
    assert drive(cluster, binary, tmp_path, [*match, "--sprt", "-50,100"], shards=200) == 0
    report = json.loads(capfd.readouterr().out)
    assert report["sprt"]["decision"] == "H1" and report["games"] < 200
    assert len(list(tmp_path.glob("shard-*"))) < 100


def test_shards_of_another_network_are_refused_and_those_of_another_build_noted(tmp_path, capsys):
    folder, weights, binary = tmp_path / "shards", tmp_path / "new.bin", tmp_path / "folkplay"
    work = folkplay_dask.Work(["caro", f"master:weights={weights},book=off", "master"], 2)
    for file in (weights, binary):
        file.write_text("first")
    folkplay_dask.claim(folder, work, str(binary))
    (folder / "shard-1.jsonl").touch()
    assert capsys.readouterr().err == ""
    binary.write_text("second")
    folkplay_dask.claim(folder, work, str(binary))
    assert "another build" in capsys.readouterr().err
    weights.write_text("second")
    with pytest.raises(folkplay_dask.RunError, match="new.bin has changed"):
        folkplay_dask.claim(folder, work, str(binary))
