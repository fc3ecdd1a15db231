"""The nbdev processor that prepares a notebook for the site, and documents the public names.

quartodoc renders each docstring as an entry of the Reference. A page of the user's guide ends with
the same entry, and with the source folded. nbdev's own `show_doc` would list every internal helper
too, and run every notebook's exported cells to do so.
"""

import doctest
import inspect
import json
import os
import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from bibliography import NOTE
from fastcore.nbio import mk_cell, read_nb
from griffe import ExprTuple, GriffeLoader, Parser
from nbdev.process import Processor
from nbdev.processors import rm_export
from public_names import (
    NBS,
    anchor,
    called,
    guide,
    members,
    page,
    public,
    published,
    sections,
)
from quartodoc import MdRenderer, get_object
from quartodoc.renderers.base import sanitize
from site_examples import is_example, pasteable, pasteable_blocks, without_helpers

LOADER = GriffeLoader(docstring_parser=Parser.numpy, docstring_options={"warnings": False})
HOW_TO_SHOW = (
    'In a script, `plt.show()` shows a figure and `plt.savefig("name.png")` saves it. '
    "See [Figures](/api/index.ipynb#figures)."
)
HOW_TO_RUN = (
    "The code is folded. It needs a clone, where `make bench BENCHMARKS={}` runs it "
    "with its helpers."
)


def _linked(name: str) -> str:
    """A public name as a link to its entry, and any other word as it is."""
    return f"[{name}](/api/index.ipynb#{anchor(name)})" if name in public() else name


class Renderer(MdRenderer):
    style = "qdivergence"

    def render_annotation(self, el: Any) -> str:
        """A type as the docstring gives it. griffe reads "str, int or None" as a tuple."""
        text = str(el or "")
        text = sanitize(text[1:-1] if isinstance(el, ExprTuple) else text, escape_quotes=True)
        return re.sub(r"\b[A-Z]\w+", lambda word: _linked(word[0]), text)


RENDERER = Renderer(header_level=5, display_name="name", table_style="description-list")


def parsed(item: Any) -> Any:
    """A function or class of the package, with its docstring in sections."""
    return get_object(f"{item.__module__}:{item.__qualname__}", loader=LOADER)


def listed(item: Any, kind: str) -> list[Any]:
    """The rows of one kind of section, such as "parameters", in a parsed docstring."""
    found = item.docstring.parsed if item.docstring else []
    return [row for section in found if section.kind.value == kind for row in section.value]


def _as_written(item: Any) -> None:
    """Undo two habits of griffe: it splits a row "x, y", and takes a first choice for the default."""
    for section in item.docstring.parsed if item.docstring else []:
        if section.kind.value == "parameters":
            rows = [list(same) for _, same in groupby(section.value, lambda row: row.description)]
            for first, *others in rows:
                first.name, first.value = ", ".join(row.name for row in [first, *others]), None
            section.value = [same[0] for same in rows]


def copyable(session: str) -> str:
    """A docstring's example as code that can be pasted: no prompts, and the output as comments."""
    examples = doctest.DocTestParser().get_examples(session)
    return "".join(e.source + re.sub(r"(?m)^(?=.)", "# ", e.want) for e in examples)


def _literal_stars(found: re.Match) -> str:
    """The opening of a bold `**options`, whose own stars are no emphasis."""
    return "[**" + found[1].replace("*", r"\*")


def _described(prefix: str, item: Any, signed: bool) -> list[str]:
    """The signature, if users call `item`, and its docstring."""
    _as_written(item)
    signature = RENDERER.signature(item).replace("\n", f"\n{prefix}", 1) if signed else ""
    signature = signature.replace("```python", "```{.python .signature}")  # it is not for pasting
    text = re.sub(r"(?m)^\.\. \[(\d+)\]", r"\1.", RENDERER.render(item))  # numbered references
    text = re.sub(r"\[\*\*(\*+)", _literal_stars, text)
    text = re.sub(r"(?s)(?<=```python\n)>>>.*?(?=```)", lambda found: copyable(found[0]), text)
    return [signature, re.sub(r"(\[\d+\])_", r"\1", text)]


def _call(member: Any) -> str:
    """A property's name, or a method's with its arguments."""
    if not member.is_function:
        return member.name
    given = [p for p in member.parameters if p.name != "self"]
    arguments = [p.name + (f"={p.default}" if p.default else "") for p in given]
    return f"{member.name}({', '.join(arguments)})"


@cache
def entry(name: str) -> str:
    """The documentation of one public function or class, in Markdown."""
    item = public()[name]
    parts = _described(name.removesuffix(item.__name__), parsed(item), name in called())
    if inspect.isclass(item):
        for key in members(item):
            if (member := parsed(item)[key]).docstring:
                parts += [f"#### `.{_call(member)}` {{.unlisted}}", *_described("", member, False)]
        for base in filter(lambda base: base in public().values(), item.__bases__):
            parts.append(
                f"It also has all that [`{base.__name__}`](/api/index.ipynb#{anchor(base.__name__)}) has."
            )
    return "\n\n".join(["::: {.reference}", *filter(None, parts), ":::"])


def _reference() -> Iterator[str]:
    for title, names in sections().items():
        yield f"## {title}"
        for name in names:
            yield f"### `{name}` {{#{anchor(name)}}}\n\n{entry(name)}"
            if name in called():
                yield f"[In the user's guide](/{guide(name)})"


