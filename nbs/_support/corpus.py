"""One corpus of generated series, on which every function's error rates are measured.

A kind is a function of a length and a random generator, from which it also draws its parameters.
`SHORT_MEMORY` is part of `STEADY`. With `DRIFTING` they make `UNCHANGED`, the series that have no
change point. `CHANGED` holds series whose change points are plain.
"""

import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy.signal import lfilter

from nbtools import SEED
from qdivergence import systems

Kind = Callable[[int, Generator], np.ndarray]
WARM_UP = 1000


def generators(name: str, runs: int) -> list[Generator]:
    """A generator for each run of a kind. A name always gets the same ones."""
    return [np.random.default_rng([SEED, zlib.crc32(name.encode()), run]) for run in range(runs)]


def log_uniform(rng: Generator, low: float, high: float) -> float:
    """A number that is as likely in each octave from `low` to `high`."""
    return float(low * (high / low) ** rng.random())


def samples(
    name: str, make: Kind, runs: int, low: int = 100, high: int = 3000
) -> Iterator[np.ndarray]:
    """Runs of one kind, of random lengths."""
    for rng in generators(name, runs):
        yield make(int(log_uniform(rng, low, high)), rng).astype(float)


def ar(n: int, phi: float, rng: Generator, tails: float | None = None) -> np.ndarray:
    """AR(1) noise of unit variance, or with Student's innovations on `tails` degrees of freedom."""
    shocks = rng.standard_t(tails, n + WARM_UP) if tails else rng.normal(size=n + WARM_UP)
    return np.sqrt(1 - phi**2) * lfilter([1], [1, -phi], shocks)[WARM_UP:]


def fgn(n: int, hurst: float, rng: Generator) -> np.ndarray:
    """The steps of fractional Brownian motion, of unit variance."""
    return np.diff(systems.fbm(n + 1, hurst, rng=rng))


def season(n: int, period: float, rng: Generator) -> np.ndarray:
    """A sine of unit amplitude and random phase."""
    return np.sin(2 * np.pi * (np.arange(n) / period + rng.random()))


def resonance(n: int, rng: Generator) -> np.ndarray:
    """AR(2) noise that rings."""
    radius, angle = rng.uniform(0.8, 0.95), rng.uniform(0.3, 1.5)
    poles = [1, -2 * radius * np.cos(angle), radius**2]
    return lfilter([1], poles, rng.normal(size=n + WARM_UP))[WARM_UP:]


def waiting_times(n: int, rng: Generator) -> np.ndarray:
    """The waits in a queue with one server, by Lindley's recursion."""
    surplus = rng.exponential(rng.uniform(0.4, 0.8), n + WARM_UP) - rng.exponential(
        size=n + WARM_UP
    )
    waits = [0.0]
    for each in surplus:
        waits.append(max(waits[-1] + each, 0))
    return np.array(waits[-n:])


def garch(n: int, rng: Generator) -> np.ndarray:
    """Returns whose volatility clusters."""
    alpha = rng.uniform(0.05, 0.15)
    return systems.garch(n, alpha=alpha, beta=rng.uniform(0.75, 0.95) - alpha, rng=rng)


def rainfall(n: int, rng: Generator) -> np.ndarray:
    """Wet and dry spells from a Markov chain, with gamma-distributed amounts."""
    wet, draws = np.zeros(n, bool), rng.random(n)
    stays, starts = rng.uniform(0.4, 0.7), rng.uniform(0.1, 0.3)
    for t in range(1, n):
        wet[t] = draws[t] < (stays if wet[t - 1] else starts)
    return wet * rng.gamma(0.7, 8, n).round(1)


def timings(n: int, rng: Generator) -> np.ndarray:
    """A benchmark's times, with 1% of noise and occasional slow runs."""
    slow = rng.random(n) < rng.uniform(0.02, 0.15)
    return rng.normal(1, 0.01, n) + slow * rng.gamma(1.5, 0.06, n)


def sample_and_hold(n: int, rng: Generator) -> np.ndarray:
    """Independent values, each held for a random time."""
    return np.repeat(rng.normal(size=n), rng.geometric(rng.uniform(0.1, 0.5), n))[:n]


def deadband(n: int, rng: Generator) -> np.ndarray:
    """A historian's record, which is updated only when the signal has moved far enough."""
    x, band = ar(n, rng.uniform(0.7, 0.9), rng), rng.uniform(0.4, 1)
    for t in range(1, n):
        x[t] = x[t] if abs(x[t] - x[t - 1]) > band else x[t - 1]
    return x


