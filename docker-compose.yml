# Set FORETHOUGHT_URL and POSTGRES_PASSWORD in a file named .env, and point an HTTPS proxy at 127.0.0.1:8000.
# docs/operations.md has the steps.
name: forethought

x-checked: &checked
  interval: 15s
  timeout: 10s
  retries: 4
  start_period: 2m

x-forethought: &forethought
  build: .
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment:
    FORETHOUGHT_URL: ${FORETHOUGHT_URL:?Set it to the https address of the tool}
    FORETHOUGHT_PRIVATE_HOSTS: ${FORETHOUGHT_PRIVATE_HOSTS:-}
    FORETHOUGHT_PROXIES: ${FORETHOUGHT_PROXIES:-1}
    DATABASE_URL: postgres://forethought@postgres:5432/forethought
    # Apart from the URL, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it to a long random password}
    REDIS_URL: redis://redis:6379/0
  volumes: ["data:/data"]
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  web:
    <<: *forethought
    command: [forethought, serve]
    ports: ["127.0.0.1:${PORT:-8000}:8000"]
    healthcheck:
      <<: *checked
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://web:8000/healthz?only=database')"]

  hint-worker:
    <<: *forethought
    command: [forethought, worker, --only, hints]
    healthcheck:
      <<: *checked
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://web:8000/healthz?only=worker')"]

  background-worker:
    <<: *forethought
    command: [forethought, worker, --only, background]
    # A process's own low priority counts only inside its container.
    cpu_shares: 128
    healthcheck:
      <<: *checked
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://web:8000/healthz?only=sweeper')"]

  postgres:
    image: postgres:17
    restart: unless-stopped
    # By default PostgreSQL logs a failed statement and its row, with the student's text.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: forethought
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it to a long random password}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      <<: *checked
      test: [CMD, pg_isready, -h, postgres, -p, "5432", -U, forethought]

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds only what the sweeper can queue again, so it has no volume.
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      <<: *checked
      test: [CMD, redis-cli, -h, redis, -p, "6379", ping]

volumes:
  data:
  database:
