"""Write the last cell of nbs/sources.ipynb from nbs/references.bib.

Quarto sets the site's bibliography. JupyterLab cannot, so it is given this plain one.
"""

import re
import unicodedata
from pathlib import Path

import nbformat

NBS = Path(__file__).resolve().parents[1]
NOTE = "<!-- Written by `make export` from references.bib. -->"
ACCENTS = {'"': "\u0308", "'": "\u0301", "`": "\u0300", "^": "\u0302", "~": "\u0303", "c": "\u0327"}


def _plain(tex: str) -> str:
    """A field's text, without TeX's braces and accents."""
    text = re.sub(r"""\\(["'`^~c])\{?(\w)""", lambda found: found[2] + ACCENTS[found[1]], tex)
    text = text.replace(r"\O", "Ø").replace("--", "–")
    return unicodedata.normalize("NFC", re.sub("[{}]", "", text))


def entries() -> dict[str, dict[str, str]]:
    """The fields of each entry, by its key. An entry is one line of the file."""
    text = (NBS / "references.bib").read_text(encoding="utf-8")
    field = r"(\w+) ?= ?\{(.*?)\}(?=, \w+ ?=|\}$)"
    return {
        key: {name: _plain(value) for name, value in re.findall(field, body)}
        for key, body in re.findall(r"(?m)^@\w+\{(\w+),(.*)", text)
    }


def _reference(fields: dict[str, str]) -> str:
    people = fields.get("author") or fields["editor"]
    where = ["journal", "booktitle", "volume", "pages", "publisher", "year"]
    source = ", ".join(fields[name] for name in where if name in fields)
    address = f"https://doi.org/{fields['doi']}" if "doi" in fields else fields.get("url")
    parts = [people.replace(" and ", "; ").rstrip("."), f"*{fields['title']}*", source, address]
    return ". ".join(filter(None, parts))


def bibliography() -> str:
    """Markdown with a heading for each key, since JupyterLab follows a link only to a heading."""
    listed = [f"###### ref {key}\n\n{_reference(each)}" for key, each in sorted(entries().items())]
    return "\n\n".join([NOTE, *listed])


if __name__ == "__main__":
    notebook = nbformat.read(NBS / "sources.ipynb", as_version=4)
    notebook.cells[-1].source = bibliography()
    nbformat.write(notebook, NBS / "sources.ipynb")
