name: scorebook

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      postgres:
        condition: service_healthy
    ports:
      - '${SCOREBOOK_HOST:-127.0.0.1}:${PORT:-3000}:3000'
    environment:
      DATABASE_URL: postgresql://scorebook@postgres/scorebook
      PGPASSWORD: &password ${POSTGRES_PASSWORD:-scorebook}
      # These come from the shell or from .env, when they are set there.
      SCOREBOOK_ADMIN_KEY:
      SCOREBOOK_CORS_ORIGINS:
      SCOREBOOK_PUBLIC_READ:
      SCOREBOOK_RATE_LIMIT:
      SCOREBOOK_TIME_ZONE:
      SCOREBOOK_TRUSTED_PROXIES:
      LOG_LEVEL:
    volumes:
      - app:/var/lib/scorebook

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    shm_size: 256mb
    # A failed statement can quote a player's name, which erasure could not reach in a log.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse
    environment:
      POSTGRES_USER: scorebook
      POSTGRES_PASSWORD: *password
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale=C --data-checksums
    healthcheck:
      # Over TCP, since the server that initialises a new volume answers on its socket.
      test: pg_isready --host=127.0.0.1 --username=scorebook
      interval: 5s
      retries: 24
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  app:
  postgres:
