"""Build the site into _docs: `python build_site.py [NOTEBOOK...]`, with Quarto on the PATH.

The sidebar of _quarto.yml says what is published, so a scratch notebook among the pages does no
harm. With notebooks named, only those are built, as a quick preview.
"""

import json
import os
import shutil
import sys
from pathlib import Path

from fastcore.nbio import read_nb, write_nb
from nbdev.processors import FilterDefaults
from nbdev.quarto import render_quarto
from public_names import NBS, homes, published
from site_examples import add_imports
from site_search import with_names

ROOT = NBS.parent
STAGE, SITE = ROOT / "_proc", ROOT / "_docs"
SHARED = [
    "_quarto.yml",
    "references.bib",
    "site.scss",
    "site-light.scss",
    "site-dark.scss",
    "site.html",
]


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
