FROM python:3.14-slim AS build
RUN python -m venv /opt/dobleseis
WORKDIR /source
COPY requirements/serve.txt ./
RUN /opt/dobleseis/bin/pip install --no-cache-dir --require-hashes --no-deps -r serve.txt
COPY pyproject.toml README.md LICENSE ./
COPY server server
RUN /opt/dobleseis/bin/pip install --no-cache-dir --no-deps --no-build-isolation .

FROM python:3.14-slim
RUN useradd --create-home --uid 10001 dobleseis && install -d -o dobleseis -m 700 /data
COPY --from=build /opt/dobleseis /opt/dobleseis
USER 10001
ENV PATH=/opt/dobleseis/bin:$PATH \
    DOBLESEIS_HOST=0.0.0.0 \
    DOBLESEIS_DATA_DIR=/data \
    DOBLESEIS_LOG_FORMAT=json
EXPOSE 8066
HEALTHCHECK --interval=5s --timeout=4s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen('http://127.0.0.1:%s/readyz' % os.getenv('DOBLESEIS_PORT', 8066), timeout=3)"]
ENTRYPOINT ["dobleseis"]
CMD ["serve"]
