# Set COUNTERSIGN_SECRET and POSTGRES_PASSWORD (each from `openssl rand -hex 32`), then: docker compose up
services:
  countersign:
    build: .
    init: true
    restart: unless-stopped
    # Calls in flight get 30 seconds to finish.
    stop_grace_period: 40s
    ports:
      - 127.0.0.1:3000:3000
    environment:
      DATABASE_URL: postgresql://countersign:${POSTGRES_PASSWORD:?}@postgres/countersign
      COUNTERSIGN_SECRET: ${COUNTERSIGN_SECRET:?}
      COUNTERSIGN_URL: ${COUNTERSIGN_URL:-http://localhost:3000}
    volumes:
      # Checkpoints are kept here, outside the database.
      - countersign:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username countersign
      interval: 2s
      retries: 30

volumes:
  countersign:
  postgres:
