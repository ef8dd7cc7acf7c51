PYTHON ?= python3
EXTRAS ?= test
BIN := .venv/bin

.PHONY: install run test lint bench

install: .venv/installed-$(EXTRAS)

run: install
	$(BIN)/rehab serve $(ARGS)

test: install
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile $(ARGS)

# Type checking reads the optional libraries too.
lint: .venv/installed-lab,lint,postgres,s3,test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install .venv-peer/installed
	$(BIN)/python -m benchmarks.speed $(ARGS)

# MediaPipe pins an old NumPy, so the peer of the benchmark has an environment of its own.
.venv-peer/installed:
	$(PYTHON) -m venv .venv-peer
	.venv-peer/bin/pip install mediapipe==0.10.21 av
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each set of extras, so that pip runs only when something has changed.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --constraint constraints.txt --editable '.[$*]'
	touch $@
