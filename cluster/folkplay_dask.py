#!/usr/bin/env python3
"""Run a Folkplay match, self-play or SPSA on a Dask cluster. The same command again resumes.

Examples:
  folkplay_dask.py --scheduler tcp://head:8786 --shards 64 --dir results \\
      -- caro master mcts --games 10000 --nodes 5000 --seed 1
  folkplay_dask.py --shards 200 --dir test \\
      -- match caro master:lmr-factor=24 master --games 20000 --nodes 5000 --sprt 0,5
  folkplay_dask.py --shards 64 --dir games -- selfplay caro --games 100000 --nodes 2000
  folkplay_dask.py --dir tuning -- tune caro --games 40000 --nodes 5000 --batch 128
"""

import argparse
import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

from distributed import Client, LocalCluster, as_completed

RETRIES = 3
OWN_FLAGS = ("--out", "--shard", "--rescore", "--remote", "--job")
COMMANDS = ("match", "selfplay", "tune")
BUILDS = "folkplay-builds.txt"

Files = dict[str, bytes]


class RunError(Exception):
    """The run cannot go on, for a reason that its user can mend."""


@dataclass(frozen=True)
class Work:
    """The arguments of a Folkplay command, and how many parts to do it in."""

    arguments: list[str]
    shards: int


def output_of(command: Sequence[str | Path]) -> bytes:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip()
        raise RunError(cause or f"folkplay ended with status {done.returncode}")
    return done.stdout


def match_shard(folkplay: str, work: Work, shard: int) -> Files:
    """Runs on a worker. The games come back through a pipe, so no shared disk is needed, and a
    shard whose worker has died ends at its next game."""
    part = ["--shard", f"{shard}/{work.shards}", "--out", "-"]
    return {f"shard-{shard}.jsonl": output_of([folkplay, "match", *work.arguments, *part])}


def selfplay_shard(folkplay: str, work: Work, shard: int) -> Files:
    """Runs on a worker. The last file says that the others are all there."""
    with tempfile.TemporaryDirectory() as folder:
        part = ["--shard", f"{shard}/{work.shards}", "--out", folder, "--concurrency", "1"]
        output_of([folkplay, "selfplay", *work.arguments, *part])
        files = {path.name: path.read_bytes() for path in Path(folder).iterdir()}
    return files | {f"shard-{shard}.done": b""}


def tuning_job(folkplay: str, job: str) -> int:
    """Runs on a worker."""
    return int(output_of([folkplay, "tune", "--job", job]))


def checksums(folkplay: str, work: Work) -> dict[str, str]:
    """Of the binary, under the empty name, and of the files that players' options name."""
    values = {it: it for word in work.arguments for it in re.findall(r"=([^,]+)", word)}
    paths = values | {"": shutil.which(folkplay) or folkplay}
    return {
        name: hashlib.sha256(Path(path).read_bytes()).hexdigest()
        for name, path in paths.items()
        if os.path.isfile(path)
    }


def claim(folder: Path, work: Work, folkplay: str) -> None:
    """Makes sure that the shards already in the folder belong to this work."""
    folder.mkdir(parents=True, exist_ok=True)
    marker, text = folder / "match.json", json.dumps({"version": 1, **asdict(work)}) + "\n"
    old = marker.read_bytes() if marker.exists() else None
    stored, now = folder / "checksums.json", checksums(folkplay, work)
    is_ours = old is None or old.startswith(b'{"version": 1, "arguments": ')
    if is_ours and not any(path.suffix != ".partial" for path in folder.glob("shard-*")):
        write_whole(marker, text.encode())
        write_whole(stored, json.dumps(now).encode())
    elif old != text.encode():
        raise RunError(f"{folder} holds another match; repeat its command, or name a new --dir")
    then = json.loads(stored.read_bytes()) if stored.exists() else {}
    if changed := [name for name in now if name and then.get(name, now[name]) != now[name]]:
        raise RunError(f"{changed[0]} has changed since {folder} was begun; name a new --dir")
    if then.get("") != now.get(""):
        print(f"note: another build of Folkplay began {folder}; its work is kept", file=sys.stderr)


def write_whole(path: Path, data: bytes) -> None:
    """A file that exists is complete, whenever the driver is killed."""
    if path.name == BUILDS and path.exists():
        data = b"".join(sorted({*path.read_bytes().splitlines(keepends=True), data}))
    draft = path.with_suffix(".partial")
    draft.write_bytes(data)
    draft.replace(path)


