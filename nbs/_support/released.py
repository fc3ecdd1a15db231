"""Earlier releases, taken from the repository's history, so that a benchmark can time them."""

import atexit
import compileall
import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[2]
COMMITS = {"0.2.0": "43cf32b", "0.3.0": "367abbd"}
TIMER = """
import json, sys, time
import numpy as np
import qdivergence as qd

setup, calls, repeat = json.loads(sys.argv[1])
names = {"np": np, "qd": qd}
exec(setup, names)

def once(call):
    start = time.perf_counter()
    eval(call, names)
    return time.perf_counter() - start

print("\\n" + json.dumps([min(once(call) for _ in range(1 + repeat)) for call in calls]))
"""


@cache
def folder_of(version: str) -> Path:
    """The folder that holds the package of a `version`. "this" is the working tree."""
    if version == "this":
        return ROOT
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    line = ["git", "-C", str(ROOT), "archive", COMMITS[version], "qdivergence"]
    with tarfile.open(fileobj=BytesIO(subprocess.check_output(line))) as files:
        files.extractall(folder.name, filter="data")
    compileall.compile_dir(folder.name, quiet=1)
    return Path(folder.name)


def run_python(version: str, *arguments: str, **environment: str) -> str:
    """The last line that a fresh Python prints, with this `version` as its qdivergence."""
    environment = os.environ | environment | {"PYTHONPATH": str(folder_of(version))}
    line = [sys.executable, "-P", *arguments]
    done = subprocess.run(line, env=environment, capture_output=True, text=True)
    assert not done.returncode, f"{version}: {done.stderr[-2000:]}"
    return done.stdout.splitlines()[-1]


def seconds(version: str, setup: str, *calls: str, repeat: int = 3) -> list[float]:
    """The best time of each of some `calls`, over a first run and `repeat` more.

    `setup` makes their inputs. It and they are Python text, which can use `np` and `qd`.
    """
    return json.loads(run_python(version, "-c", TIMER, json.dumps([setup, calls, repeat])))
