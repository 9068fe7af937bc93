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
    environment: &settings
      DATABASE_URL: postgresql://scorebook@postgres/scorebook
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose one, and put it in .env}
      # A container does not know its host's zone, and would date an evening's play by UTC.
      SCOREBOOK_TIME_ZONE: ${SCOREBOOK_TIME_ZONE:?put the zone in .env, like Europe/London}
      # A proxy on the host is seen at the network's gateway. The last address is the service below.
      SCOREBOOK_TRUSTED_PROXIES: ${SCOREBOOK_TRUSTED_PROXIES:-${SCOREBOOK_NETWORK:-172.29.147}.1},${SCOREBOOK_NETWORK:-172.29.147}.254
      SCOREBOOK_BACKUP_DIR: ${SCOREBOOK_BACKUP_DIR:-/var/lib/scorebook/backups}
      # These come from the shell or from .env, when they are set there.
      SCOREBOOK_ADMIN_KEY:
      SCOREBOOK_CORS_ORIGINS:
      SCOREBOOK_PUBLIC_READ:
      SCOREBOOK_PUBLIC_URL:
      SCOREBOOK_RATE_LIMIT:
      LOG_LEVEL:
    volumes:
      - app:/var/lib/scorebook

  # HTTPS at SCOREBOOK_PUBLIC_URL, with COMPOSE_PROFILES=online in .env
  proxy:
    image: caddy:2-alpine
    profiles: [online]
    restart: unless-stopped
    depends_on: [app]
    ports: ['80:80', '443:443', '443:443/udp']
    environment:
      SCOREBOOK_PUBLIC_URL:
      SCOREBOOK_UPSTREAM: app:3000
    networks:
      default:
        ipv4_address: ${SCOREBOOK_NETWORK:-172.29.147}.254
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  # Runs only when asked for: docker compose run --rm backup
  backup:
    build: .
    profiles: [backup]
    # Docker makes ./backups for root.
    user: root
    depends_on:
      postgres:
        condition: service_healthy
    environment: *settings
    working_dir: /backups
    command: backup club.backup
    volumes:
      - ./backups:/backups

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    shm_size: 256mb
    # An error can quote a player's name, which erasure could not reach in a log.
    command: postgres -c log_min_messages=log -c log_min_error_statement=panic -c log_error_verbosity=terse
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

networks:
  default:
    ipam:
      config:
        - subnet: ${SCOREBOOK_NETWORK:-172.29.147}.0/24
          gateway: ${SCOREBOOK_NETWORK:-172.29.147}.1

volumes:
  app:
  certificates:
  postgres:
