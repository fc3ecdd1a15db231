"""How often each function is wrong on each kind of the corpus."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd
from corpus import (
    CHANGED,
    SHORT_MEMORY,
    STEADY,
    UNCHANGED,
    Kind,
    f1_score,
    generators,
    log_uniform,
    samples,
)

import qdivergence as qd


def by_kind(
    kinds: Mapping[str, Kind], measure: Callable[[np.ndarray], Any], runs: int, low: int, high: int
) -> pd.DataFrame:
    """Kinds × runs: `measure` of series from `low` to `high` samples long. A refusal is NaN."""
    table = pd.DataFrame(np.nan, list(kinds), range(runs))
    for name, make in kinds.items():
        for run, x in enumerate(samples(name, make, runs, low, high)):
            with suppress(ValueError):
                table.loc[name, run] = float(measure(x))
    return table


def least_pvalues(runs: int) -> pd.DataFrame:
    """The smallest p-value that `find_changes` reports, or 1, on series with no change point."""
    return by_kind(
        UNCHANGED, lambda x: min(qd.find_changes(x, workers=1).pvalues, default=1), runs, 100, 3000
    )


def plain_changes(runs: int) -> pd.Series:
    """The mean F1 of `find_changes` on each kind of plain change."""
    cases = {name: map(make, generators(name, runs)) for name, make in CHANGED.items()}
    return pd.Series(
        {
            name: np.mean(
                [f1_score(c, qd.find_changes(c.values, workers=1).positions) for c in each]
            )
            for name, each in cases.items()
        }
    )


def _discovered(table: np.ndarray, changed: int) -> dict[str, float]:
    """The share of false ones among the series that are named, and the share found of the first few."""
    named = qd.changes_table(table, kinds="level").to_frame()["series"].unique()
    return {
        "false": (named >= changed).sum() / max(len(named), 1),
        "found": (named < changed).sum() / changed,
    }


def discoveries(tables: int) -> pd.DataFrame:
    """For each steady kind, `_discovered` of 100 series, of which ten have a step of 3 sd."""
    rows = {}
    for name, make in STEADY.items():
        for run, rng in enumerate(generators(f"{name}, many", tables)):
            n = int(log_uniform(rng, 100, 1000))
            table = np.column_stack([make(n, rng) for _ in range(100)]).astype(float)
            table[n // 2 :, :10] += 3 * table[:, :10].std(axis=0)
            rows[name, run] = _discovered(table, 10)
    return pd.DataFrame(rows).T.groupby(level=0, sort=False).mean()


def one_regression(tables: int) -> pd.Series:
    """`_discovered` of 300 histories of 40 timings, of which one is 30% slower in its last 12."""
    rows = []
    for rng in generators("one regression", tables):
        slow = (rng.random((40, 300)) < 0.1) * rng.exponential(0.08, (40, 300))
        table = rng.normal(1, 0.01, (40, 300)) + slow
        table[-12:, 0] *= 1.3
        rows.append(_discovered(table, 1))
    return pd.DataFrame(rows).mean()


def false_states(runs: int) -> pd.DataFrame:
    """Whether `find_states` gives a steady series several states."""
    return by_kind(STEADY, lambda x: qd.find_states(x, workers=1).n_states > 1, runs, 100, 3000)


def false_differences(runs: int) -> pd.DataFrame:
    """Whether `compare` tells the first third of a steady series from the last."""
    return by_kind(
        STEADY, lambda x: qd.compare(*np.array_split(x, 3)[::2], workers=1).differ, runs, 1500, 6000
    )


def false_memory(runs: int) -> pd.DataFrame:
    """Whether `hurst` calls short memory persistent or anti-persistent."""
    return by_kind(
        SHORT_MEMORY,
        lambda x: "persistent" in str(qd.hurst(x, kind="increments").memory),
        runs,
        1000,
        10_000,
    )


def alarms_over_promised(runs: int) -> pd.DataFrame:
    """A `Monitor`'s false alarms, over those of the run length that it says it supports."""

    def measure(x: np.ndarray) -> float:
        baseline, stream = np.split(x, [len(x) // 6])
        monitor = qd.Monitor(baseline, run_length=len(stream))
        return len(monitor.update(stream)) * monitor.supported_run_length / len(stream)

    return by_kind(STEADY, measure, runs, 6000, 18_000)
