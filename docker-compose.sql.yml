# Add this to docker-compose.yml to publish PostgreSQL on this machine, for the string that `scorebook sql --url` prints.
services:
  app:
    environment:
      SCOREBOOK_SQL_ADDRESS: 127.0.0.1:${POSTGRES_PORT:-54320}

  postgres:
    ports:
      - '127.0.0.1:${POSTGRES_PORT:-54320}:5432'
