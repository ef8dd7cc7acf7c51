PYTHON ?= python3
EXTRAS ?= test
BIN := .venv/bin

.PHONY: install run test lint

install: .venv/installed-$(EXTRAS)

run: install
	$(BIN)/rehab serve $(ARGS)

test: install
	$(BIN)/pytest $(ARGS)

lint: .venv/installed-lint,test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each set of extras, so that pip runs only when something has changed.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --constraint constraints.txt --editable '.[$*]'
	touch $@
