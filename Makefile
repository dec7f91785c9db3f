PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: demo test quick bench bytecode clean

demo: $(VENV)/.has-core bytecode
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz
	$(BIN)/ltgrade demo --out out/demo

test: $(VENV)/.has-test bytecode
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz chromium firefox python3.10
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

quick: $(VENV)/.has-test bytecode
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz
	$(BIN)/pytest -q -n auto -m "not slow"

bench: $(VENV)/.has-bench bytecode
	@sh scripts/install-system.sh $(BIN)/python pango harfbuzz pdflatex
	$(BIN)/python -m benchmarks $(ONLY)

# As pip does for an installed copy; Python may be set never to write it.
bytecode: | $(BIN)/pip
	@$(BIN)/python -m compileall -q ltgrade

clean:
	rm -rf $(VENV) out .mypy_cache .ruff_cache .pytest_cache .import_linter_cache

$(BIN)/pip:
	@sh scripts/install-system.sh $(PYTHON) venv
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-core: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[scan]" || $(BIN)/python scripts/install.py --editable
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[scan,$*]"
	@touch $@ $(VENV)/.has-core
