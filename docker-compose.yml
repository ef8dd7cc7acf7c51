# Its variables come from a file `.env` beside it: see docs/operations.md.
name: grasp-rehab

x-app: &app
  build: .
  image: grasp-rehab
  pull_policy: build # Never a registry's image of the same name.
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["data:/data"] # With S3 this holds only work in progress, and need not be shared.
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  environment:
    DATABASE_URL: postgres://rehab:${POSTGRES_PASSWORD:?}@postgres:5432/rehab
    REDIS_URL: redis://:${REDIS_PASSWORD:?}@redis:6379/0
    REHAB_SECRET_KEY: ${REHAB_SECRET_KEY:?}
    REHAB_PUBLIC_URL: ${REHAB_PUBLIC_URL:?}
    REHAB_BEHIND_PROXY: "true"
    AWS_EC2_METADATA_DISABLED: "true"
    # Passed on only if they are set.
    TZ:
    REHAB_S3_BUCKET:
    AWS_ENDPOINT_URL:
    AWS_DEFAULT_REGION:
    AWS_ACCESS_KEY_ID:
    AWS_SECRET_ACCESS_KEY:
    REHAB_IDLE_MINUTES:
    REHAB_OIDC_ISSUER:
    REHAB_OIDC_CLIENT_ID:
    REHAB_OIDC_CLIENT_SECRET:
    REHAB_OIDC_NAME:
  healthcheck: &health
    test: [CMD, rehab, health, --here]
    interval: 60s
    timeout: 30s
    start_period: 120s
    start_interval: 5s

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["${REHAB_HTTPS_PORT:-443}:8443"]
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - ${REHAB_TLS_DIR:?}:/tls:ro
    depends_on:
      web: { condition: service_healthy }
    healthcheck:
      <<: *health
      test: [CMD, wget, -q, -O, /dev/null, --no-check-certificate, "https://127.0.0.1:8443/api/v1/health/ping/"]

  web:
    <<: *app
    command: [rehab, serve, --web-only, --host, 0.0.0.0, --port, "8000", --processes, "${REHAB_WEB_PROCESSES:-4}"]
    healthcheck:
      <<: *health
      test:
        - CMD
        - python
        - -c
        - from urllib.request import urlopen; urlopen("http://127.0.0.1:8000/api/v1/health/ping/")

  worker:
    <<: *app
    command: [rehab, worker]
    deploy:
      replicas: ${REHAB_WORKERS:-2}

  gpu-worker:
    <<: *app
    profiles: [gpu]
    build: { context: ., args: { EXTRAS: "gpu,postgres,s3" } }
    image: grasp-rehab-gpu
    command: [rehab, worker, --device, cuda]
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

  scheduler:
    <<: *app
    command: [rehab, scheduler]

  postgres:
    image: postgres:15
    restart: unless-stopped
    command: [postgres, -c, max_connections=400] # Each thread of the web server may hold one.
    environment:
      POSTGRES_USER: rehab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      <<: *health
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, rehab]

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --requirepass, "${REDIS_PASSWORD:?}", --save, ""] # It holds nothing that must last.
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?}
    healthcheck:
      <<: *health
      test: [CMD, redis-cli, -e, ping]

volumes:
  data:
  postgres:
