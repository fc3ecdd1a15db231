"""The public functions and classes, as the Reference lists them and the tests check them."""

import inspect
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

import qdivergence
from qdivergence.core.results import Result

NBS = Path(__file__).resolve().parents[1]


def is_ours(item: Any) -> bool:
    return getattr(item, "__module__", "").startswith("qdivergence.")


def members(cls: type) -> dict[str, Any]:
    """The public methods and properties that a class itself defines, but for a result's `summary`."""
    own = {n: m for n, m in vars(cls).items() if not n.startswith("_") and n != "summary"}
    return {n: m for n, m in own.items() if inspect.isfunction(m) or isinstance(m, property)}


def _returned(item: Any) -> Iterator[type]:
    """The package's classes that a function, or a method of a class, says that it returns."""
    functions = members(item).values() if inspect.isclass(item) else [item]
    for function in filter(inspect.isfunction, functions):
        for word in re.findall(r"\w+", str(inspect.signature(function).return_annotation)):
            if inspect.isclass(cls := getattr(inspect.getmodule(item), word, None)):
                yield from filter(is_ours, reversed(cls.__mro__))


def _descendants(cls: type) -> Iterator[type]:
    children: list[type] = cls.__subclasses__()
    for child in filter(is_ours, children):
        yield child
        yield from _descendants(child)


@cache
def sections() -> dict[str, dict[str, Any]]:
    """Everything public, by section of the Reference and then by name."""
    found: dict[str, dict[str, Any]] = {"Functions": {}}
    for name in qdivergence.__all__:
        item = getattr(qdivergence, name)
        if inspect.ismodule(item):
            inside = {f"{name}.{n}": getattr(item, n) for n in item.__all__}
            found[f"`{name}`"] = {n: f for n, f in inside.items() if callable(f) and is_ours(f)}
        else:
            found["Functions"][name] = item
    called = [item for section in found.values() for item in section.values()]
    results = [Result, *(cls for item in called for cls in _returned(item)), *_descendants(Result)]
    return found | {"What they return": {c.__name__: c for c in results if c not in called}}


def public() -> dict[str, Any]:
    """Everything public, by name."""
    return {name: item for section in sections().values() for name, item in section.items()}


def anchor(name: str) -> str:
    """Classes are set apart, since `Scan` and `scan` would be one anchor to some browsers."""
    return f"class-{name}" if inspect.isclass(public()[name]) else name


def page(name: str) -> str:
    """The notebook that defines a public name, relative to nbs/api."""
    return public()[name].__module__.removeprefix("qdivergence.").replace(".", "/") + ".ipynb"


def called() -> list[str]:
    """The public names that users call."""
    return [name for name in public() if name not in sections()["What they return"]]


def homes() -> dict[str, str]:
    """The pages that define something for users to call, with the module that each exports."""
    return {page(name): public()[name].__module__ for name in called()}


def guide(name: str) -> str:
    """The page of the user's guide on a name, relative to nbs. A widget's own page is its guide."""
    family = name.split(".")[0]
    return f"api/{page(name)}" if family == "explore" else f"guide/{family}.ipynb"


def _listed(item: Any) -> Iterator[Path]:
    if isinstance(item, str):
        yield NBS / item
    else:
        parts = item if isinstance(item, list) else [item.get("href"), item.get("contents")]
        for part in filter(None, parts):
            yield from _listed(part)


@cache
def published(section: str | None = None) -> list[Path]:
    """The notebooks in the sidebar, or in one section of it, in its order."""
    config = yaml.safe_load((NBS / "_quarto.yml").read_text(encoding="utf-8"))
    parts = config["website"]["sidebar"]["contents"]
    chosen = [
        p for p in parts if not section or isinstance(p, dict) and p.get("section") == section
    ]
    return list(_listed(chosen))
