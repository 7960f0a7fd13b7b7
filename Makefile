PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: setup demo test test-postgresql lint check bench-load bench-faults requirements translations

setup: $(INSTALLED)

$(INSTALLED): requirements.txt requirements-dev.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.12")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements-dev.txt uv
	$(BIN)/uv pip install --python $(BIN)/python -r requirements.txt -r requirements-dev.txt --editable .
	touch $@

demo: setup
	$(BIN)/forethought demo

# Tests that need PostgreSQL, Redis or Chromium are skipped where that program is absent.
test: setup
	$(BIN)/pytest $(ARGS)

test-postgresql: setup
	$(BIN)/python -m tests.support.on_postgresql $(ARGS)

lint: export FORETHOUGHT_DATA := $(CURDIR)/.venv/lint-data
lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	DATABASE_URL= $(BIN)/python manage.py makemigrations --check --dry-run

check:
	bash .ci/run

bench-load bench-faults: bench-%: setup
	bash .ci/install postgresql redis-server
	$(BIN)/python -m benchmarks.$* $(ARGS)

# Pins what pyproject.toml asks for. Versions that are pinned already stay, unless ARGS=--upgrade.
PIN = $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --no-annotate --custom-compile-command 'make requirements'
requirements:
	$(PIN) $(ARGS) -o requirements.txt
	$(PIN) $(ARGS) --extra dev --constraint requirements.txt -o requirements-dev.txt

# Needs GNU gettext. Run it after changing a message, and again after translating it.
translations: export FORETHOUGHT_DATA := $(CURDIR)/.venv/lint-data
translations: setup
	$(BIN)/python manage.py makemessages --locale de --no-location --no-obsolete --no-wrap --ignore tests
	msgfmt --check -o forethought/locale/de/LC_MESSAGES/django.mo forethought/locale/de/LC_MESSAGES/django.po
