# Needs only Python 3.11+ and make. Everything is installed into .venv and .tools.
PYTHON ?= python3
UV := .tools/uv/bin/uv
UV_VERSION := 0.13.15
RUN := $(UV) run --locked --python $(PYTHON)

.PHONY: run test lint format openapi

run: $(UV)  ## Serve on http://127.0.0.1:8000; pass flags as ARGS="--port 9000"
	$(RUN) --no-dev schiri serve $(ARGS)

test: $(UV)  ## Run every test; pass pytest's flags as ARGS
	scripts/install-test-programs
	$(RUN) pytest $(ARGS)

lint: $(UV)  ## Check style and types
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy

format: $(UV)
	$(RUN) ruff format
	$(RUN) ruff check --fix

openapi: $(UV)  ## Write openapi.yaml from the code
	$(RUN) schiri openapi > openapi.yaml

$(UV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Schiri needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .tools/uv
	.tools/uv/bin/pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)
