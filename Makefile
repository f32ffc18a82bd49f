PYTHON ?= python3
BIN := .venv/bin
WEBLINT := scripts/weblint

.PHONY: decks app test test-firefox lint lint-web

decks: .venv/installed
	$(BIN)/deckgen build dobble mobee twin sprouts

app:
	$(PYTHON) scripts/app/build.py

# Each worker, and each command that a test starts, would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

# Otherwise glibc hands every large picture's memory back to the system, and asks for it again.
test: export GLIBC_TUNABLES := glibc.malloc.mmap_threshold=0x2000000:glibc.malloc.top_pad=0x4000000
test: .venv/installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal --maxprocesses 4 $(if $(SLOW),,-m "not slow")

test-firefox: .venv/installed-dev
	DECKGEN_BROWSER=firefox $(BIN)/pytest -q tests/web/test_browser.py tests/web/test_arranging.py \
	  -k 'sample_deck or photo_deck or word_deck or sprouts_sheet or afresh'

lint: .venv/installed-dev lint-web
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-web: $(WEBLINT)/node_modules/installed
	npm --prefix $(WEBLINT) run --silent lint

$(WEBLINT)/node_modules/installed: $(WEBLINT)/package.json
	cd $(WEBLINT) && npm install --no-package-lock --ignore-scripts --no-audit --no-fund
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ .venv/installed
