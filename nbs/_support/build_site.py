"""Build the site into _docs: `python build_site.py [NOTEBOOK...]`, with Quarto on the PATH.

The sidebar of _quarto.yml says what is published, so a scratch notebook among the pages does no
harm. With notebooks named, only those are built, as a quick preview.
"""

import inspect
import json
import os
import shutil
import sys
from pathlib import Path

from fastcore.nbio import read_nb, write_nb
from nbdev.processors import FilterDefaults
from nbdev.quarto import render_quarto
from public_names import NBS, anchor, called, guide, homes, public, published
from site_examples import add_imports

ROOT = NBS.parent
STAGE, SITE = ROOT / "_proc", ROOT / "_docs"
SHARED = [
    "_quarto.yml", "references.bib", "site.scss", "site-light.scss", "site-dark.scss", "site.html",
]  # fmt: skip
REFERENCE = "api/index.html"
# What a reader who does not know a page's name would search for.
TOPICS = {
    "index.html#install": ["install", "installation"],
    "sources.html#how-to-cite": ["citation", "cite", "BibTeX"],
    "guide/find_changes.html": ["change points", "changepoint detection", "segmentation"],
    "guide/Monitor.html": ["online change detection", "streaming", "anomaly detection"],
    "guide/hurst.html": ["Hurst exponent", "long memory", "long-range dependence"],
    "guide/compare.html": ["two-sample test"],
    "guide/pairwise.html": ["distance matrix", "clustering", "classification"],
    "guide/nonlinearity.html": ["surrogate data test"],
    "guide/fit_model.html": ["parameter estimation", "simulation-based inference"],
    "guide/load.html": ["read a file", "CSV"],
}


def stage(notebooks: list[Path], folder: Path) -> None:
    """Write the notebooks into `folder` as Quarto should see them, beside the site's settings."""
    modules = {NBS / "api" / home: module for home, module in homes().items()}
    for path in notebooks:
        try:
            notebook = read_nb(path)
            if path in modules:
                add_imports(notebook.cells, modules[path])
            FilterDefaults()(notebook)
        except Exception as error:
            error.add_note(f"while preparing {path}")
            raise
        copy = folder / path.relative_to(NBS)
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_nb(notebook, copy)
    for name in SHARED:
        shutil.copy(NBS / name, folder / name)


def _record(words: str, href: str, text: str) -> dict:
    return {
        "objectID": f"{href} {words}",
        "href": href,
        "title": words,
        "section": words,
        "text": text,
    }


def with_names(records: list[dict]) -> list[dict]:
    """Quarto's search index, with a record for each public name and each topic.

    Quarto ranks a match in a title or a heading far above one in the text, and the shorter the
    higher. These records have the words for both, so nothing outranks them. They replace Quarto's
    records of the Reference, which hold dozens of entries each.
    """
    titles = {record["href"]: record["title"] for record in records}
    added = []
    for name, item in public().items():
        summary = (inspect.getdoc(item) or "").split("\n\n")[0].replace("`", "")
        home = guide(name).replace(".ipynb", ".html") if name in called() else REFERENCE
        own_page = name in called() and "." not in name
        if home in titles:
            added.append(_record(name, home if own_page else f"{home}#{anchor(name)}", summary))
    for href, topics in TOPICS.items():
        if title := titles.get(href.split("#")[0]):
            added += [_record(words, href, title) for words in topics]
    return added + [r for r in records if not r["href"].startswith(REFERENCE)]


if __name__ == "__main__":
    notebooks = [Path(name).resolve() for name in sys.argv[1:]] or published()
    os.chdir(ROOT)
    for folder in (STAGE, SITE):
        shutil.rmtree(folder, ignore_errors=True)
    stage(notebooks, STAGE)
    render_quarto(
        STAGE, STAGE / SITE.name, n_workers=min(os.cpu_count() or 1, 1 + len(notebooks) // 20)
    )
    shutil.move(STAGE / SITE.name, SITE)
    index = SITE / "search.json"
    records = with_names(json.loads(index.read_text(encoding="utf-8")))
    index.write_text(json.dumps(records), encoding="utf-8")
