# Needs only Python 3.11+ and make. Everything is installed into .venv and .tools.
PYTHON ?= python3
FUZZ_SECONDS ?= 60
UV := .tools/uv/bin/uv
UV_VERSION := 0.13.15
RUN := $(UV) run --locked --python $(PYTHON)
PAGE_TOOLS := .tools/pages/node_modules
WITH_NODE := PATH="$(CURDIR)/$(PAGE_TOOLS)/.bin:$$PATH:$(CURDIR)/.tools/conda/bin"; export PATH;
# The tests start about a hundred servers, and each would compile the source anew.
WITH_BYTECODE := PYTHONDONTWRITEBYTECODE=
PLAY_TESTS := tests/pages/test_play.py tests/pages/test_play_seating.py tests/pages/test_play_coach.py \
	tests/pages/test_play_results.py

.PHONY: run test test-browsers test-clients lint lint-pages format format-pages generated fitted bench fuzz

run: $(UV)  ## Serve on http://127.0.0.1:8000; pass flags as ARGS="--port 9000"
	$(RUN) --no-dev schiri serve $(ARGS)

test: $(UV)  ## Run all but test-browsers and test-clients; pass pytest's flags as ARGS, -n0 for one at a time
	scripts/install-test-programs
	scripts/install-page-program nginx
	$(WITH_BYTECODE) $(RUN) pytest -n auto $(ARGS)

test-browsers: $(UV)  ## Run the tests of /play by touch and in Firefox, and play both games in WebKit
	scripts/install-test-programs
	scripts/install-page-program nginx firefox webkit
	TEST_DEVICE=touch $(WITH_BYTECODE) $(RUN) pytest -n 2 $(PLAY_TESTS) tests/pages/in_webkit.py $(ARGS)
	TEST_DEVICE=firefox $(WITH_BYTECODE) $(RUN) pytest -n 2 $(PLAY_TESTS) $(ARGS)

test-clients: $(UV)  ## Generate clients in eight languages and let each play; draw the pictures as apps do
	scripts/install-client-programs
	$(RUN) --group clients pytest tests/clients $(ARGS)

lint: $(UV)  ## Check style, layers and types
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) lint-imports --no-cache --no-logo
	$(RUN) --group rival --group fit mypy

format: $(UV)
	$(RUN) ruff format
	$(RUN) ruff check --fix

lint-pages: $(PAGE_TOOLS)  ## Check the pages' style, and their types against openapi.yaml
	$(WITH_NODE) cd api/pages && biome ci --error-on-warnings
	$(WITH_NODE) openapi-typescript openapi.yaml -o .tools/pages/openapi.d.ts && tsc -p api/pages

format-pages: $(PAGE_TOOLS)
	$(WITH_NODE) cd api/pages && biome check --write

generated: $(UV)  ## Write openapi.yaml with its examples, the manual's pictures and lists of codes, and the .po files' lists of texts
	$(RUN) python scripts/update_catalogues.py
	$(RUN) python scripts/record_answers.py > .tools/answers.json
	mv .tools/answers.json api/openapi/answers.json
	$(RUN) schiri openapi > .tools/openapi.yaml
	mv .tools/openapi.yaml openapi.yaml
	$(RUN) python scripts/list_meanings.py
	$(RUN) python scripts/draw_pictures.py

fitted: $(UV)  ## Fit the bots' numbers again (half an hour of CPU), after a change to how steady plays or to a plan's traits
	$(RUN) --group fit python scripts/fit_bots.py > .tools/fitted.py
	mv .tools/fitted.py rules/fitted.py
	$(RUN) ruff format rules/fitted.py

bench: $(UV)  ## Measure (Linux, two cores, wrk); choose benchmarks as ARGS="streams bots"
	@command -v wrk >/dev/null || { echo "make bench needs wrk, for example: apt-get install wrk"; exit 1; }
	$(RUN) --group bench python -m benchmarks $(ARGS)

fuzz: $(UV)  ## Fuzz the state decoder (Linux on x86-64) for FUZZ_SECONDS
	$(RUN) --group fuzz python -m tests.fuzz_states -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=.tools/

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Schiri needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)

$(PAGE_TOOLS): scripts/page-tools/package-lock.json
	scripts/install-page-program npm
	mkdir -p .tools/pages && cp scripts/page-tools/package*.json .tools/pages
	$(WITH_NODE) cd .tools/pages && npm ci --no-audit --no-fund --ignore-scripts
