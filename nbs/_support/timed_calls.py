"""Time calls in this fresh process: `python timed_calls.py JOBS`, for benchmarks/interfaces.ipynb.

JOBS is a JSON list of [setup, call, small, large], and the inputs of size n are in the folder ./n.
The last line printed holds, for each job, the seconds of its first call, imports included, and then
of a warm call at each size. Nothing heavy may be imported before the clock starts.
"""

import json
import re
import sys
import time
from pathlib import Path
from typing import Any

ENOUGH = 0.2  # seconds, after which a call is not repeated


def command(line: str) -> None:
    from qdivergence.cli.commands import main

    status = main.main(line.split(), "qdivergence", standalone_mode=False)
    assert status in (None, 0, 1), f"{line} ended with status {status}"


def move(widget: Any, slider: str) -> None:
    """Move a slider by one step."""
    control = widget.controls[slider]
    control.value = control.value * 2 if hasattr(control, "base") else control.value + control.step


def inputs(code: str, n: int) -> dict[str, Any]:
    """The arrays of size `n` that `code` names."""
    import numpy as np

    files = {word: Path(str(n), f"{word}.npy") for word in re.findall(r"\w+", code)}
    return {word: np.load(file) for word, file in files.items() if file.exists()} | {"n": n}


def once(setup: str, call: str, n: int, names: dict[str, Any]) -> float:
    names = names | inputs(f"{setup} {call}", n)
    exec(setup, names)
    start = time.perf_counter()
    result = eval(call, names)
    if hasattr(result, "summary"):  # a notebook shows it, and some of its work waits until then
        repr(result)
    return time.perf_counter() - start


def warm(setup: str, call: str, n: int, names: dict[str, Any]) -> float:
    """The best of up to three calls."""
    start, times = time.perf_counter(), [once(setup, call, n, names)]
    while len(times) < 3 and time.perf_counter() - start < ENOUGH:
        times.append(once(setup, call, n, names))
    return min(times)


def measure(setup: str, call: str, small: int, large: int | None) -> list[float | None]:
    start = time.perf_counter()
    import qdivergence

    names = {"qd": qdivergence, "command": command, "move": move}
    once(setup, call, small, names)
    first = time.perf_counter() - start
    return [first, *(n and warm(setup, call, n, names) for n in (small, large))]


if __name__ == "__main__":
    print("\n" + json.dumps([measure(*job) for job in json.loads(sys.argv[1])]))
