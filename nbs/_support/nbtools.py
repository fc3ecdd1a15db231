"""What the notebooks share and the package does not need: settings and measuring tools."""

import atexit
import os
import platform
import subprocess
import sys
import time
from collections.abc import Callable
from configparser import ConfigParser
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner, Result

_settings = ConfigParser(inline_comment_prefixes="#")
_settings.read_string((Path(__file__).parents[2] / "settings.ini").read_text(encoding="utf-8"))

SEED = _settings.getint("run", "seed")
FULL = os.environ.get("QDIVERGENCE_SIZE", "quick") == "full"


def size(key: str) -> int:
    """A sample size from settings.ini: the full one under `make reproduce`, else the quick one."""
    return int(_settings["full" if FULL else "quick"][key])


def full_sizes(*keys: str) -> list[int]:
    """The full sample sizes of settings.ini, whichever size is being run."""
    return [int(_settings["full"][key]) for key in keys]


def allowed(percent: float, runs: int, rate: float) -> float:
    """The highest percentage of `runs` that may go wrong: `percent` at the full size.

    The few runs of the quick size get what a true `rate` passes in one test of a hundred.
    """
    from scipy.stats import binom

    return percent if FULL else max(percent, 100 * binom.ppf(0.99, runs, rate) / runs)


def best_time(work: Callable[[], object], repeat: int = 3) -> float:
    """The shortest of `repeat` timings of `work()`, in seconds."""
    times = []
    for _ in range(repeat):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def peak_memory(code: str) -> float:
    """Peak resident memory, in MB, of a fresh Python process that runs `code` (Linux only)."""
    report = "\nprint(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"
    done = subprocess.run([sys.executable, "-c", code + report], stdout=subprocess.PIPE, check=True)
    return int(done.stdout.split()[-1]) * 1024 / 1e6


def machine(*peers: str) -> str:
    """One line on the hardware, and on the versions of the main libraries and of `peers`."""
    libraries = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scipy", "numba", *peers))
    hardware = f"{os.cpu_count()} {platform.machine()} cores, {platform.system()}"
    return f"{hardware}, Python {platform.python_version()}, {libraries}"


def in_scratch_folder() -> None:
    """Work in a new folder, which is removed when the kernel ends."""
    folder = TemporaryDirectory()
    atexit.register(folder.cleanup)
    os.chdir(folder.name)


def shell(line: str) -> Result:
    """Run `qdivergence LINE` from the exported package, and print it as a terminal would."""
    from qdivergence.cli.commands import main

    result = CliRunner().invoke(main, line, prog_name="qdivergence", catch_exceptions=False)
    print(f"$ qdivergence {line}\n{result.output}")
    return result
