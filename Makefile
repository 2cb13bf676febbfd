PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
LAYERS := cli projections ledger domain

.PHONY: demo test lint bench

demo: $(READY)
	@$(BIN)/spyledger demo

test: $(READY)
	$(BIN)/pytest -q -n auto

# The four folders install under one name, so the checkers get a folder of links by that name.
lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@mkdir -p .scratch/spyledger
	@for layer in $(LAYERS); do ln -sfn ../../$$layer .scratch/spyledger/$$layer; done
	cd .scratch && MYPYPATH=. ../$(BIN)/mypy --strict $(LAYERS:%=-p spyledger.%)
	PYTHONPATH=.scratch $(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m bench

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	@$(BIN)/python -m compileall -q $(LAYERS)
	@touch $@
