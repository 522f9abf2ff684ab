# Every target sets up what it needs in .venv. Pass options with ARGS, as in: make serve ARGS="--host 0.0.0.0"
PYTHON ?= python3
BIN := .venv/bin
INSTALL := install --disable-pip-version-check
RESOLVE := $(BIN)/uv pip compile -q pyproject.toml --no-annotate --python $(BIN)/python
PLATFORMS := x86_64-pc-windows-msvc aarch64-pc-windows-msvc x86_64-apple-darwin aarch64-apple-darwin

.PHONY: serve play test test-thorough test-lowest test-latest constraints check-wheels lint lint-page bench fuzz kills snapshots screenshot

serve: .venv/.run
	@exec $(BIN)/ratti-server --host-keys host_keys $(ARGS)

play: .venv/.run
	@exec $(BIN)/ratti-tui $(ARGS)

# Compiled first: the tests start many processes, and PYTHONDONTWRITEBYTECODE would have each compile the source again.
test: .venv/.dev
	$(BIN)/python -m compileall -q engine ratti_tui server
	$(BIN)/pytest -q -n 3 -m "not thorough" $(ARGS)

test-thorough: .venv/.dev
	$(BIN)/pytest -q -n 3 -m thorough $(ARGS)

test-lowest: | $(BIN)/pip
	$(BIN)/python -m venv .venv/lowest
	$(BIN)/python tests/support/lowest.py > .venv/lowest/constraints.txt
	.venv/lowest/bin/pip $(INSTALL) -c .venv/lowest/constraints.txt -e ".[dev]"
	.venv/lowest/bin/pytest -q -n 3 -m "not thorough" $(ARGS)

# For upgrades: the newest of everything, whatever pyproject.toml and constraints.txt allow.
test-latest: | $(BIN)/pip
	$(BIN)/python -m venv --clear .venv/latest
	$(BIN)/python tests/support/latest.py > .venv/latest/requirements.txt
	.venv/latest/bin/pip $(INSTALL) -r .venv/latest/requirements.txt
	.venv/latest/bin/pip $(INSTALL) --no-deps -e .
	.venv/latest/bin/pytest -q -n 3 $(ARGS)

# Changes only what pyproject.toml makes it change. ARGS=--upgrade takes the newest that is allowed of everything.
constraints: | $(BIN)/uv
	$(RESOLVE) --universal --python-version 3.11 --all-extras --custom-compile-command "make constraints" -o constraints.txt $(ARGS)

# The tested set must need no compiler on Windows and Macs, with the oldest Python and the newest.
check-wheels: | $(BIN)/uv
	@for platform in $(PLATFORMS); do for python in 3.11 3.14; do echo --python-platform $$platform --python-version $$python; done; done \
	    | xargs -t -L 1 -P 8 $(RESOLVE) -c constraints.txt --only-binary :all: >/dev/null

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Only this needs Node.js.
lint-page: node_modules
	npx tsc -p server/ratti_server/web/page/jsconfig.json
	npx biome ci --error-on-warnings

bench: .venv/.bench
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(ARGS)

fuzz: .venv/.dev
	HYPOTHESIS_PROFILE=long $(BIN)/pytest -q -n 2 --timeout 0 -m hypothesis

kills: .venv/.dev
	KILLS=$(or $(KILLS),1000) $(BIN)/pytest -q -n 4 -rP --timeout 0 tests/server/storage/test_crashes.py -k "random_kills and sqlite"

snapshots: .venv/.dev
	UPDATE_SNAPSHOTS=1 $(BIN)/pytest -q -k snapshots

screenshot: .venv/.dev
	PYTHONPATH=tests $(BIN)/python -m support.screenshot docs

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

node_modules: package.json
	npm install --no-audit --no-fund
	@touch $@

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip $(INSTALL) -c constraints.txt uv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip $(INSTALL) -c constraints.txt -e ".[web]"
	@touch $@

.venv/.dev .venv/.bench: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip $(INSTALL) -c constraints.txt -e ".[$*]"
	@touch $@ .venv/.run
