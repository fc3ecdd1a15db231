# Every target sets up what it needs in a local virtual environment.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
# One BLAS thread for each pytest worker, or they fight over the cores.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -q -n auto --maxprocesses 4 --dist loadfile
BENCHMARKS ?= $(wildcard nbs/benchmarks/*.ipynb)
PAPERS ?= $(wildcard nbs/papers/*/*.ipynb)

.PHONY: help demo test test-slow coverage lab export lint docs serve reproduce bench

help: ## list the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 12

demo: .venv/.package ## answer the three questions on generated data, and save demo.png
	$(BIN)/qdivergence demo --plot demo.png

test: .venv/.dev ## run the notebooks' cells against the exported package
	$(PYTEST)

test-slow: .venv/.dev ## run the cells marked slow: calibration and the browser
	$(PYTEST) -m slow

coverage: .venv/.dev ## run the tests, and report the lines that they miss outside compiled kernels
	$(PYTEST) --cov --cov-config settings.ini

lab: .venv/.dev ## open the notebooks in JupyterLab
	$(BIN)/jupyter lab nbs

export: .venv/.dev ## clean the notebooks, and write the package and the README afresh from them
	$(BIN)/python nbs/_support/bibliography.py
	$(BIN)/nbdev-clean
	find qdivergence -name '*.py' -delete
	env -u IN_TEST $(BIN)/nbdev-export
	$(BIN)/python nbs/_support/readme.py

lint: .venv/.dev ## run ruff on all code, and mypy on the package
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/ruff check --isolated --select F821 qdivergence
	$(BIN)/mypy

docs: .venv/.dev ## build the site into _docs, and check it (needs Quarto); PAGES=... previews a few
	PATH="$(CURDIR)/$(BIN):$$PATH" bash nbs/_support/site.sh $(PAGES)

serve: _docs/index.html ## serve the built site on this machine, as its search needs
	$(PYTHON) -m http.server $(PORT) --bind 127.0.0.1 --directory _docs

_docs/index.html:
	$(MAKE) docs

reproduce: .venv/.dev ## run the papers' pages at full size, and store their outputs
	$(BIN)/python nbs/_support/rerun.py $(PAPERS)

bench: .venv-bench/.peers ## run the benchmarks beside the peers, and store their outputs
	.venv-bench/bin/python nbs/_support/rerun.py $(BENCHMARKS)

$(BIN)/python .venv-bench/bin/python: %/bin/python:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed: make PYTHON=..." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv $*

.venv/.package: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install -q -e '.[dev]'
	touch $@ .venv/.package

# whittlehurst asks, through stochastic, for NumPy 1, and claspy for numba 0.61. Both run on
# today's, which are what users get.
.venv-bench/.peers: pyproject.toml nbs/benchmarks/peers.txt | .venv-bench/bin/python
	.venv-bench/bin/pip install -q -e . -r nbs/benchmarks/peers.txt
	.venv-bench/bin/pip install -q --no-deps whittlehurst stochastic claspy
	touch $@
