# From the root of the checkout: docker build -f docs/deploy/Dockerfile -t ratti .
FROM python:3.13-slim
COPY pyproject.toml constraints.txt README.md /src/
COPY engine /src/engine
COPY ratti_tui /src/ratti_tui
COPY server /src/server
RUN pip install --no-cache-dir -c /src/constraints.txt "/src[announce,postgres,web]" && useradd --system ratti && install -d -o ratti /data
USER ratti
ENV RATTI_HOST=0.0.0.0 RATTI_METRICS_HOST=0.0.0.0 RATTI_DATA_DIR=/data
VOLUME /data
EXPOSE 2222
ENTRYPOINT ["ratti-server"]
