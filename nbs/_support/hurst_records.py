"""Increments with a known Hurst exponent, for the benchmarks and checks of `hurst`."""

import numpy as np
from scipy.signal import fftconvolve, lfilter


def arfima(n: int, d: float, rng: np.random.Generator) -> np.ndarray:
    "ARFIMA(0, d, 0), whose H is d + 1/2, after a warm-up of four times its length."
    k = np.arange(1, 5 * n)
    weights = np.r_[1, np.cumprod((k - 1 + d) / k)]
    return fftconvolve(rng.standard_normal(5 * n), weights)[4 * n : 5 * n]


def arma(n: int, phi: float, theta: float, rng: np.random.Generator) -> np.ndarray:
    "x[t] = phi x[t − 1] + e[t] + theta e[t − 1], after 500 steps of warming up."
    return lfilter([1, theta], [1, -phi], rng.standard_normal(n + 500))[500:]


def shifts(n: int, rng: np.random.Generator, expected: float) -> np.ndarray:
    "A level that moves by a standard normal amount at random times, about `expected` of them."
    return np.cumsum(rng.standard_normal(n) * (rng.random(n) < expected / n))


def rain(n: int, rng: np.random.Generator, mean: float = 0.3, swing: float = 0.2) -> np.ndarray:
    "Independent daily rain, to a tenth of a millimetre, whose chance follows the season."
    chance = mean + swing * np.sin(2 * np.pi * np.arange(n) / 365.25)
    return (rng.random(n) < chance) * rng.gamma(0.7, 8, n).round(1)


def monthly_means(n: int, rng: np.random.Generator) -> np.ndarray:
    "The changes between n means, each of 21 days of a random walk."
    return np.diff(rng.standard_normal(21 * n).cumsum().reshape(n, 21).mean(axis=1))


def garch(n: int, rng: np.random.Generator) -> np.ndarray:
    "GARCH(1,1) returns with α = 0.1 and β = 0.88, after 500 steps of warming up."
    returns, variance = [], 1.0
    for shock in rng.standard_normal(n + 500).tolist():
        returns.append(shock * variance**0.5)
        variance = 0.02 + 0.1 * returns[-1] ** 2 + 0.88 * variance
    return np.array(returns[500:])


def shocks(n: int, rng: np.random.Generator, share: float = 0.005) -> np.ndarray:
    "Zeros, but for a share of Gaussian values with a standard deviation of 20."
    return 20 * rng.standard_normal(n) * (rng.random(n) < share)


def in_ticks(steps: np.ndarray, tick: float = 1.0) -> np.ndarray:
    "The steps of the same path, rounded to multiples of `tick`."
    return np.diff(np.round(steps.cumsum() / tick), prepend=0)


def cycle(n: int, period: float, shape: str) -> np.ndarray:
    "A sine, a narrow peak or a square wave, of mean 0 and variance 1."
    angle = 2 * np.pi * np.arange(n) / period + 1
    values = {
        "sine": np.sin(angle),
        "peak": np.exp(3 * np.sin(angle)),
        "square": np.sin(angle) > 0.3,
    }
    return (values[shape] - values[shape].mean()) / values[shape].std()


def power_law(n: int, alpha: float, rng: np.random.Generator) -> np.ndarray:
    "Noise of unit variance whose spectrum is f^(1 − 2α): a quarter of an inverse Fourier transform."
    frequencies = np.arange(1, 2 * n + 1)
    real, imaginary = rng.standard_normal((2, 2 * n)) * frequencies ** (0.5 - alpha)
    x = np.fft.irfft(np.r_[0, real + 1j * imaginary])[:n]
    return (x - x.mean()) / x.std()


def unit_ar(n: int, phi: float, rng: np.random.Generator) -> np.ndarray:
    "AR(1) of unit variance."
    return arma(n, phi, 0, rng) * (1 - phi**2) ** 0.5


def two_time_scales(n: int, rng: np.random.Generator) -> np.ndarray:
    "The sum of a quick autoregression and a slower, fainter one."
    return unit_ar(n, 0.3, rng) + 0.7 * unit_ar(n, 0.9, rng)
