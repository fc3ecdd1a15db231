"""Add the public names, their results' fields and some topics to Quarto's search index.

A record's `keywords` outrank everything else and are never shown: site.html sees to that. Only the
guide and a few sections have any, so a name or a topic finds them first.
"""

import inspect
from collections.abc import Iterator

from public_names import anchor, called, guide, members, public
from site_reference import listed, parsed

REFERENCE = "api/index.html"
# What a reader who does not know a page's name would search for.
TOPICS = {
    "index.html#install": "install, installation",
    "api/index.html#figures": "plot, save a figure, show a figure, savefig",
    "sources.html#how-to-cite": "citation, cite, BibTeX",
    "guide/compare.html": "two-sample test, same dynamics, compare two series",
    "guide/divergence.html": "distance between attractors",
    "guide/pairwise.html": "distance matrix, clustering, classification",
    "guide/compare_groups.html": "groups of trials, two conditions, epochs",
    "guide/nonlinearity.html": "surrogate data test, nonlinear",
    "guide/surrogates.html": "IAAFT, phase randomisation",
    "guide/rank_models.html": "model selection, model comparison, score a model",
    "guide/fit_model.html": "parameter estimation, simulation-based inference, calibration",
    "guide/dstsp.html": "state space divergence",
    "guide/dh.html": "Hellinger distance, power spectrum distance",
    "guide/find_changes.html": "change point, change points, changepoint detection, segmentation, "
    "breakpoints, level shift, structural break",
    "guide/find_states.html": "states, regimes, regime switching, hidden Markov model, bouts",
    "guide/changes_table.html": "changes in many series",
    "guide/Monitor.html": "online change detection, streaming, monitoring, anomaly detection, "
    "alarms, drift detection, fault detection",
    "guide/scan.html": "sliding windows",
    "guide/hurst.html": "Hurst exponent, long memory, long-range dependence",
    "guide/rolling_hurst.html": "time-varying H",
    "guide/hurst_table.html": "H of many series",
    "guide/compare_hurst.html": "difference in H",
    "guide/scaling.html": "DFA, detrended fluctuation analysis, crossover",
    "guide/embed.html": "delay embedding, Takens, phase space reconstruction",
    "guide/q_divergence.html": "Tsallis, Kullback-Leibler",
    "guide/cluster_durations.html": "moving average crossings",
    "guide/cluster_entropy.html": "entropy",
    "guide/cluster_divergence.html": "relative entropy",
    "guide/power_law_divergence.html": "power law",
    "guide/load.html": "read a file, CSV, Excel, EDF, Parquet",
    "guide/systems.html": "generate data, simulate",
    "guide/datasets.html": "example data",
    "guide/estimators.html": "scikit-learn, sklearn, skchange",
}


def _summary(item: object) -> str:
    return (inspect.getdoc(item) or "").split("\n\n")[0]


def _record(href: str, section: str, text: str) -> dict:
    text = text.replace("`", "")
    return {"objectID": f"{href} {section}", "href": href, "section": section, "text": text}


def _fields(name: str) -> dict[str, str]:
    """What each field, property and method of a public class is."""
    item = public()[name]
    rows = listed(parsed(item), "attributes")
    fields = {key: row.description for row in rows for key in row.name.split(", ")}
    return fields | {key: _summary(member) for key, member in members(item).items()}


def _names() -> Iterator[dict]:
    """A record for each public name and each field, still without the title of its page."""
    for name, item in public().items():
        entry = f"{REFERENCE}#{anchor(name)}"
        if name not in called():
            yield _record(entry, name, _summary(item))
        elif "." in name:
            href = guide(name).replace(".ipynb", f".html#{anchor(name)}")
            yield _record(href, name, _summary(item)) | {"keywords": [name]}
        else:
            href = guide(name).replace(".ipynb", ".html")
            words = [name, *TOPICS[href].split(", ")]
            yield _record(href, "", _summary(item)) | {"keywords": words}
        if inspect.isclass(item):
            for key, text in _fields(name).items():
                yield _record(entry, f"{name}.{key}", text)


def with_names(records: list[dict]) -> list[dict]:
    """Quarto's search index, with keywords, and with a record for each name and each field.

    These replace Quarto's records of the Reference's sections, which hold dozens of entries each.
    """
    titles = {record["href"].split("#")[0]: record["title"] for record in records}
    added = list(_names())
    replaced = {record["href"] for record in added}
    kept = []
    for record in records:
        href = record["href"]
        if href in TOPICS and href not in replaced:
            kept.append(record | {"keywords": TOPICS[href].split(", ")})
        elif not href.startswith(f"{REFERENCE}#"):
            kept.append(record)
    pages = [(record, record["href"].split("#")[0]) for record in added]
    return [record | {"title": titles[page]} for record, page in pages if page in titles] + kept
