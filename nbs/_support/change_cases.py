"""Known changes of a stated size, on which `find_changes` is measured, and the scores of an answer."""

from collections.abc import Callable
from typing import Any

import numpy as np
from corpus import ar, season

from nbtools import SEED
from qdivergence import systems


def runs_of(make: Callable[[np.random.Generator], Any], count: int) -> list[Any]:
    """`count` draws of a series, the same ones every time."""
    return [make(np.random.default_rng([SEED, 12, run])) for run in range(count)]


def covering(truth: Any, found: Any, n: int) -> float:
    """The length-weighted mean, over true segments, of the best intersection over union."""
    a, b = np.array([0, *truth, n])[:, None], np.array([0, *found, n])
    shared = (np.minimum(a[1:], b[1:]) - np.maximum(a[:-1], b[:-1])).clip(0)
    lengths = np.diff(a, axis=0)
    return float(lengths[:, 0] @ (shared / (lengths + np.diff(b) - shared)).max(axis=1) / n)


def hits(truth: Any, found: Any, within: int) -> int:
    """How many of the true changes have a found one within this many samples."""
    return sum(np.abs(np.asarray(found) - c).min(initial=10**9) <= within for c in truth)


def daily_load(n: int, rng: np.random.Generator) -> np.ndarray:
    """Fourteen days of a load that is four times as high by day, with noise in proportion."""
    return np.where(np.arange(n) / (n // 14) % 1 < 0.4, 80, 20) * rng.uniform(0.9, 1.1, n)


def stepped(
    x: np.ndarray, height: float, rng: np.random.Generator, at: int | None = None
) -> tuple[np.ndarray, Any]:
    """`x` with a step, somewhere in its middle unless `at` says where, and the true changes."""
    at = at or int(len(x) * rng.uniform(0.3, 0.7))
    return x + height * (np.arange(len(x)) >= at), [at]


def spliced(parts: list[np.ndarray]) -> tuple[np.ndarray, Any]:
    """`parts` end to end, and the true changes."""
    return np.concatenate(parts), np.cumsum([len(part) for part in parts])[:-1]


def late_channel(rng: np.random.Generator) -> tuple[np.ndarray, Any]:
    """Two channels, of which the second starts halfway and then steps by 5 sd."""
    x = rng.normal(size=(1000, 2))
    x[:500, 1], x[750:, 1] = np.nan, x[750:, 1] + 5
    return x, [750]


STEPS: dict[str, Callable[..., Any]] = {
    "10 sd on AR(0.95), in 1,000": lambda r: stepped(ar(1000, 0.95, r), 10, r),
    "20 sd on AR(0.98), in 1,000": lambda r: stepped(ar(1000, 0.98, r), 20, r),
    "10 sd on a trend of 20 sd": lambda r: stepped(r.normal(np.linspace(0, 20, 1000)), 10, r),
    "20 on four years of season 5": lambda r: stepped(r.normal(5 * season(1461, 365.25, r)), 20, r),
    "100 on Lorenz x": lambda r: stepped(systems.lorenz(3000, rng=r)[:, 0], 100, r),
    "on and off by 5 sd, ten regimes of 30 to 90": lambda r: spliced(
        [r.normal(k % 2 * 5, 1, r.integers(30, 91)) for k in range(10)]
    ),
    "10 sd in the last 30 of 2,000": lambda r: stepped(r.normal(size=2000), 10, r, 1970),
    "5 sd in 30 points": lambda r: stepped(r.normal(size=30), 5, r),
    "no noise, in 100 points": lambda r: stepped(np.zeros(100), 1, r),
    "5 sd in a channel that starts halfway": late_channel,
}


def decaying_start(rng: np.random.Generator) -> tuple[np.ndarray, Any]:
    """3,000 samples that start 10 sd off, and are within half a sd of their level after 30."""
    return rng.normal(10 * np.exp(-np.arange(3000) / 10)), [15]


def running_total(rng: np.random.Generator) -> tuple[np.ndarray, Any]:
    """A total whose steps turn from N(−1, 0.3²) to N(1.5, 0.3²)."""
    return rng.normal(np.repeat([-1, 1.5], 200), 0.3).cumsum(), [200]


# Each with the distance within which its changes must be found.
PLAIN: dict[str, tuple[Callable[..., Any], int]] = {
    "a quiet step after a loud past": (
        lambda r: spliced([r.normal(*p) for p in [(200, 25, 150), (158, 0.5, 35), (177, 0.5, 15)]]),
        5,
    ),
    "the last 3 of 100, 30 sd up": (lambda r: stepped(r.normal(size=100), 30, r, 97), 0),
    "a start 10 sd off that decays": (decaying_start, 15),
    "a running total that turns": (running_total, 5),
}

# The main changes of 16 recordings of the UCR segmentation archive, as Gharghabi et al. mark them.
ARCHIVE = {
    "Cane": [2345],
    "EEGRat": [1000],
    "EEGRat2": [1000],
    "GrandMalSeizures": [8200],
    "GrandMalSeizures2": [4550],
    "NogunGun": [3000],
    "PigInternalBleedingDatasetAirwayPressure": [7501],
    "PigInternalBleedingDatasetArtPressureFluidFilled": [7501],
    "PigInternalBleedingDatasetCVP": [7501],
    "Powerdemand": [4500],
    "RoboticDogActivityX": [8699],
    "RoboticDogActivityY": [10699],
    "RoboticDogActivityZ": [4000],
    "SimpleSynthetic": [3000, 5000],
    "TiltABP": [25000],
    "TiltECG": [25000],
}
