"""Simulated series, which the benchmarks and the checks of `compare` and `nonlinearity` share.

Each entry takes a random generator and returns a pair of series, or a list of one.
"""

import zlib
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from scipy.integrate import odeint
from scipy.signal import lfilter

from nbtools import SEED
from qdivergence import compare, systems
from qdivergence.core.threads import run_chunks

N = 2000
Maker = Callable[[np.random.Generator], Sequence[np.ndarray]]


def twice(make: Callable[[np.random.Generator], np.ndarray]) -> Maker:
    """Two independent runs of one system."""
    return lambda rng: (make(rng), make(rng))


def _spoilt(change: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> Maker:
    """1,000 points of white noise, and as many after `change(noise, time from 0 to 1)`."""
    return lambda rng: (
        rng.normal(size=1000),
        change(rng.normal(size=1000), np.arange(1000) / 1000),
    )


def _sine(n: int, period: float, noise: float, rng: np.random.Generator) -> np.ndarray:
    return np.sin(2 * np.pi * (np.arange(n) / period + rng.random())) + noise * rng.normal(size=n)


def _noisy_henon(a: float, db: float, rng: np.random.Generator) -> np.ndarray:
    return systems.add_noise(systems.henon(N, a=a, rng=rng), db, rng=rng)


def _one_of_thirty(rng: np.random.Generator) -> Sequence[np.ndarray]:
    x, y = rng.normal(size=(2, 500, 30))
    y[:, 7] = np.sqrt(2) * _sine(500, rng.uniform(8, 40), 0, rng)
    return x, y


def _spikes(rng: np.random.Generator) -> Sequence[np.ndarray]:
    return 1.0 * (np.arange(3000) % 50 == rng.integers(50)), 1.0 * (rng.random(3000) < 1 / 50)


def _volatile(rng: np.random.Generator) -> np.ndarray:
    return rng.normal(size=N) * np.exp(systems.autoregressive(N, 0.98, rng=rng) / 10)


def _rossler(rng: np.random.Generator) -> np.ndarray:
    def flow(v: np.ndarray, _: float) -> list[float]:
        return [-v[1] - v[2], v[0] + 0.2 * v[1], 0.2 + v[2] * (v[0] - 5.7)]

    start = [*rng.normal(0, 2, 2), 0.0]
    return odeint(flow, start, 0.3 * np.arange(3300), rtol=1e-5, atol=1e-5)[300:, 0]


def _held(x: np.ndarray, share: float, rng: np.random.Generator) -> np.ndarray:
    """`x`, read at this `share` of its rows and filled forward."""
    read = rng.random(len(x)) < share
    return x[np.maximum.accumulate(read * np.arange(len(x)))]


def _deadband(x: np.ndarray, width: float) -> np.ndarray:
    return np.array([*accumulate(x, lambda kept, new: new if abs(new - kept) > width else kept)])


SAME: dict[str, Maker] = {
    "white noise": twice(lambda rng: rng.normal(size=1000)),
    "Hénon": twice(lambda rng: systems.henon(N, rng=rng)),
    "Hénon, 2,000 against 500": lambda rng: [systems.henon(n, rng=rng) for n in (N, N // 4)],
    "noisy 8-bit Hénon": twice(lambda rng: np.round(80 * _noisy_henon(1.4, 30, rng))),
    "Lorenz x, every 0.02": twice(lambda rng: systems.lorenz(N, rng=rng)[:, 0]),
    "Rössler x, every 0.3": twice(_rossler),
    "AR(1), φ = 0.95": twice(lambda rng: systems.autoregressive(N, 0.95, rng=rng)),
    "increments of fBm, H = 0.8": twice(lambda rng: np.diff(systems.fbm(N + 1, 0.8, rng=rng))),
    "changing volatility": twice(_volatile),
    "sine of period 10": twice(lambda rng: _sine(1000, 10, 0.1, rng)),
    "sine of period 50.3": twice(lambda rng: _sine(1000, 50.3, 0.07, rng)),
    "sample and hold, 200 values": twice(lambda rng: _held(rng.normal(size=2 * N), 0.05, rng)),
    "AR(1), filled forward": twice(
        lambda rng: _held(systems.autoregressive(N, 0.9, rng=rng), 0.15, rng)
    ),
    "AR(1) through a deadband": twice(
        lambda rng: _deadband(systems.autoregressive(N, 0.95, rng=rng), 3)
    ),
}
PLAIN: dict[str, Maker] = {
    "last 20% flat": _spoilt(lambda y, t: y * (t < 0.8)),
    "last 20% ten times as loud": _spoilt(lambda y, t: y * np.where(t < 0.8, 1, 10)),
    "last 10% shifted by 10 sd": _spoilt(lambda y, t: y + 10 * (t >= 0.9)),
    "a trend of 3 sd": _spoilt(lambda y, t: y + 3 * (t - 0.5)),
    "a step of 5 sd": _spoilt(lambda y, t: y + 5 * (t >= 0.5)),
    "a random walk": _spoilt(lambda y, t: y.cumsum()),
    "one of 30 channels a sine": _one_of_thirty,
    "regular against random spikes": _spikes,
}
SUBTLE: dict[str, Maker] = {
    "Hénon, a = 1.40 against 1.39": lambda rng: [systems.henon(N, a, rng=rng) for a in (1.4, 1.39)],
    "Hénon, a = 1.40 against 1.395": lambda rng: [
        systems.henon(N, a, rng=rng) for a in (1.4, 1.395)
    ],
    "noisy Hénon, a = 1.40 against 1.38": lambda rng: [
        _noisy_henon(a, 15, rng) for a in (1.4, 1.38)
    ],
    "AR(1), φ = 0.5 against 0.65": lambda rng: [
        systems.autoregressive(N, phi, rng=rng) for phi in (0.5, 0.65)
    ],
    "noise, shifted by 0.12": lambda rng: list(rng.normal(np.array([[0], [0.12]]), size=(2, N))),
    "noise, 10% louder": lambda rng: list(rng.normal(scale=np.array([[1], [1.1]]), size=(2, N))),
}


def verdict(x: np.ndarray, y: np.ndarray, **options: Any) -> object:
    """The result of `compare` on one thread, or else its refusal."""
    try:
        return compare(x, y, workers=1, **options)
    except ValueError as error:
        if not str(error).startswith("No verdict"):
            raise
        return error


def over_runs(name: str, make: Maker, runs: int, measure: Callable[..., object]) -> np.ndarray:
    """`measure(x, y)` for each of `runs` pairs. A name always gets the same pairs."""
    seeds = np.random.SeedSequence([SEED, zlib.crc32(name.encode())]).spawn(runs)
    made = [make(np.random.default_rng(seed)) for seed in seeds]
    return np.array(run_chunks(lambda series: measure(*series), made))


def _resonant(rng: np.random.Generator) -> np.ndarray:
    return lfilter([1], [1, -1.8, 0.95], rng.normal(size=2000))[500:]


def _under_noise(x: np.ndarray, share: float, rng: np.random.Generator) -> Sequence[np.ndarray]:
    return [x + share * x.std() * rng.normal(size=len(x))]


# Single series, for `nonlinearity`. AR(0.8) has a standard deviation of 1 / 0.6.
LINEAR: dict[str, Maker] = {
    "AR(1), φ = 0.8": lambda rng: [systems.autoregressive(1500, 0.8, rng=rng)],
    "AR(1), φ = 0.95": lambda rng: [systems.autoregressive(1500, 0.95, rng=rng)],
    "resonant AR(2)": lambda rng: [_resonant(rng)],
    "exp(g / 2)": lambda rng: [np.exp(0.6 * systems.autoregressive(1500, 0.8, rng=rng) / 2)],
    "AR(1), φ = 0.9, above or below 0": lambda rng: [
        1.0 * (systems.autoregressive(1500, 0.9, rng=rng) > 0)
    ],
    "the same, rounded to its spread": lambda rng: [
        np.round(systems.autoregressive(1500, 0.9, rng=rng) / 2.3)
    ],
    "two sines in noise": lambda rng: [
        np.sum([_sine(1500, rng.uniform(p, 2 * p), 0.2, rng) for p in (12, 30)], axis=0)
    ],
    "periods 13.7 and 41.3, 500 points": lambda rng: [
        _sine(500, 13.7, 0.3, rng) + _sine(500, 41.3, 0, rng)
    ],
    "AR(1), φ = 0.9, filled forward": lambda rng: [
        _held(systems.autoregressive(1500, 0.9, rng=rng), 0.3, rng)
    ],
}
NONLINEAR: dict[str, Maker] = {
    "Hénon, 30% noise": lambda rng: _under_noise(systems.henon(1000, rng=rng), 0.3, rng),
    "Lorenz x, 10% noise": lambda rng: _under_noise(systems.lorenz(3000, rng=rng)[:, 0], 0.1, rng),
}
