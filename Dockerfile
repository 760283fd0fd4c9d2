FROM python:3.11-slim

ENV KALOOKIE_DATA=/data PYTHONUNBUFFERED=1
RUN useradd --uid 1000 kalookie && install --directory --owner kalookie --mode 700 /data

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

USER kalookie
WORKDIR /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["kalookie"]
