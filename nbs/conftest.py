"""Run the notebooks as pytest tests, against the exported package.

Each notebook runs in a real kernel. A cell that exports is replaced by an import of what it
exported, so a broken module fails even where the notebook's own definitions would work.
Every cell that asserts or is slow is one test, named by its first comment.

Starting a kernel takes longer than most notebooks do, so each pytest worker keeps one, and
resets its names, folder, environment, warnings and figures between notebooks.

Two directives choose what runs: `#| slow` puts the `slow` marker on a cell, and `#| data`
skips that cell and all later ones unless QDIVERGENCE_DATA names the folder of recordings.
"""

import ast
import os
import re
from contextlib import ExitStack
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbclient.util import run_sync

SUPPORT = Path(__file__).parent / "_support"
ASSERTS = re.compile(r"^\s*assert\b|\braises\(|\bassert_\w+\(", re.MULTILINE)
CLIENT = pytest.StashKey()
RESET = """
import os, warnings
import matplotlib.pyplot as plt

shell = get_ipython()
if not hasattr(shell, "at_start"):
    plt.figure()  # the inline backend makes its own settings
    shell.at_start = dict(os.environ), list(warnings.filters), plt.rcParams.copy()
os.chdir({folder!r})
os.environ.clear()
os.environ.update(shell.at_start[0])
warnings.resetwarnings()
warnings.filters[:] = shell.at_start[1]
plt.rcParams.update(shell.at_start[2])
plt.close("all")
shell.reset(new_session=False)
__spec__ = None  # multiprocessing looks for it
"""


def directives(source):
    return dict(re.findall(r"^#\s*\|\s*(\w+):?[ \t]*(\S*)", source, re.MULTILINE))


def import_instead(source, module):
    """Code that binds the names which `source` defines to those of the exported module."""
    names = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            if getattr(node, "module", None) != "__future__":
                names += [(a.asname or a.name).split(".")[0] for a in node.names]
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            found = (n for target in targets for n in ast.walk(target))
            names += [n.id for n in found if isinstance(n, ast.Name) and n.id != "_all_"]
    module = f"qdivergence.{module}".removesuffix(".__init__")
    return f"from {module} import {', '.join(names)}" if names else f"import {module}"


def kernel(config, fresh):
    """This worker's notebook client, with a new kernel if asked for, or if none is alive."""
    client = config.stash.get(CLIENT, None)
    if fresh or client is None or not run_sync(client.km.is_alive)():
        path = os.pathsep.join(filter(None, [str(SUPPORT), os.environ.get("PYTHONPATH")]))
        client, stack = NotebookClient(nbformat.v4.new_notebook(), timeout=900), ExitStack()
        stack.enter_context(client.setup_kernel(env=os.environ | {"PYTHONPATH": path}))
        config.add_cleanup(stack.close)
        config.stash[CLIENT] = client
    return client


def pytest_collect_file(parent, file_path):
    if file_path.suffix == ".ipynb":
        return Notebook.from_parent(parent, path=file_path)


class Notebook(pytest.File):
    def collect(self):
        self.notebook = nbformat.read(self.path, as_version=4)
        self.steps = []  # the cells that later cells may depend on
        module, needs_data, tests = None, False, []
        for index, cell in enumerate(self.notebook.cells):
            if cell.cell_type != "code":
                continue
            marks = directives(cell.source)
            module = marks.get("default_exp", module)
            needs_data |= "data" in marks
            if marks.keys() & {"export", "exports", "exporti"}:
                cell.source = import_instead(cell.source, module)
            elif marks.get("eval") == "false":
                continue
            elif ASSERTS.search(cell.source) or "slow" in marks:
                title = re.search(r"^# (?!\|)(.+)", cell.source, re.MULTILINE)
                name = f"cell {index}" + (f" {title[1][:70]}" if title else "")
                test = Cell.from_parent(self, name=name, index=index)
                if "slow" in marks:
                    test.add_marker("slow")
                if needs_data and not os.environ.get("QDIVERGENCE_DATA"):
                    test.add_marker(pytest.mark.skip("needs real recordings: set QDIVERGENCE_DATA"))
                tests.append(test)
            if "slow" not in marks and (not needs_data or os.environ.get("QDIVERGENCE_DATA")):
                self.steps.append(index)
        if tests and self.steps[-1:] > [tests[-1].index]:
            tests.append(Cell.from_parent(self, name="the last cells run", index=self.steps[-1]))
        return tests

    def setup(self):
        # Hypothesis draws on the constants of loaded modules, so it repeats only in a new kernel.
        fresh = any("from hypothesis" in cell.source for cell in self.notebook.cells)
        self.client, self.done = kernel(self.config, fresh), set()
        reset = nbformat.v4.new_code_cell(RESET.format(folder=str(self.path.parent)))
        self.client.nb = nbformat.v4.new_notebook(cells=[reset])
        self.client.reset_execution_trackers()
        self.client.execute_cell(reset, 0)
        self.client.nb = self.notebook

    def run_through(self, last):
        for index in [i for i in self.steps if i < last and i not in self.done] + [last]:
            self.done.add(index)
            self.client.execute_cell(self.notebook.cells[index], index)


class Cell(pytest.Item):
    def __init__(self, *, index, **options):
        super().__init__(**options)
        self.index = index

    def runtest(self):
        try:
            self.parent.run_through(self.index)
        except CellExecutionError as error:
            if error.ename == "Skipped":  # the cell called pytest.skip
                pytest.skip(error.evalue)
            raise

    def repr_failure(self, excinfo):
        if isinstance(excinfo.value, CellExecutionError):
            return re.sub(r"\x1b\[[0-9;]*m", "", str(excinfo.value))
        return super().repr_failure(excinfo)

    def reportinfo(self):
        return self.path, 0, f"{self.path.name}: {self.name}"
