"""The models, the scoring and the peers that the benchmarks of `fit_model` share."""

import logging
from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator
from scipy.signal import lfilter

from qdivergence import fit_model, systems

Model = Callable[..., np.ndarray]
Bounds = dict[str, tuple[float, float]]
Case = tuple[Model, int, dict[str, tuple[float, float, float]]]


def henon(n: int, rng: Generator, a: float, b: float) -> np.ndarray:
    return systems.henon(n, a, b, rng=rng) + rng.normal(0, 0.05, n)


def lorenz(n: int, rng: Generator, sigma: float, rho: float, beta: float) -> np.ndarray:
    """As `systems.lorenz` at dt = 0.05, but in Runge-Kutta steps of 0.025 and so at a third of the cost."""
    run = np.empty((1000 + n, 3))
    run[0] = rng.normal([0, 0, 20], 5)
    systems._integrate_lorenz(run, 2, 0.025, float(sigma), float(rho), float(beta))
    return run[1000:, 0] + rng.normal(size=n)


def ar2(
    n: int, rng: Generator, a1: float, a2: float, mean: float = 0, scale: float = 1
) -> np.ndarray:
    return mean + scale * lfilter([1], [1, -a1, -a2], rng.normal(size=n + 200))[200:]


CASES: dict[str, Case] = {  # the simulator, the samples, and each parameter's true value and bounds
    "Hénon": (henon, 1000, {"a": (1.39, 1.1, 1.45), "b": (0.29, 0.1, 0.35)}),
    "Lorenz": (lorenz, 2000, {"sigma": (10, 6, 14), "rho": (28, 24, 40), "beta": (8 / 3, 1.5, 4)}),
    "Ricker": (
        systems.ricker,
        500,
        {"log_r": (3.8, 3, 5), "sigma": (0.3, 0, 0.8), "phi": (10, 5, 15)},
    ),
}


def problem(
    case: Case, rng: Generator, drawn: bool = False
) -> tuple[np.ndarray, pd.Series, Bounds]:
    """Data, its true parameters and their bounds. A truth with no attractor is drawn again."""
    model, n, parameters = case
    bounds = {name: row[1:] for name, row in parameters.items()}
    while True:
        truth = {k: rng.uniform(*row[1:]) if drawn else row[0] for k, row in parameters.items()}
        try:
            return model(n, rng=rng, **truth), pd.Series(truth), bounds
        except ValueError:
            continue


def fits(case: Case, runs: int, rng: Generator, drawn: bool = False) -> pd.DataFrame:
    """A row for each parameter of each fit to fresh data."""
    frames = []
    for _ in range(runs):
        data, truth, bounds = problem(case, rng, drawn)
        fit = fit_model(data, case[0], bounds, rng=rng, workers=1)
        rows = fit.to_frame()
        held = (rows["low"] <= truth) & (truth <= rows["high"])
        frames.append(rows.assign(error=rows["estimate"] - truth, held=held, rejected=not fit.fits))
    return pd.concat(frames)


def rms(errors: Any) -> Any:
    return np.sqrt(np.mean(np.square(errors), axis=0))


def scored(rows: pd.DataFrame) -> pd.DataFrame:
    """The error, the intervals and the test of fit, for each parameter in the result of `fits`."""
    groups = rows.assign(width=rows["high"] - rows["low"]).groupby(level=0, sort=False)
    columns = {"error": groups["error"].agg(rms), "median width": groups["width"].median()}
    shares = {f"% {key}": 100 * groups[key].mean() for key in ("held", "rejected")}
    return pd.DataFrame(columns | shares)


LAGS = (0, 1, 2, 3, 4, 6, 8, 12, 16)


def statistics(x: np.ndarray) -> np.ndarray:
    """What the peers see of a series: its mean, two central moments and nine autocovariances."""
    c = x - x.mean()
    sums = [c * c @ c, (c * c) @ (c * c), *(c[k:] @ c[: len(c) - k] for k in LAGS)]
    return np.array([x.sum(), *sums]) / len(x)


def simulated(model: Model, n: int, rng: Generator, parameters: dict[str, float]) -> np.ndarray:
    try:
        return statistics(model(n, rng=rng, **parameters))
    except ValueError:
        return np.full(3 + len(LAGS), np.nan)


def synthetic_likelihood(
    data: np.ndarray, model: Model, bounds: Bounds, rng: Generator
) -> np.ndarray:
    """The maximum of a Gaussian likelihood of the statistics, from 10,000 runs."""
    (low, high), observed = np.array([*bounds.values()]).T, statistics(data)

    def deviance(point: np.ndarray) -> float:
        parameters = dict(zip(bounds, point))
        runs = np.array([simulated(model, len(data), rng, parameters) for _ in range(40)])
        if np.isnan(runs).any():
            return np.inf
        covariance = np.cov(runs.T) + 1e-12 * np.eye(len(observed))
        miss = observed - runs.mean(axis=0)
        return miss @ np.linalg.solve(covariance, miss) + np.linalg.slogdet(covariance)[1]

    points = rng.uniform(low, high, (50, len(bounds)))
    for _ in range(5):
        best = points[np.argsort([*map(deviance, points)])[:10]]
        points = rng.multivariate_normal(best.mean(axis=0), 1.5 * np.cov(best.T), 50)
        points = points.clip(low, high)
    return best.mean(axis=0)


def abc(
    data: np.ndarray, model: Model, bounds: Bounds, rng: Generator, simulations: int = 10_000
) -> np.ndarray:
    """The posterior mean by pyABC's sequential Monte Carlo."""
    import pyabc

    logging.getLogger("ABC").setLevel(logging.ERROR)
    np.random.seed(rng.integers(2**32))  # noqa: NPY002 (pyABC draws from the global generator)
    prior = {name: pyabc.RV("uniform", low, high - low) for name, (low, high) in bounds.items()}
    smc = pyabc.ABCSMC(
        lambda point: {"s": np.nan_to_num(simulated(model, len(data), rng, dict(point)), nan=1e6)},
        pyabc.Distribution(**prior),
        pyabc.AdaptivePNormDistance(p=1, scale_function=pyabc.distance.mad),
        population_size=100,
        sampler=pyabc.SingleCoreSampler(),
    )
    smc.new("sqlite://", {"s": statistics(data)})
    points, weights = smc.run(max_total_nr_simulations=simulations).get_distribution()
    return weights @ points[list(bounds)].to_numpy()
