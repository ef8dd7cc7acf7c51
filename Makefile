PYTHON ?= python3
MEDIAPIPE_PYTHON ?= python3.12
EXTRAS ?= test
BIN := .venv/bin
CONTRIB := opencv-contrib-python-headless

.PHONY: install run test test-lab lint bench peer

install: .venv/installed-$(EXTRAS)

run: install
	$(BIN)/rehab serve $(ARGS)

test: install
	$(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile $(ARGS)

test-lab: .venv/installed-lab,test peer
	$(BIN)/pytest -m lab tests/detection/lab $(ARGS)

# Type checking reads the optional libraries too.
lint: .venv/installed-lab,lint,postgres,s3,test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install peer
	$(BIN)/python -m benchmarks.speed $(ARGS)

# MediaPipe needs an old Python and NumPy, so it has an environment of its own, for the benchmarks and the lab.
peer: .venv-peer/installed

.venv-peer/installed:
	$(MEDIAPIPE_PYTHON) -m venv .venv-peer
	.venv-peer/bin/pip install mediapipe==0.10.21 av
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# One stamp for each set of extras, so that pip runs only when something has changed.
# OpenCV's two builds share their files, and pip installs them in no set order. The lab's contrib build has all that the
# plain one has, so it is put back on top if it was overwritten.
.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --constraint constraints.txt --editable '.[$*]'
	if $(BIN)/pip show --quiet $(CONTRIB) 2> /dev/null && ! $(BIN)/python -c 'from cv2 import TrackerKCF' 2> /dev/null; then \
	  $(BIN)/pip install --constraint constraints.txt --force-reinstall --no-deps $(CONTRIB); \
	fi
	touch $@