def play(
    client: Client, task: Callable[[int], Files], last_files: list[Path]
) -> Iterator[list[Path]]:
    """Does each shard whose last file is missing. Yields the last files of the first shards each
    time that more of them are done, so that a quick shard cannot get ahead of a slow one.

    Dask gives a dead worker's shards to another, and tries a failed one again.
    """
    futures = {
        client.submit(task, shard, retries=RETRIES, pure=False, priority=-shard): shard
        for shard, file in enumerate(last_files, 1)
        if not file.exists()
    }
    failures: dict[int, str] = {}
    completed, ready = as_completed(futures), 0
    try:
        while True:
            while ready < len(last_files) and last_files[ready].exists():
                ready += 1
                yield last_files[:ready]
            if (future := next(completed, None)) is None:
                break
            shard = futures.pop(future)
            try:
                for name, data in future.result().items():
                    write_whole(last_files[0].with_name(name), data)
            except Exception as error:  # Whatever a worker raised; the others are still wanted.
                failures[shard] = str(error)
            state = "failed" if shard in failures else "done"
            print(f"shard {shard} {state}, {len(futures)} left", file=sys.stderr)
    finally:
        client.cancel(list(futures))
    if failures:
        first = min(failures)
        raise RunError(f"{len(failures)} shards failed; shard {first}: {failures[first]}")


def run_match(client: Client, args: argparse.Namespace) -> int:
    """A sequential test is looked at after each shard, and ends the match once it is decided."""
    arguments, test = split_off(args.arguments, ("--sprt", "--sprt-model"))
    work, report = Work(arguments, args.shards), [args.folkplay, "report", *test]
    claim(args.dir, work, args.folkplay)
    files = [args.dir / f"shard-{shard}.jsonl" for shard in range(1, work.shards + 1)]
    for done in play(client, partial(match_shard, args.folkplay, work), files):
        so_far = [*report, "--partial", "--json", "--", *done]
        if test and json.loads(output_of(so_far))["sprt"]["decision"]:
            files, report = done, [*report, "--partial"]
            break
    command = [*report, *(["--json"] if args.json else []), "--", *files]
    return subprocess.run(command, check=False).returncode


def run_selfplay(client: Client, args: argparse.Namespace) -> int:
    work = Work(args.arguments, args.shards)
    claim(args.dir, work, args.folkplay)
    files = [args.dir / f"shard-{shard}.done" for shard in range(1, work.shards + 1)]
    for _ in play(client, partial(selfplay_shard, args.folkplay, work), files):
        pass
    print(json.dumps({"dir": str(args.dir)}) if args.json else args.dir)
    return 0


def run_tune(client: Client, args: argparse.Namespace) -> int:
    """`folkplay tune` keeps the state and does the arithmetic here. The workers play its jobs."""
    own = ["--remote", "--data", str(args.dir), *(["--json"] if args.json else [])]
    command, pipe = [args.folkplay, "tune", *args.arguments, *own], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as tuner:
        for line in tuner.stdout or []:
            if not line.startswith("["):
                print(line, end="")
                continue
            jobs = [json.dumps(job) for job in json.loads(line)]
            task = partial(tuning_job, args.folkplay)
            results = client.gather(client.map(task, jobs, retries=RETRIES, pure=False))
            print(json.dumps(results), file=tuner.stdin, flush=True)
    return tuner.returncode


def split_off(arguments: list[str], flags: Sequence[str]) -> tuple[list[str], list[str]]:
    """The arguments without these flags, and those flags with their values."""
    rest, taken, words = [], [], iter(arguments)
    for word in words:
        if word.split("=")[0] in flags:
            taken.append(word if "=" in word else f"{word}={next(words, '')}")
        else:
            rest.append(word)
    return rest, taken


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number from 1")
    return int(text)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--scheduler", help="its address; by default, a cluster on this machine")
    parser.add_argument("--shards", type=positive, help="several for each worker; not for tune")
    parser.add_argument("--dir", type=Path, required=True, help="keeps finished work, to resume")
    parser.add_argument("--folkplay", default="folkplay", help="the binary, here and on workers")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("arguments", nargs="+", help="after --: [match|selfplay|tune] ARGUMENTS")
    args = parser.parse_args(argv)
    args.command = args.arguments.pop(0) if args.arguments[0] in COMMANDS else "match"
    if (args.shards is None) != (args.command == "tune"):
        parser.error("match and selfplay need --shards, and tune takes its own --batch instead")
    for argument in args.arguments:
        if argument.split("=")[0] in OWN_FLAGS:
            parser.error(f"{argument} cannot be used on a cluster; leave it out")
    return args


def connect(scheduler: str | None) -> Client:
    if scheduler:
        return Client(scheduler)
    return Client(LocalCluster(host="127.0.0.1", threads_per_worker=1, dashboard_address=None))


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(argv)
    run = {"match": run_match, "selfplay": run_selfplay, "tune": run_tune}[args.command]
    try:
        with connect(args.scheduler) as client:
            return run(client, args)
    except (RunError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. The same command resumes.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
