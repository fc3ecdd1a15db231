"""Write README.md from nbs/index.ipynb.

nbdev's own converter needs Quarto, and writes links that are dead from the repository's root.
"""

import base64
import re
from collections.abc import Iterator
from pathlib import Path

import nbformat
from site_examples import pasteable, pasteable_blocks

ROOT = Path(__file__).parents[2]
FIGURE = "nbs/readme.png"


def blocks(cell: nbformat.NotebookNode) -> Iterator[str]:
    if cell.cell_type == "markdown":
        yield re.sub(r"\]\((?!https?:|#)", "](nbs/", pasteable_blocks(cell.source))
        return
    directives = re.findall(r"^#\| *(.*)", cell.source, re.MULTILINE)
    if "hide" in directives:
        return
    if "echo: false" not in directives:
        code = re.sub(r"(?m)^#\|.*\n", "", cell.source)
        yield f"```python\n{pasteable(code)}\n```"
    for output in cell.outputs:
        data = output.get("data", {})
        if "image/png" in data:
            (ROOT / FIGURE).write_bytes(base64.b64decode(data["image/png"]))
            described = [d.split(":", 1)[1] for d in directives if d.startswith("fig-alt:")]
            yield f"![{''.join(described).strip()}]({FIGURE})"
        else:
            yield f"```\n{(output.get('text') or data['text/plain']).rstrip()}\n```"


if __name__ == "__main__":
    cells = nbformat.read(ROOT / "nbs/index.ipynb", as_version=4).cells
    text = "\n\n".join(block for cell in cells for block in blocks(cell))
    for link in re.findall(r"\]\((nbs/[^)#]*)", text):
        if not (ROOT / link).exists():
            raise SystemExit(f"nbs/index.ipynb links to {link}, which does not exist.")
    note = "<!-- Written by `make export` from nbs/index.ipynb. Edit that notebook. -->"
    (ROOT / "README.md").write_text(f"{text}\n\n{note}\n", encoding="utf-8")
