FROM python:3.11-slim-bookworm

ENV PYTHONUNBUFFERED=1 PIP_NO_CACHE_DIR=1 PIP_ROOT_USER_ACTION=ignore
COPY requirements.txt /source/
RUN pip install -r /source/requirements.txt
COPY . /source
RUN pip install --no-deps /source \
    && useradd --create-home --uid 10001 forethought \
    && install -d -o forethought -m 700 /data

USER 10001
WORKDIR /data
ENV FORETHOUGHT_DATA=/data FORETHOUGHT_HOST=0.0.0.0
# With the encoders in the image, a running site needs no access to huggingface.co.
RUN python -c "from scoring.encoder import encoder_for; encoder_for('en'); encoder_for('de')"

EXPOSE 8000
CMD ["forethought", "serve"]