def heartbeats(n: int, rng: Generator) -> np.ndarray:
    """A sharp and a broad wave at slightly uneven intervals, in noise."""
    interval, t = rng.uniform(35, 70), np.arange(35)
    beats = np.cumsum(rng.normal(interval, 0.07 * interval, n // 20 + 5)).astype(int)
    shape = np.exp(-(((t - 8) / 1.5) ** 2)) + 0.3 * np.exp(-(((t - 23) / 4) ** 2))
    return np.convolve(np.bincount(beats), shape)[70 : n + 70] + rng.normal(0, 0.04, n)


def brief_pulses(n: int, rng: Generator) -> np.ndarray:
    """Ten or more flat pulses of a few samples each, at slightly uneven intervals, in noise."""
    interval = min(rng.uniform(30, 150), n / 10)
    clock = rng.normal(1, rng.uniform(0.2, 0.4), n).cumsum()
    phase = (clock + rng.uniform(0, interval)) % interval
    return rng.normal(rng.uniform(5, 30) * (phase < rng.uniform(3, 6)))


def seasonal_showers(n: int, rng: Generator) -> np.ndarray:
    """Flags or amounts that are mostly 0, and whose chance follows a season of 9 to 15 turns."""
    turns = rng.uniform(9, 15) * np.linspace(0, 1, n) + rng.random()
    chance = rng.uniform(0.05, 0.3) * (1 + 0.8 * np.sin(2 * np.pi * turns))
    return rng.binomial(1, chance) * (rng.gamma(0.8, 5, n) if rng.random() < 0.5 else 1)


def office_load(n: int, rng: Generator) -> np.ndarray:
    """Hourly counts that are several times as high by day."""
    hour = (np.arange(n) + rng.integers(24)) % 24
    return rng.poisson(log_uniform(rng, 5, 200) * np.where((hour > 7) & (hour < 18), 4, 1))


def random_walk(n: int, rng: Generator, tails: float | None = None) -> np.ndarray:
    """The running sum of independent steps."""
    return ar(n, 0, rng, tails).cumsum()


SHORT_MEMORY: dict[str, Kind] = {
    "white noise": lambda n, rng: rng.normal(size=n),
    "heavy-tailed noise": lambda n, rng: rng.standard_t(rng.uniform(1, 4), n),
    "skewed noise": lambda n, rng: np.exp(rng.normal(0, rng.uniform(0.4, 1.6), n)),
    "shares": lambda n, rng: rng.beta(rng.uniform(2, 20), rng.uniform(0.5, 2), n),
    "a mixture": lambda n, rng: rng.normal(
        rng.uniform(4, 12) * rng.binomial(1, rng.uniform(0.1, 0.5), n)
    ),
    "timings": timings,
    "AR(1)": lambda n, rng: ar(n, rng.uniform(0.2, 0.9), rng),
    "AR(1), heavy tails": lambda n, rng: ar(n, rng.uniform(0.2, 0.9), rng, rng.uniform(2.5, 5)),
    "AR(1), skewed": lambda n, rng: np.exp(
        ar(n, rng.uniform(0.4, 0.9), rng) * rng.uniform(0.4, 1.5)
    ),
    "AR(1), rounded": lambda n, rng: np.floor(
        ar(n, rng.uniform(0.4, 0.9), rng) * rng.uniform(0.7, 3)
    ),
    "AR(1), clipped": lambda n, rng: ar(n, rng.uniform(0.6, 0.95), rng).clip(
        max=rng.uniform(0, 1.2)
    ),
    "a resonance": resonance,
    "a queue": waiting_times,
    "GARCH": garch,
    "rainfall": rainfall,
    "flags": lambda n, rng: rng.binomial(1, log_uniform(rng, 0.03, 0.3), n),
    "counts": lambda n, rng: rng.poisson(log_uniform(rng, 0.1, 20), n),
    "clumped counts": lambda n, rng: rng.poisson(
        log_uniform(rng, 1, 50) * np.exp(0.6 * ar(n, 0.5, rng))
    ),
    "held values": sample_and_hold,
    "a deadband": deadband,
}
STEADY: dict[str, Kind] = SHORT_MEMORY | {
    "slow AR(1)": lambda n, rng: ar(n, 1 - log_uniform(rng, 0.01, 0.05), rng),
    "slow under fast noise": lambda n, rng: rng.normal(ar(n, rng.uniform(0.8, 0.96), rng) * 0.8),
    "long memory": lambda n, rng: fgn(n, rng.uniform(0.65, 0.9), rng),
    "a sine": lambda n, rng: rng.normal(
        season(n, rng.uniform(4, 30), rng), log_uniform(rng, 0.02, 1)
    ),
    "an office's load": office_load,
    "heartbeats": heartbeats,
    "brief pulses": brief_pulses,
    "seasonal showers": seasonal_showers,
    "Hénon": lambda n, rng: systems.henon(n, rng=rng),
    "Lorenz": lambda n, rng: systems.lorenz(n, rng=rng)[:, rng.integers(3)],
}


def trend(shape: Callable[[np.ndarray, Generator], np.ndarray]) -> Kind:
    """A smooth `shape` of the time from 0 to 1, that rises by 2 to 40 times its noise."""

    def make(n: int, rng: Generator) -> np.ndarray:
        curve = shape(np.linspace(0, 1, n), rng)
        return log_uniform(rng, 2, 40) * curve / np.ptp(curve) + ar(n, rng.uniform(0, 0.5), rng)

    return make


DRIFTING: dict[str, Kind] = {
    "a random walk": random_walk,
    "a walk, heavy tails": lambda n, rng: random_walk(n, rng, rng.uniform(3, 6)),
    "prices": lambda n, rng: 100 * np.exp(0.02 * garch(n, rng).cumsum()),
    "a line": trend(lambda t, rng: t),
    "growth": trend(lambda t, rng: np.exp(rng.uniform(1, 4) * t)),
    "saturation": trend(lambda t, rng: np.log(t + rng.uniform(0.05, 0.5))),
    "an arch": trend(lambda t, rng: -((t - rng.uniform(0.3, 0.7)) ** 2)),
}
UNCHANGED = STEADY | DRIFTING


class Changed(NamedTuple):
    """A series with its change points."""

    values: np.ndarray
    positions: np.ndarray
    within: int  # how near to one an answer must lie


def spliced(parts: Sequence[np.ndarray], within: int) -> Changed:
    """The `parts` end to end."""
    return Changed(np.concatenate(parts), np.cumsum([len(part) for part in parts])[:-1], within)


def shifted(x: np.ndarray, levels: Any, positions: Any, within: int) -> Changed:
    """`x` plus the `levels` of the regimes that start at 0 and at `positions`."""
    return Changed(
        x + np.repeat(levels, np.diff([0, *positions, len(x)])), np.array(positions), within
    )


def one_step(x: np.ndarray, height: float, rng: Generator, within: int) -> Changed:
    """`x` with a step somewhere in its middle."""
    return shifted(x, [0, height], [int(len(x) * rng.uniform(0.3, 0.7))], within)


def on_and_off(rng: Generator, bouts: int, length: int, height: float, within: int) -> Changed:
    """Two levels in turn, in bouts of about this `length`."""
    lengths = rng.integers(length // 2, 3 * length // 2, bouts)
    return spliced([rng.normal(k % 2 * height, 1, n) for k, n in enumerate(lengths)], within)


def telegraph(rng: Generator, bouts: int) -> Changed:
    """Two levels 3 sd apart, which switch at random times. Some bouts are too brief to be regimes."""
    lengths = 6 + rng.geometric(1 / 25, bouts)
    return spliced([rng.normal(k % 2 * 3, 1, n) for k, n in enumerate(lengths)], 5)


def switched_off(rng: Generator, bouts: int) -> Changed:
    """A load of 10 sd, which is exactly 0 in every other bout."""
    lengths = 6 + rng.geometric(1 / 50, bouts)
    return spliced([k % 2 * rng.normal(10, 1, n) for k, n in enumerate(lengths)], 1)


def steps_on_seasons(rng: Generator) -> Changed:
    """Six steps of 6 sd, on a season of 4 sd that turns four to six times."""
    case = on_and_off(rng, 7, 300, 6, 2)
    turns = rng.uniform(4, 6) * np.linspace(0, 1, len(case.values)) + rng.random()
    return case._replace(values=case.values + 4 * np.sin(2 * np.pi * turns))


def any_heights(rng: Generator, regimes: int) -> Changed:
    """Brief regimes at unrelated levels, so that some of the steps are too small to be seen."""
    lengths = rng.integers(20, 60, regimes)
    return spliced([rng.normal(rng.normal(0, 3), 1, length) for length in lengths], 3)


def in_its_own_channel(rng: Generator) -> Changed:
    """One channel gets louder, and later another gets smoother."""
    louder = rng.normal(0, np.repeat([1, 4], [600, 1000]))
    smoother = np.r_[ar(1100, 0, rng), ar(500, 0.75, rng)]
    return Changed(np.c_[louder, smoother], np.array([600, 1100]), 50)


def growing_load(rng: Generator) -> Changed:
    """A load with sharp daily edges, that is scaled by half from some hour on."""
    hour, start = np.arange(24 * 40), int(rng.integers(300, 700))
    load = np.where((hour % 24 > 7) & (hour % 24 < 18), 30, 10) * np.where(hour < start, 1, 1.5)
    return Changed(rng.normal(load), np.array([start]), 12)


CHANGED: dict[str, Callable[[Generator], Changed]] = {
    "1 sd in 250": lambda rng: one_step(rng.normal(size=250), 1, rng, 20),
    "3 sd in 35": lambda rng: one_step(rng.normal(size=35), 3, rng, 2),
    "5 sd on slow noise": lambda rng: one_step(ar(800, 0.98, rng), 5, rng, 2),
    "5 sd on a curve": lambda rng: one_step(DRIFTING["growth"](600, rng), 5, rng, 2),
    "5 sd in Cauchy noise": lambda rng: one_step(rng.standard_cauchy(500), 5, rng, 5),
    "3 sd in held values": lambda rng: one_step(sample_and_hold(1000, rng), 3, rng, 25),
    "half a mixture's gap": lambda rng: one_step(
        rng.normal(9 * rng.binomial(1, 0.35, 300)), 4, rng, 5
    ),
    "25% in 45 timings": lambda rng: shifted(timings(45, rng), [0, 0.25], [32], 1),
    "skewed noise triples": lambda rng: spliced([rng.lognormal(m, 1, 160) for m in (0, 1.1)], 15),
    "a rate rises eightfold": lambda rng: spliced(
        [rng.binomial(1, p, 500) for p in (0.025, 0.2)], 50
    ),
    "the last two of 150": lambda rng: shifted(rng.normal(size=150), [0, 20], [148], 0),
    "five of 300, reverted": lambda rng: shifted(rng.normal(size=300), [0, 10, 0], [170, 175], 0),
    "a quiet step after a loud past": lambda rng: spliced(
        [rng.normal(*each) for each in [(200, 25, 150), (158, 0.5, 35), (177, 0.5, 15)]], 5
    ),
    "80 switches of 3 sd": lambda rng: on_and_off(rng, 80, 60, 3, 5),
    "200 switches at random times": lambda rng: telegraph(rng, 200),
    "a load that is switched off": lambda rng: switched_off(rng, 30),
    "steps on seasons": steps_on_seasons,
    "25 switches of 2 sd": lambda rng: on_and_off(rng, 25, 110, 2, 10),
    "40 brief switches of 8 sd": lambda rng: on_and_off(rng, 40, 22, 8, 1),
    "20 bouts of activity": lambda rng: spliced(
        [ar(int(rng.integers(150, 700)), 0.8, rng) * 10 ** (k % 2) for k in range(20)], 30
    ),
    "400 steps of any height": lambda rng: any_heights(rng, 400),
    "five set points": lambda rng: spliced(
        [np.full(rng.integers(40, 150), value) for value in rng.permutation([0, 1.3, 2, 4.5, 7])], 0
    ),
    "a loud burst": lambda rng: spliced(
        [rng.normal(0, sd, n) for sd, n in [(1, 1500), (rng.uniform(10, 50), 200), (1, 2000)]], 10
    ),
    "a slow stretch": lambda rng: spliced(
        [ar(int(rng.integers(800, 1500)), phi, rng) for phi in (0, 0.85, 0)], 50
    ),
    "the spread doubles": lambda rng: spliced([rng.normal(0, s, 280) for s in (1, 2)], 25),
    "a bend": lambda rng: Changed(
        rng.normal((np.arange(450) - 270).clip(0) / 16), np.array([270]), 25
    ),
    "a daily load is scaled": growing_load,
    "two channels, one after the other": in_its_own_channel,
    "a map turns to noise, in 220": lambda rng: spliced(
        [systems.henon(110, rng=rng), rng.permutation(systems.henon(110, rng=rng))], 15
    ),
    "a map's parameter moves": lambda rng: spliced(
        [systems.henon(1400, a, rng=rng) for a in (1.4, 1.36)], 150
    ),
    "a flow's parameter moves": lambda rng: spliced(
        [systems.lorenz(2000, rho=rho, rng=rng)[:, 0] for rho in (28, 35)], 200
    ),
}


def f1_score(case: Changed, found: np.ndarray) -> float:
    """The harmonic mean of the precision and the recall of the change points that were `found`."""
    hits = sum((np.abs(found - true) <= case.within).any() for true in case.positions)
    return 2 * hits / (len(case.positions) + len(found))
