# Needs only Python 3.11+ and make. Everything is installed into .venv and .tools.
PYTHON ?= python3
FUZZ_SECONDS ?= 60
UV := .tools/uv/bin/uv
UV_VERSION := 0.13.15
RUN := $(UV) run --locked --python $(PYTHON)

.PHONY: run test test-clients lint format generated bench fuzz

run: $(UV)  ## Serve on http://127.0.0.1:8000; pass flags as ARGS="--port 9000"
	$(RUN) --no-dev schiri serve $(ARGS)

test: $(UV)  ## Run every test but the generated clients'; pass pytest's flags as ARGS
	scripts/install-test-programs
	$(RUN) pytest $(ARGS)

test-clients: $(UV)  ## Generate clients in five languages, and let each play
	scripts/install-client-programs
	$(RUN) --group clients pytest tests/clients $(ARGS)

lint: $(UV)  ## Check style and types
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) --group rival mypy

format: $(UV)
	$(RUN) ruff format
	$(RUN) ruff check --fix

generated: $(UV)  ## Write openapi.yaml, the README's pictures and the .po files' lists of texts
	$(RUN) python scripts/update_catalogues.py
	$(RUN) schiri openapi > .tools/openapi.yaml
	mv .tools/openapi.yaml openapi.yaml
	$(RUN) python scripts/draw_pictures.py

bench: $(UV)  ## Measure (Linux, two cores, wrk); choose benchmarks as ARGS="streams bots"
	@command -v wrk >/dev/null || { echo "make bench needs wrk, for example: apt-get install wrk"; exit 1; }
	$(RUN) --group bench python -m benchmarks $(ARGS)

fuzz: $(UV)  ## Fuzz the state decoder (Linux on x86-64) for FUZZ_SECONDS
	$(RUN) --group fuzz python -m tests.fuzz_states -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=.tools/

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Schiri needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)
