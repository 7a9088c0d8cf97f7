#!/usr/bin/env python3
"""Play a Folkplay match in shards on a Dask cluster, and merge the results.

Example:
  folkplay_dask.py --scheduler tcp://head:8786 --shards 64 --dir results \\
      -- caro master mcts --games 10000 --nodes 5000 --seed 1
"""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from distributed import Client, LocalCluster, as_completed

RETRIES = 3
OWN_FLAGS = ("--out", "--shard", "--sprt")


class MatchError(Exception):
    """The match cannot go on, for a reason that its user can mend."""


@dataclass(frozen=True)
class Match:
    """The arguments of `folkplay match`, and how many parts to play it in."""

    arguments: list[str]
    shards: int


def play_shard(folkplay: str, match: Match, shard: int) -> bytes:
    """Runs on a worker. The games come back through a pipe, so no shared disk is needed, and a
    shard whose worker has died ends at its next game."""
    part = ["--shard", f"{shard}/{match.shards}", "--out", "-"]
    command = [folkplay, "match", *match.arguments, *part]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode != 0:
        cause = done.stderr.decode(errors="replace").strip()
        raise RuntimeError(cause or f"folkplay ended with status {done.returncode}")
    return done.stdout


def claim(folder: Path, match: Match) -> None:
    """Makes sure that the shards already in the folder belong to this match."""
    folder.mkdir(parents=True, exist_ok=True)
    marker, text = folder / "match.json", json.dumps({"version": 1, **asdict(match)}) + "\n"
    old = marker.read_bytes() if marker.exists() else None
    is_ours = old is None or old.startswith(b'{"version": 1, "arguments": ')
    if is_ours and not any(folder.glob("shard-*.jsonl")):
        write_whole(marker, text.encode())
    elif old != text.encode():
        raise MatchError(f"{folder} holds another match; repeat its command, or name a new --dir")


def write_whole(path: Path, data: bytes) -> None:
    """A file that exists is complete, whenever the driver is killed."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(data)
    partial.replace(path)


def play(client: Client, folkplay: str, match: Match, folder: Path) -> list[Path]:
    """Plays the shards that the folder lacks, and returns the files of all of them.

    Dask gives a dead worker's shards to another, and tries a failed one again.
    """
    claim(folder, match)
    files = {shard: folder / f"shard-{shard}.jsonl" for shard in range(1, match.shards + 1)}
    futures = {
        client.submit(play_shard, folkplay, match, shard, retries=RETRIES, pure=False): shard
        for shard, file in files.items()
        if not file.exists()
    }
    failures: dict[int, str] = {}
    for future in as_completed(futures):
        shard = futures.pop(future)
        try:
            write_whole(files[shard], future.result())
        except Exception as error:  # Whatever a worker raised; the other shards are still wanted.
            failures[shard] = str(error)
        left = len(futures)
        print(
            f"shard {shard} {'failed' if shard in failures else 'done'}, {left} left",
            file=sys.stderr,
        )
    if failures:
        first = min(failures)
        raise MatchError(f"{len(failures)} shards failed; shard {first}: {failures[first]}")
    return list(files.values())


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number from 1")
    return int(text)


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--scheduler", help="its address; by default, a cluster on this machine")
    parser.add_argument("--shards", type=positive, required=True, help="several for each worker")
    parser.add_argument("--dir", type=Path, required=True, help="keeps finished shards, to resume")
    parser.add_argument("--folkplay", default="folkplay", help="the binary, here and on workers")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("match", nargs="+", help="after --, the arguments of `folkplay match`")
    args = parser.parse_args(argv)
    for argument in args.match:
        if argument.split("=")[0] in OWN_FLAGS:
            parser.error(f"{argument} cannot be used on a cluster; leave it out")
    return args


def connect(scheduler: str | None) -> Client:
    if scheduler:
        return Client(scheduler)
    return Client(LocalCluster(host="127.0.0.1", threads_per_worker=1, dashboard_address=None))


def main(argv: Sequence[str] | None = None) -> int:
    args = parse(argv)
    try:
        with connect(args.scheduler) as client:
            files = play(client, args.folkplay, Match(args.match, args.shards), args.dir)
        report = [args.folkplay, "report", *(["--json"] if args.json else []), "--", *files]
        return subprocess.run(report, check=False).returncode
    except (MatchError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. The same command resumes.", file=sys.stderr)
        return 130


if __name__ == "__main__":
    sys.exit(main())
