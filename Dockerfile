# One image serves the web server, the workers and the scheduler. For a GPU worker, add `gpu` to EXTRAS.
FROM python:3.15-slim AS build
ARG EXTRAS=postgres,s3
ENV REHAB_MODEL_DIR=/opt/rehab/models
COPY . /source
RUN python -m venv /opt/rehab \
 && /opt/rehab/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[$EXTRAS]" \
 && /opt/rehab/bin/python -c "from detection.models import mediapipe; mediapipe.fetch()"

FROM python:3.15-slim
RUN useradd --uid 10001 --create-home rehab && install --directory --owner rehab --mode 700 /data
COPY --from=build /opt/rehab /opt/rehab
ENV PATH=/opt/rehab/bin:$PATH REHAB_DATA_DIR=/data REHAB_MODEL_DIR=/opt/rehab/models
USER rehab
WORKDIR /data
EXPOSE 8000
CMD ["rehab", "--help"]
