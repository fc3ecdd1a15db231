"""Make the code on a page run as shown.

In its notebook an example uses what the exporting cells have just defined or imported. A reader of
the site copies the example alone, so there it is given the imports that stand in for those cells.
It is also laid out for Python's prompt, and loses the notebooks' own helpers.
"""

import ast
import re
import tokenize
from collections.abc import Iterator
from io import StringIO
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

import nbtools
import qdivergence

TEST_TOOLS = {"pytest", "nbtools", "hypothesis"}  # `pip install` brings none of these
EXPORTS = re.compile(r"^#\| ?export[si]?$", re.MULTILINE)
OWN_IMPORT = re.compile(r"^from qdivergence import ([\w, ]+)\n", re.MULTILINE)
HELPERS = re.compile(r"^(?:from nbtools import (?:\([^)]*\)|.*)|import nbtools)\n?", re.MULTILINE)
PYTHON_BLOCK = re.compile(r"(?<=```python\n).*?(?=\n```)", re.DOTALL)
UNSEEN = re.compile(r"^#\| ?(hide|echo: false|default_exp .*)$", re.MULTILINE)


def is_example(cell: Any) -> bool:
    """Whether the site shows a cell as code for the reader to type."""
    return cell.cell_type == "code" and not (
        EXPORTS.search(cell.source) or UNSEEN.search(cell.source)
    )


def as_python(source: str) -> str:
    """A cell's source, with IPython's magics turned into calls."""
    return TransformerManager().transform_cell(source)


def pasteable(source: str) -> str:
    """`source` for Python's prompt, where an empty line ends a block and nothing else does.

    So each block is followed by an empty line, and an empty line inside one is indented.
    """
    lines = source.split("\n")
    tokens = tokenize.generate_tokens(StringIO(source).readline)
    empty = [token.start[0] - 1 for token in tokens if token.line == "\n"]  # none is in a string
    for node in ast.parse(as_python(source)).body:
        if hasattr(node, "body") or isinstance(node, ast.Match):
            last = (node.end_lineno or node.lineno) - 1
            for at in empty:
                if node.lineno <= at < last:
                    lines[at] = "    "
            if any(lines[last + 1 : last + 2]):
                lines[last] += "\n"
    return "\n".join(lines)


def pasteable_blocks(markdown: str) -> str:
    """Markdown in which each block of Python is `pasteable`."""
    return PYTHON_BLOCK.sub(lambda block: pasteable(block[0]), markdown)


def without_helpers(source: str) -> str:
    """`source` without its imports of `nbtools`. The seed, if it was among them, is spelled out."""
    bare = HELPERS.sub("", source)
    if not any("SEED" in line for line in HELPERS.findall(source)):
        return bare
    imports = [n for n in ast.parse(bare).body if isinstance(n, ast.Import | ast.ImportFrom)]
    lines = bare.splitlines()
    lines.insert(max((n.end_lineno or 0 for n in imports), default=0), f"\nSEED = {nbtools.SEED}")
    return "\n".join(lines).strip("\n")


def _origins(source: str, module: str | None) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each name that a cell imports, or defines for `module`, with the two parts of its import."""
    for node in ast.parse(as_python(source)).body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            origin = getattr(node, "module", "")
            for alias in node.names:
                if (origin or alias.name).split(".")[0] not in TEST_TOOLS:
                    yield (alias.asname or alias.name).split(".")[0], (origin, ast.unparse(alias))
        elif module:
            defined = [node.name] if hasattr(node, "name") else _names(node, ast.Store)
            yield from ((name, (module, name)) for name in defined)


def _names(tree: ast.AST, use: type) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def _bound(tree: ast.AST) -> set[str]:
    """The names that some code assigns, defines or imports."""
    kinds = ast.FunctionDef | ast.ClassDef | ast.alias
    named = [node for node in ast.walk(tree) if isinstance(node, kinds)]
    return _names(tree, ast.Store) | {
        (getattr(n, "asname", "") or n.name).split(".")[0] for n in named
    }


def _statements(needed: list[tuple[str, str]]) -> Iterator[str]:
    """Import statements, with a public name taken from the package itself."""
    by_origin: dict[str, list[str]] = {}
    for origin, name in sorted(needed):
        is_public = origin.startswith("qdivergence") and name in qdivergence.__all__
        by_origin.setdefault("qdivergence" if is_public else origin, []).append(name)
    yield from (f"import {name}" for name in by_origin.pop("", []))
    for origin in sorted(by_origin, key=lambda origin: (origin.startswith("qdivergence"), origin)):
        yield f"from {origin} import {', '.join(sorted(by_origin[origin]))}"


def add_imports(cells: list[Any], module: str) -> None:
    """Let each example import what it is the first to use of `module` and of the hidden imports."""
    supply: dict[str, tuple[str, str]] = {}
    shown: set[str] = set()
    for cell in (cell for cell in cells if cell.cell_type == "code"):
        if not is_example(cell):
            supply.update(_origins(cell.source, module if EXPORTS.search(cell.source) else None))
            continue
        tree = ast.parse(as_python(cell.source))
        shown |= _bound(tree)
        if needed := _names(tree, ast.Load) & supply.keys() - shown:
            shown |= needed
            wanted = [supply[name] for name in needed]
            for there in OWN_IMPORT.findall(cell.source):  # one line for the package is enough
                wanted += [("qdivergence", name) for name in there.split(", ")]
            lines = OWN_IMPORT.sub("", cell.source).splitlines()
            head = [line for line in lines if line.startswith("#|")]
            gap = [] if isinstance(tree.body[0], ast.Import | ast.ImportFrom) else [""]
            imports = _statements(wanted)
            cell.source = "\n".join([*head, *imports, *gap, *(x for x in lines if x not in head)])