def _folded_source(name: str) -> str:
    source = re.sub(r'(?s)\n +""".*?"""', "", inspect.getsource(public()[name]))
    where = f"Source, from <code>nbs/api/{page(name)}</code>"
    return f"<details><summary>{where}</summary>\n\n```python\n{source}```\n\n</details>"


def _guide_entries(path: Path) -> Iterator[str]:
    for name in called():
        if NBS / guide(name) == path:
            yield f"## `{name}` {{#{anchor(name)}}}\n\n{entry(name)}\n\n{_folded_source(name)}"


def slug(heading: str) -> str:
    """Quarto's anchor for a heading, from its text or from JupyterLab's anchor for it."""
    words = re.sub(r"[^\w\s.-]", "", unquote(heading)).lower().split()
    return re.sub(r"^[\W\d_]+", "", "-".join(words))


@cache
def headings(path: Path) -> dict[str, int]:
    """The cell that holds each heading of a notebook, by Quarto's anchor for that heading."""
    found: dict[str, int] = {}
    for at, cell in enumerate(read_nb(path).cells):
        if cell.cell_type == "markdown":
            prose = re.sub(r"(?s)```.*?```", "", cell.source)
            for heading in re.findall(r"(?m)^##+ (.*)", prose):
                found.setdefault(slug(heading), at)
    return found


def relinked(text: str, path: Path) -> str:
    """Markdown of the page at `path`, with no link to a notebook that the site leaves out.

    Such a link leads to the guide if the notebook defines a public function, and else is dropped.
    A link to a heading may spell it as JupyterLab does, and is given Quarto's spelling.
    """
    guides = {NBS / "api" / page(name): NBS / guide(name) for name in reversed(called())}

    def link(found: re.Match) -> str:
        target = (path.parent / found[2]).resolve()
        if target in published() and slug(found[3]) in headings(target):
            return f"[{found[1]}]({found[2]}#{slug(found[3])})"
        if target in published() or not target.is_file():
            return found[0]
        if guides.get(target, path) == path:
            return found[1]
        return f"[{found[1]}]({os.path.relpath(guides[target], path.parent)})"

    return re.sub(r"\[([^][]*)\]\(([^):\s]+\.ipynb)#?([^)]*)\)", link, text)


def _opening(text: str, settings: dict[str, Any]) -> list[Any]:
    """Front matter from a title and its quoted description, and a cell for the text after them.

    nbdev's own processor would drop that text.
    """
    opening = re.match(r"# (.*)\s*((?:^>.*\n?)*)", text, flags=re.MULTILINE)
    if opening is None:
        raise ValueError("A page must begin with a Markdown cell that holds '# Its title'.")
    description = " ".join(re.sub(r"(?m)^>", "", opening[2]).split())
    matter = {"title": opening[1], "description": description} | settings
    rest = text[opening.end() :]
    return [mk_cell(f"---\n{yaml.dump(matter)}---", "raw"), mk_cell(rest, "markdown")]


def _for_quarto(cell: Any) -> None:
    """Spare a cell three things that Quarto would do to it."""
    if cell.cell_type == "markdown":  # MathML would drop an equation's number
        cell.source = re.sub(r"\\tag\{(.*?)\}", r"\\qquad\\text{(\1)}", cell.source)
    elif cell.cell_type == "code":  # a colon in the alt text would be read as YAML
        cell.source = re.sub(r"(?m)^#\| ?fig-alt: *(?!['\"\[|> ])(.+)", _quoted_alt, cell.source)
    for output in cell.get("outputs", []):  # for HTML it would load two scripts from the web
        if html := output.get("data", {}).pop("text/html", None):
            output["data"]["text/markdown"] = f"```{{=html}}\n{''.join(html)}\n```"


def _quoted_alt(match: re.Match) -> str:
    return f"#| fig-alt: {json.dumps(match[1], ensure_ascii=False)}"


def _say_how_to_show(cells: list[Any]) -> None:
    """Follow the first example that draws with a line for those who run it as a script."""
    for at, cell in enumerate(cells):
        if is_example(cell) and any("image/png" in o.get("data", {}) for o in cell.outputs):
            cells.insert(at + 1, mk_cell(HOW_TO_SHOW, "markdown"))
            return


class document(Processor):
    """Add the front matter and the entries, and drop the cells that a page hides."""

    def begin(self) -> None:
        path = Path(self.nb.path_).resolve()
        first, *cells = self.nb.cells
        settings: dict[str, Any] = {}
        if cells and cells[-1].source.startswith(NOTE):  # Quarto sets the bibliography itself
            settings["nocite"] = "@*"
            cells[-1].source = "::: {#refs}\n:::"
        if path.parent.name == "benchmarks":  # so that a heading is near its figures
            settings["code-fold"] = True
            first.source += "\n\n" + HOW_TO_RUN.format(path.relative_to(NBS.parent).as_posix())
        if path.parent.name == "guide":
            _say_how_to_show(cells)
        cells = _opening(first.source, settings) + cells
        added = _reference() if path == NBS / "api/index.ipynb" else _guide_entries(path)
        cells += [mk_cell(text, "markdown") for text in added]
        for cell in cells:
            if cell.cell_type == "markdown":
                cell.source = pasteable_blocks(relinked(cell.source, path))
            elif cell.cell_type == "code":
                cell.source = pasteable(without_helpers(cell.source))
            rm_export(cell)
            if "source" in cell:
                _for_quarto(cell)
        self.nb.cells = cells
