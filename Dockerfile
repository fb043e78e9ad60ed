FROM python:3.13-slim AS build
RUN pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/opt/schiri UV_PYTHON_DOWNLOADS=never UV_NO_CACHE=1
WORKDIR /src
# The dependencies come first, so that a change to the code leaves their layer cached.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY README.md CHANGELOG.md openapi.yaml ./
COPY docs docs
COPY examples examples
COPY api api
COPY rules rules
COPY schemas schemas
RUN uv sync --locked --no-dev --no-editable

FROM python:3.13-slim
RUN useradd --uid 10001 --no-create-home schiri && install -d -o schiri -m 700 /data
COPY --from=build /opt/schiri /opt/schiri
ENV PATH=/opt/schiri/bin:$PATH SCHIRI_HOST=0.0.0.0 SCHIRI_DATA_DIR=/data
USER 10001
VOLUME /data
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s CMD ["python", "-m", "api.server.health"]
CMD ["schiri", "serve"]
