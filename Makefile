PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo test bench clean

demo: $(VENV)/.has-core
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz
	$(BIN)/ltgrade demo --out out/demo

test: $(VENV)/.has-test
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz chromium python3.10
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

bench: $(VENV)/.has-bench
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz pdflatex
	$(BIN)/python -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) out .mypy_cache .ruff_cache .pytest_cache .import_linter_cache

$(BIN)/pip:
	@sh scripts/install-system.sh $(PYTHON) venv
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-core: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	@touch $@ $(VENV)/.has-core
